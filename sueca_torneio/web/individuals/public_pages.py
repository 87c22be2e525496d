"""The public pages of an event for individuals, and all of them as one file. No contacts."""

from functools import partial
from typing import Any

from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import _
from sueca_torneio.language.text import fold
from sueca_torneio.views.individuals import hall, progress, rounds, standings
from sueca_torneio.views.individuals.names import match_status, round_title
from sueca_torneio.views.individuals.players import find_players
from sueca_torneio.web.public.pages import as_saved, framed

_MOST_FOUND = 20


def front_page(snapshot: IndividualsSnapshot, search: str = "") -> str:
    """Renders who sits where, or the podium and the players; or those who fit a search."""
    found = find_players(snapshot, search)[: _MOST_FOUND + 1] if search else _by_name(snapshot)
    return _page(
        snapshot, "players_front", section="tables", search=search, found=found, most=_MOST_FOUND
    )


def player_page(snapshot: IndividualsSnapshot, number: int) -> str:
    """Renders a player's seat, place and rounds, and refuses a number that nobody has."""
    title = snapshot.name_of(snapshot.player(number).id)
    return _page(snapshot, "players_one", title=title, number=number)


def results_page(snapshot: IndividualsSnapshot, number: int = 0) -> str:
    """Renders the round asked for, or else the latest that has a result."""
    shown = number if number in snapshot.rounds else _latest(snapshot)
    return _page(snapshot, "players_results", section="results", shown=shown)


def standings_page(snapshot: IndividualsSnapshot) -> str:
    """Renders the final ranking, if there is one, and the standings."""
    return _page(snapshot, "public_standings", section="standings", **_standings(snapshot))


def problem_page(snapshot: IndividualsSnapshot, sentence: str) -> str:
    """Renders a sentence that says why a page cannot be shown."""
    return _page(snapshot, "public_problem", live=False, sentence=sentence)


def standalone_page(snapshot: IndividualsSnapshot) -> str:
    """Renders everything as one document that asks for nothing else, for a website."""
    values = as_saved(snapshot.as_pairs) | _standings(snapshot)
    return _page(
        snapshot, "players_whole", found=_by_name(snapshot), shown=_latest(snapshot), **values
    )


def _page(snapshot: IndividualsSnapshot, page: str, **values: Any) -> str:
    return framed(
        f"{page}.html",
        snapshot.as_pairs,
        individuals=snapshot,
        entrant="player",
        situation=progress.situation(snapshot),
        first_tab=_("Tables") if snapshot.unfinished else _("Players"),
        places={line.player: line.place for line in snapshot.standings},
        player_situation=partial(progress.player_situation, snapshot),
        player_seats=partial(hall.player_seats, snapshot),
        round_title=partial(round_title, snapshot),
        who_rests=partial(rounds.who_rests, snapshot),
        seat_scores=hall.seat_scores,
        match_status=match_status,
        podium=hall.PODIUM,
        **values,
    )


def _by_name(snapshot: IndividualsSnapshot) -> list[int]:
    return sorted(snapshot.players, key=lambda player: fold(snapshot.name_of(player)))


def _latest(snapshot: IndividualsSnapshot) -> int:
    begun = (match.round for match in snapshot.matches.values() if match.begun)
    return max(begun, default=len(snapshot.rounds))


def _standings(snapshot: IndividualsSnapshot) -> dict[str, Any]:
    tables = [standings.ranking_table(snapshot)] if snapshot.finished else []
    tables += [standings.standings_table(snapshot)] if snapshot.rounds else []
    shown = [hall.with_club_as_words(snapshot, table) for table in tables]
    return {"tables": shown, "measures": {hall.first_measure(snapshot)}, "clubs": ()}
