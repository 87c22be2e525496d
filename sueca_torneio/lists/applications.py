"""The second step: a grid becomes applications, problems, and warnings of what was left."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from sueca_torneio.language import _
from sueca_torneio.language.text import listing
from sueca_torneio.lists import names, values
from sueca_torneio.lists.files.limits import too_many_pairs
from sueca_torneio.lists.grid import Grid, Omission, Row
from sueca_torneio.lists.pair_rows import UNRANKED, PairReader
from sueca_torneio.lists.remarks import Remark, quoted
from sueca_torneio.lists.roles import PLAYER_ROLES, SINGLE_ROLES, Role, heading
from sueca_torneio.lists.spreadsheet.grouping import rows_by_pair
from sueca_torneio.tournament.limits import MAX_PAIRS
from sueca_torneio.tournament.pair import Application

_WAYS_TO_NAME_PLAYERS = ({Role.PLAYER1, Role.PLAYER2}, {Role.BOTH_PLAYERS}, {Role.ONE_PLAYER})
_TICKS = (Role.PAID, Role.CHECKED_IN, Role.MEMBERS, Role.SEED)
_NUMBERED_BLANK = re.compile(r"(equipa|equipo|dupla|par|pareja|pair|team) \d+")


@dataclass(frozen=True, slots=True)
class ListedPair:
    """A pair that was read, and the line on which it starts."""

    line: int
    application: Application


@dataclass(frozen=True, slots=True)
class ParsedList:
    """What a list gave: the `pairs` read without fault, its problems and its warnings.

    Enter the pairs only when there are no `problems`.
    """

    pairs: tuple[ListedPair, ...]
    problems: tuple[Remark, ...]
    warnings: tuple[Remark, ...]

    @property
    def applications(self) -> tuple[Application, ...]:
        """The pairs, without their lines."""
        return tuple(pair.application for pair in self.pairs)


def read_grid(grid: Grid) -> ParsedList:
    """Reads the pairs of a grid.

    It never raises: whatever is wrong is among the problems, those of the whole list first.
    """
    warnings = list(_skipped_warnings(grid))
    if faults := list(_role_problems(grid)):
        return ParsedList((), tuple(faults), tuple(warnings))
    rows = [row for row in grid.rows if not row.omitted and not _is_blank(grid, row)]
    groups = rows_by_pair(grid, rows) if Role.ONE_PLAYER in grid.roles else [[row] for row in rows]
    if len(groups) > MAX_PAIRS:
        return ParsedList((), (Remark(None, None, too_many_pairs()),), tuple(warnings))
    reader = PairReader(grid)
    pairs = [
        ListedPair(group[0].line, application)
        for group in groups
        if (application := reader.read(group))
    ]
    problems = [*_doubts(grid), *sorted(reader.problems, key=lambda problem: problem.line or 0)]
    if not groups:
        problems.append(_no_pairs(grid))
    return ParsedList(_with_seeds_ranked(pairs), tuple(problems), (*warnings, *reader.warnings))


def _is_blank(grid: Grid, row: Row) -> bool:
    """Whether a row has at most a number and what was prepared for every row."""
    for role, cell in zip(grid.roles, row.cells, strict=True):
        if role in (Role.UNUSED, Role.NUMBER, Role.STATUS) or not any(map(str.isalnum, cell)):
            continue
        if role in _TICKS and not values.yes_or_no(cell):
            continue
        if role is Role.NAME and _NUMBERED_BLANK.fullmatch(" ".join(names.words(cell))):
            continue
        if len(row.filled) > 1 or values.whole_number(cell) is None:
            return False
    return True


def _with_seeds_ranked(pairs: Sequence[ListedPair]) -> tuple[ListedPair, ...]:
    """Ranks the pairs that are only ticked as seeded after the numbered ones, in order."""
    ranks = count(max([0, *(pair.application.seed for pair in pairs)]) + 1)
    return tuple(
        ListedPair(pair.line, replace(pair.application, seed=next(ranks)))
        if pair.application.seed == UNRANKED
        else pair
        for pair in pairs
    )


def _no_pairs(grid: Grid) -> Remark:
    sentence = (
        _("The sheet “{sheet}” has no pairs. Write one pair on each line, with both players.")
        if grid.sheet
        else _("The list has no pairs. Write one pair on each line, with both players.")
    )
    return Remark(None, None, sentence.format(sheet=grid.sheet))


def _role_problems(grid: Grid) -> Iterator[Remark]:
    for column, role in enumerate(grid.roles):
        if role in SINGLE_ROLES and role in grid.roles[:column]:
            sentence = _(
                "Two columns are read as “{role}”. Leave one of them out, "
                "or put lists that stand side by side one below the other."
            )
            yield Remark(None, column, sentence.format(role=heading(role)))
    if PLAYER_ROLES.intersection(grid.roles) not in _WAYS_TO_NAME_PLAYERS:
        sentence = _(
            "Line {line}: it is not clear which two columns hold the players. "
            "Head them “{first}” and “{second}”."
        )
        yield Remark(None, None, _with_players_headings(sentence, grid))


def _doubts(grid: Grid) -> Iterator[Remark]:
    if grid.rival_sheets:
        sentence = _(
            "The sheets {sheets} each hold a list of pairs. Choose one, or copy it to a new file."
        )
        sheets = listing(map(quoted, (grid.sheet, *grid.rival_sheets)))
        yield Remark(None, None, sentence.format(sheets=sheets))
    if grid.roles_in_doubt:
        sentence = _(
            "Line {line}: with no header, the players' columns cannot be told for certain. "
            "Add a first line that heads them “{first}” and “{second}”."
        )
        yield Remark(None, None, _with_players_headings(sentence, grid))


def _with_players_headings(sentence: str, grid: Grid) -> str:
    top = next((row.line for row in grid.rows if row.omitted is not Omission.TEXT), 1)
    return sentence.format(line=top, first=heading(Role.PLAYER1), second=heading(Role.PLAYER2))


def _skipped_warnings(grid: Grid) -> Iterator[Remark]:
    if others := [quoted(name) for name in grid.sheets if name != grid.sheet]:
        sentence = _("Only the sheet “{sheet}” was read, and not {others}.")
        yield Remark(None, None, sentence.format(sheet=grid.sheet, others=listing(others)))
    for row in grid.rows:
        if row.omitted is Omission.TEXT:
            sentence = _("Line {line} was passed over, as it is not a pair: {text}.")
        elif row.omitted is Omission.REPEAT:
            sentence = _("Line {line} was passed over, as it repeats an earlier one: {text}.")
        elif row.omitted is Omission.HEADER and grid.roles_inferred:
            sentence = _("Line {line} was taken for the header: {text}.")
        else:
            continue
        text = quoted(" ".join(row.filled))
        yield Remark(row.line, None, sentence.format(line=row.line, text=text))
    for column, (role, label) in enumerate(zip(grid.roles, grid.labels, strict=True)):
        if role not in (Role.UNUSED, Role.STATUS):
            if grid.roles_inferred:
                sentence = _("Column “{column}” was read as “{role}”, going by what it holds.")
                yield Remark(None, column, sentence.format(column=label, role=heading(role)))
        elif any(row.cells[column] for row in grid.rows if not row.omitted):
            yield Remark(None, column, _("Column “{column}” was not used.").format(column=label))
