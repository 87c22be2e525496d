"""A bracket as a drawing, for the screen, the PDF and the public page.

A box's `y` is its middle, in rows from the top: the first column has a box in every row.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from sueca_torneio.game.plays import SIDES
from sueca_torneio.language import _
from sueca_torneio.tournament.matches import MatchState, Status, Vacancy
from sueca_torneio.tournament.records import Bracket, MatchId, PairNumber, WinnerOf
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.views import names

_THIRD_PLACE_DROP = 1.4


@dataclass(frozen=True, slots=True)
class Slot:
    """One side of a box: a pair and its score, or where the pair will come from."""

    pair: PairNumber | None = None
    title: str = ""
    score: str = ""
    won: bool = False


@dataclass(frozen=True, slots=True)
class Box:
    """One match of a drawing."""

    y: float
    slots: tuple[Slot, Slot] = (Slot(), Slot())
    match: MatchId | None = None  # None for what is never played, such as a bye
    caption: str = ""
    leads_to: float | None = None  # the `y` in the next column to which its winner goes
    in_play: bool = False


@dataclass(frozen=True, slots=True)
class Column:
    """One round of a drawing."""

    title: str
    boxes: tuple[Box, ...]


@dataclass(frozen=True, slots=True)
class Tree:
    """One bracket, from its first round to its last."""

    title: str  # empty where a stage has only one
    columns: tuple[Column, ...]

    @property
    def rows(self) -> float:
        """Its height, in rows."""
        return max(box.y for column in self.columns for box in column.boxes) + 0.5


def trees(snapshot: Snapshot, number: int) -> list[Tree]:
    """Returns a stage's brackets: each tier's, or the winners' and the losers'.

    It is empty for a format that has no tree.
    """
    stage = snapshot.stage(number)
    if not stage.plan.has_tree:
        return []
    found = []
    for tier in stage.groups:
        own = [state for state in stage.states if state.match.group == tier]
        losers = [state for state in own if state.match.bracket is Bracket.LOSERS]
        winners = [state for state in own if _among_winners(state)]
        title = _("Winners' bracket") if losers else names.group_title(stage, tier)
        found += [
            Tree(name, tuple(_columns(snapshot, stage, states)))
            for name, states in ((title, winners), (_("Losers' bracket"), losers))
            if states
        ]
    return found


def _among_winners(state: MatchState) -> bool:
    if state.match.bracket in (Bracket.SECOND_FINAL, Bracket.THIRD_PLACE):
        return state.status is not Status.VOID
    return state.match.bracket is not Bracket.LOSERS


def _columns(snapshot: Snapshot, stage: Stage, states: Sequence[MatchState]) -> Iterator[Column]:
    thirds = [state for state in states if state.match.bracket is Bracket.THIRD_PLACE]
    main = (state for state in states if state.match.bracket is not Bracket.THIRD_PLACE)
    rounds = [
        sorted(own, key=lambda state: state.match.slot)
        for _round, own in groupby(main, lambda state: state.match.round)
    ]
    if len(stage.layout.draws) > 1:
        _untangle(rounds)
    rows = len(rounds[0])
    for index, own in enumerate(rounds):
        following = len(rounds[index + 1]) if index + 1 < len(rounds) else 0
        boxes = []
        for place, state in enumerate(own):
            onward = (place * following // len(own) + 0.5) * rows / following if following else None
            boxes.append(_box(snapshot, state, (place + 0.5) * rows / len(own), onward))
        if not following:
            boxes += [_box(snapshot, s, rows / 2 + _THIRD_PLACE_DROP, None) for s in thirds]
        yield Column(_column_title(snapshot, stage, own[0]), tuple(boxes))


def _untangle(rounds: list[list[MatchState]]) -> None:
    """Sorts the earlier of rounds that were each drawn by lot, so that no lines cross."""
    for earlier, later in zip(rounds[-2::-1], rounds[::-1], strict=False):
        sources = [source for s in later for source in (s.match.first, s.match.second)]
        by_source = {WinnerOf(state.id): state for state in earlier}
        spare = iter([state for source, state in by_source.items() if source not in sources])
        earlier[:] = [
            by_source[source] if isinstance(source, WinnerOf) else next(spare) for source in sources
        ]


def _column_title(snapshot: Snapshot, stage: Stage, state: MatchState) -> str:
    if state.match.bracket in (Bracket.FINAL, Bracket.SECOND_FINAL):
        return names.match_round(snapshot, state)
    return names.round_title(stage, state.match.round, state.match.group)


def _box(snapshot: Snapshot, state: MatchState, y: float, leads_to: float | None) -> Box:
    first, second = (
        Slot(
            None if isinstance(occupant, Vacancy) else occupant,
            names.side_title(snapshot, state, side),
            names.side_score(state, side),
            state.status is Status.FINISHED and state.score.winner is side,
        )
        for side, occupant in zip(SIDES, state.sides, strict=True)
    )
    if state.status is Status.VOID:
        return Box(y, (first, second), leads_to=leads_to)
    in_play = state.status is Status.READY
    caption = names.dotted(
        _("Third place") if state.match.bracket is Bracket.THIRD_PLACE else "",
        names.match_label(state.id),
        names.table_label(state.table) if in_play else names.ending_note(state),
    )
    return Box(y, (first, second), state.id, caption, leads_to, in_play)
