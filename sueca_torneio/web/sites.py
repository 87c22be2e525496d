"""What each kind of event serves: its routes, its page for a problem, and its page as one file."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import Blueprint

from sueca_torneio.desk.individuals import IndividualsDesk, ServedDesk, as_pairs_desk
from sueca_torneio.desk.kinds import PairsDesk
from sueca_torneio.individuals.regulation import Game
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.web.individuals import public_pages
from sueca_torneio.web.individuals.italiana_routes import ItalianaRoutes
from sueca_torneio.web.individuals.public_routes import PlayersRoutes
from sueca_torneio.web.judge.auth import Authenticator
from sueca_torneio.web.judge.base import judge_blueprint
from sueca_torneio.web.judge.routes import JudgeRoutes
from sueca_torneio.web.public import pages
from sueca_torneio.web.public.routes import PublicRoutes


@dataclass(frozen=True, slots=True)
class Site:
    """The pages of one open event."""

    blueprints: Callable[[Authenticator], list[Blueprint]]
    problem_page: Callable[[str], str]
    saved_page: Callable[[], str]


def site_of(desk: ServedDesk) -> Site:
    """Returns the site for the desk's kind of event."""
    if isinstance(desk.snapshot, IndividualsSnapshot):
        return _for_individuals(desk)
    return _for_pairs(desk)


def _for_pairs(desk: PairsDesk) -> Site:
    def blueprints(codes: Authenticator) -> list[Blueprint]:
        judges = JudgeRoutes(desk, codes)
        return [PublicRoutes(desk).blueprint(), judge_blueprint(lambda: judges)]

    return Site(
        blueprints,
        lambda sentence: pages.problem_page(desk.snapshot, sentence),
        lambda: pages.standalone_page(desk.snapshot),
    )


def _for_individuals(desk: IndividualsDesk) -> Site:
    def blueprints(codes: Authenticator) -> list[Blueprint]:
        games = {
            Game.ITALIANA: ItalianaRoutes(desk, codes),
            Game.PARTNERS: JudgeRoutes(as_pairs_desk(desk), codes),
        }
        # The game can still be changed while the phones are on, so each request asks for it.
        judges = judge_blueprint(lambda: games[desk.snapshot.game])
        return [PlayersRoutes(desk).blueprint(), judges]

    return Site(
        blueprints,
        lambda sentence: public_pages.problem_page(desk.snapshot, sentence),
        lambda: public_pages.standalone_page(desk.snapshot),
    )
