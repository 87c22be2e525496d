"""The public pages, and all of them as one file. They hold no contacts and need no JavaScript."""

import datetime as dt
from dataclasses import dataclass

from sueca_torneio.game.plays import SIDES
from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import fold
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.pair import Pair
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.data_table import DataTable
from sueca_torneio.views.progress import round_titles, situation
from sueca_torneio.views.results import fixtures, standings
from sueca_torneio.views.search import find_pairs
from sueca_torneio.web.public.brackets import bracket_section
from sueca_torneio.web.templates import render, static_text

_MOST_FOUND = 20


@dataclass(frozen=True, slots=True)
class _Round:
    stage: int
    number: int
    title: str
    states: list[MatchState]


@dataclass(frozen=True, slots=True)
class _PairSummary:
    """A pair, the match that it is to play now, and all its others."""

    pair: Pair
    now: MatchState | None
    matches: list[MatchState]
    place: int | None


def front_page(snapshot: Snapshot) -> str:
    """Renders who plays where, the podium once there is one, and the list of pairs."""
    return _page(
        snapshot,
        "public_front.html",
        in_play=fixtures.by_table(snapshot.due),
        podiums=standings.podiums(snapshot),
        pairs=_alphabetical(snapshot),
    )


def search_page(snapshot: Snapshot, search: str) -> str:
    """Renders the pairs that fit a search, the best first."""
    found = find_pairs(_alphabetical(snapshot), search)
    summaries = _summaries(snapshot, found[:_MOST_FOUND])
    more = len(found) > _MOST_FOUND
    return _page(snapshot, "public_search.html", search=search, summaries=summaries, more=more)


def pair_page(snapshot: Snapshot, number: int) -> str:
    """Renders a pair's table and matches, and refuses a number that is not entered."""
    found = [pair for pair in snapshot.admitted if pair.id == number]
    if not found:
        sentence = _("There is no pair number {pair}; check the list of pairs.")
        raise Refusal(sentence.format(pair=number))
    return _page(snapshot, "public_pair.html", summary=_summaries(snapshot, found)[0])


def results_page(snapshot: Snapshot, stage: int = 0, number: int = 0) -> str:
    """Renders the round asked for, or else the latest that has a result."""
    rounds = _rounds(snapshot)
    asked = [each for each in rounds if (each.stage, each.number) == (stage, number)]
    begun = [each for each in rounds if any(state.entries for state in each.states)]
    shown = asked or begun[-1:] or rounds[:1]
    return _page(snapshot, "public_results.html", rounds=rounds, shown=shown)


def standings_page(snapshot: Snapshot) -> str:
    """Renders the final ranking, if there is one, and each stage's standings."""
    return _page(snapshot, "public_standings.html", tables=_standings(snapshot))


def bracket_page(snapshot: Snapshot) -> str:
    """Renders every bracket, the latest stage's first."""
    return _page(snapshot, "public_bracket.html", brackets=bracket_section(snapshot))


def problem_page(snapshot: Snapshot, sentence: str) -> str:
    """Renders a sentence that says why a page cannot be shown."""
    return _page(snapshot, "public_problem.html", sentence=sentence)


def standalone_page(snapshot: Snapshot) -> str:
    """Renders everything as one document that asks for nothing else, for a website."""
    return _page(
        snapshot,
        "public_whole.html",
        served=False,
        in_play=fixtures.by_table(snapshot.due),
        podiums=standings.podiums(snapshot),
        summaries=_summaries(snapshot, _alphabetical(snapshot)),
        rounds=_rounds(snapshot),
        tables=_standings(snapshot),
        brackets=bracket_section(snapshot, served=False),
    )


def _page(snapshot: Snapshot, template: str, *, served: bool = True, **values: object) -> str:
    return render(
        template,
        snapshot=snapshot,
        served=served,
        style=static_text("base.css") + static_text("public.css"),
        situation=situation(snapshot),
        now=dt.datetime.now(),
        has_bracket=any(stage.plan.has_tree for stage in snapshot.stages),
        sides=SIDES,
        **values,
    )


def _alphabetical(snapshot: Snapshot) -> list[Pair]:
    return sorted(snapshot.admitted, key=lambda pair: fold(pair.title))


def _summaries(snapshot: Snapshot, pairs: list[Pair]) -> list[_PairSummary]:
    matches: dict[int, list[MatchState]] = {pair.id: [] for pair in pairs}
    for state in snapshot.matches:
        for number in state.sides:
            if isinstance(number, int) and number in matches:
                matches[number].append(state)
    places = {pair: place for place, pair in snapshot.ranking}
    summaries = []
    for pair in pairs:
        ahead = [state for state in matches[pair.id] if state.status is not Status.FINISHED]
        now = min(ahead, key=lambda state: state.table is None, default=None)
        summaries.append(_PairSummary(pair, now, matches[pair.id], places.get(pair.id)))
    return summaries


def _rounds(snapshot: Snapshot) -> list[_Round]:
    return [
        _Round(stage, number, title, snapshot.stage(stage).by_round[number])
        for (stage, number), title in round_titles(snapshot).items()
    ]


def _standings(snapshot: Snapshot) -> list[DataTable]:
    """Lists the standings, the latest first. A bracket's is there only for want of any other."""
    tables = [standings.ranking_table(snapshot)] if snapshot.finished else []
    for stage in reversed(snapshot.stages):
        if not stage.plan.has_tree or (stage.number == 1 and not tables):
            tables += standings.stage_tables(snapshot, stage.number)
    return tables
