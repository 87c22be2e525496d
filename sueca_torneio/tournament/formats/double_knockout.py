"""A double knockout: a pair leaves at its second loss."""

from collections.abc import Sequence

from sueca_torneio.tournament.draw.seeding import Place, Winner, double, place_in_bracket
from sueca_torneio.tournament.formats.board import Board, Fixture, From, source
from sueca_torneio.tournament.records import Bracket, Source


def draw(board: Board) -> None:
    """Where several go on, each part sends its unbeaten pair and the best of its losers."""
    has_final = board.plan.qualify <= 1
    parts = place_in_bracket(board.seeds, board.lot, max(board.plan.qualify // 2, 1))
    for index, places in enumerate(parts):
        ties = double.double_knockout(len(places))
        widths = {(tie.part, tie.round): tie.slot + 1 for tie in ties}
        start = len(board.fixtures)
        for tie in ties if has_final else ties[:-1]:
            slot = index * widths[tie.part, tie.round] + tie.slot
            first, second = (_side(each, places, start) for each in (tie.first, tie.second))
            board.add(Fixture(0, tie.round, slot, first, second, tie.part))
    if has_final and board.plan.reset_final:
        final = len(board.fixtures) - 1
        after = board.fixtures[final].round + 1
        board.add(Fixture(0, after, 0, From(final, False), From(final), Bracket.SECOND_FINAL))


def _side(side: double.Source, places: Sequence[int | None], start: int) -> Source | From:
    if isinstance(side, Place):
        return source(places[side.slot])
    return From(start + side.tie, isinstance(side, Winner))
