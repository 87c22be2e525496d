"""The kinds of stage. Each is one module with one function, which draws what comes next."""

from collections.abc import Callable, Mapping

from sueca_torneio.tournament.formats import double_knockout, groups, knockout, rounds
from sueca_torneio.tournament.formats.board import Board
from sueca_torneio.tournament.regulation.settings import StageKind

FORMATS: Mapping[StageKind, Callable[[Board], None]] = {
    StageKind.GROUPS: groups.draw,
    StageKind.ROUNDS: rounds.draw,
    StageKind.KNOCKOUT: knockout.draw,
    StageKind.DOUBLE_KNOCKOUT: double_knockout.draw,
}
