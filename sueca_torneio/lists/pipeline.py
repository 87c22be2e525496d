"""The second step: a grid becomes sign-ups, questions, and warnings of what was left."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from sueca_torneio.language.text import listing
from sueca_torneio.lists import neighbours, repeats
from sueca_torneio.lists.details import UNRANKED
from sueca_torneio.lists.files.limits import too_many_pairs
from sueca_torneio.lists.grid import PLAYER_ROLES, SINGLE_ROLES, Grid, Omission, Role, heading
from sueca_torneio.lists.records import records_of
from sueca_torneio.lists.remarks import Caution, Cell, Doubt, Remark, quoted
from sueca_torneio.lists.verdicts import Verdict, verdict_on
from sueca_torneio.tournament.limits import MAX_PAIRS
from sueca_torneio.tournament.operations.sign_ups import Place, SignUp
from sueca_torneio.tournament.pair import Application

_WAYS_TO_NAME_PLAYERS = ({Role.PLAYER1, Role.PLAYER2}, {Role.BOTH_PLAYERS}, {Role.ONE_PLAYER})


@dataclass(frozen=True, slots=True)
class ParsedList:
    """What a list gave. Enter its `sign_ups` only when there are no `problems`."""

    problems: tuple[Remark, ...]  # Those of the whole list, and then each line's question.
    verdicts: tuple[Verdict, ...] = ()
    sign_ups: Mapping[int, SignUp] = field(default_factory=dict)  # By the line that first has each.
    warnings: tuple[Remark, ...] = ()

    @property
    def applications(self) -> tuple[Application, ...]:
        """The pairs that are to play: not those that wait or have gone, nor lone players."""
        playing = (each for each in self.sign_ups.values() if each.place is Place.ENTERED)
        return tuple(each.application for each in playing if not each.alone)


def read_grid(grid: Grid) -> ParsedList:
    """Reads the sign-ups of a grid. It never raises: whatever is wrong is among the problems."""
    for column, role in enumerate(grid.roles):
        if role in SINGLE_ROLES and role in grid.roles[:column]:
            return ParsedList((Cell(heading(role), None, column).remark(Doubt.SIDE_BY_SIDE),))
    if PLAYER_ROLES.intersection(grid.roles) not in _WAYS_TO_NAME_PLAYERS:
        return ParsedList(tuple(_doubts(replace(grid, roles_in_doubt=True))))
    records = [*neighbours.under_headings(records_of(grid))]
    records = [*neighbours.with_clubs([*neighbours.with_regularity(records)])]
    verdicts = tuple(repeats.with_follow_ups_asked([*map(verdict_on, records)]))
    verdicts = tuple(repeats.with_dropped_asked(verdicts))
    sign_ups = _with_seeds_ranked(repeats.merged(verdicts))
    if len(sign_ups) > MAX_PAIRS:
        return ParsedList((Remark(too_many_pairs()),))
    problems = (*_doubts(grid), *(each.question for each in verdicts if each.question))
    if not (problems or sign_ups):
        problems = (Cell("").remark(Doubt.EMPTY),)
    parsed = ParsedList(problems, verdicts, sign_ups)
    return replace(parsed, warnings=tuple(_warnings(grid, parsed)))


def _with_seeds_ranked(sign_ups: dict[int, SignUp]) -> dict[int, SignUp]:
    """Ranks the pairs that are only ticked as seeded after the numbered ones, in order."""
    ranks = count(max([0, *(each.application.seed for each in sign_ups.values())]) + 1)
    return sign_ups | {
        line: replace(each, application=replace(each.application, seed=next(ranks)))
        for line, each in sign_ups.items()
        if each.application.seed == UNRANKED
    }


def _doubts(grid: Grid) -> Iterator[Remark]:
    if grid.rival_sheets:
        sheets = listing(map(quoted, (grid.sheet, *grid.rival_sheets)))
        yield Cell("").remark(Doubt.SHEETS, sheets=sheets)
    if grid.roles_in_doubt:
        top = next((row.line for row in grid.rows if row.omitted is not Omission.TEXT), 1)
        yield Cell(f"{heading(Role.PLAYER1)}, {heading(Role.PLAYER2)}", top).remark(Doubt.COLUMNS)


def _warnings(grid: Grid, parsed: ParsedList) -> Iterator[Remark]:
    if others := [quoted(name) for name in grid.sheets if name != grid.sheet]:
        yield Cell(grid.sheet).remark(Caution.OTHER_SHEETS, sheets=listing(others))
    for row in grid.rows:
        if row.omitted is Omission.HEADER and grid.roles_inferred:
            yield Cell(row.text, row.line).remark(Caution.HEADER)
    for verdict in parsed.verdicts:
        line, sign_up = Cell(verdict.record.row.text, verdict.record.row.line), verdict.sign_up
        yield from verdict.warnings
        if sign_up and (sign_up.place is Place.GONE or line.line not in parsed.sign_ups):
            yield line.remark(Caution.GONE if sign_up.place is Place.GONE else Caution.REPEAT)
        elif not (sign_up or verdict.question):
            yield line.remark(Caution.PASSED_OVER)
    yield from column_warnings(grid)


def column_warnings(grid: Grid) -> Iterator[Remark]:
    """Says which columns were read by what they hold, and which were not used."""
    for column, (role, label) in enumerate(zip(grid.roles, grid.labels, strict=True)):
        cell = Cell(heading(role), None, column, label)
        if role is not Role.UNUSED and grid.roles_inferred:
            yield cell.remark(Caution.INFERRED)
        elif role is Role.UNUSED and any(row.cells[column] for row in grid.rows if not row.omitted):
            yield cell.remark(Caution.UNUSED)
