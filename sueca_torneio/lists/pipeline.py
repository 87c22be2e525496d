"""The second step: a grid becomes sign-ups, questions, and warnings of what was left."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from sueca_torneio.language import _
from sueca_torneio.language.text import listing
from sueca_torneio.lists import repeats
from sueca_torneio.lists.fields import UNRANKED
from sueca_torneio.lists.files.limits import too_many_pairs
from sueca_torneio.lists.grid import Grid, Omission
from sueca_torneio.lists.records import records_of
from sueca_torneio.lists.remarks import Cell, Remark, quoted
from sueca_torneio.lists.roles import PLAYER_ROLES, SINGLE_ROLES, Role, heading
from sueca_torneio.lists.verdicts import Verdict, give_verdicts
from sueca_torneio.tournament.limits import MAX_PAIRS
from sueca_torneio.tournament.operations.sign_ups import Place, SignUp
from sueca_torneio.tournament.pair import Application

_WAYS_TO_NAME_PLAYERS = ({Role.PLAYER1, Role.PLAYER2}, {Role.BOTH_PLAYERS}, {Role.ONE_PLAYER})


@dataclass(frozen=True, slots=True)
class ParsedList:
    """What a list gave. Enter its `sign_ups` only when there are no `problems`."""

    problems: tuple[Remark, ...]  # Those of the whole list, and then each line's question.
    warnings: tuple[Remark, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    sign_ups: Mapping[int, SignUp] = field(default_factory=dict)  # By the line that first has each.

    @property
    def applications(self) -> tuple[Application, ...]:
        """The pairs that are to play: not those that wait or have gone, nor lone players."""
        playing = (each for each in self.sign_ups.values() if each.place is Place.ENTERED)
        return tuple(each.application for each in playing if not each.alone)


def read_grid(grid: Grid) -> ParsedList:
    """Reads the sign-ups of a grid. It never raises: whatever is wrong is among the problems."""
    if faults := tuple(_role_problems(grid)):
        return ParsedList(faults)
    verdicts = list(give_verdicts(list(records_of(grid))))
    verdicts = repeats.question_dropped(list(repeats.question_follow_ups(verdicts)))
    sign_ups = _with_seeds_ranked(repeats.merged(verdicts))
    if len(sign_ups) > MAX_PAIRS:
        return ParsedList((Remark(too_many_pairs()),))
    problems = [*_doubts(grid), *(each.question for each in verdicts if each.question)]
    if not (problems or sign_ups):
        sentence = _("The list has no pairs. Write one pair on each line, with both players.")
        problems.append(Remark(sentence))
    warnings = tuple(_warnings(grid, verdicts, sign_ups))
    return ParsedList(tuple(problems), warnings, tuple(verdicts), sign_ups)


def _with_seeds_ranked(sign_ups: dict[int, SignUp]) -> dict[int, SignUp]:
    """Ranks the pairs that are only ticked as seeded after the numbered ones, in order."""
    ranks = count(max([0, *(each.application.seed for each in sign_ups.values())]) + 1)
    return sign_ups | {
        line: replace(each, application=replace(each.application, seed=next(ranks)))
        for line, each in sign_ups.items()
        if each.application.seed == UNRANKED
    }


def _role_problems(grid: Grid) -> Iterator[Remark]:
    for column, role in enumerate(grid.roles):
        if role in SINGLE_ROLES and role in grid.roles[:column]:
            sentence = _(
                "Two columns are read as “{role}”. Leave one of them out, "
                "or put lists that stand side by side one below the other."
            )
            yield Remark(sentence.format(role=heading(role)), None, column)
    if PLAYER_ROLES.intersection(grid.roles) not in _WAYS_TO_NAME_PLAYERS:
        yield _unclear_columns(grid)


def _doubts(grid: Grid) -> Iterator[Remark]:
    if grid.rival_sheets:
        sentence = _(
            "The sheets {sheets} each hold a list of pairs. Choose one, or copy it to a new file."
        )
        yield Remark(sentence.format(sheets=listing(map(quoted, (grid.sheet, *grid.rival_sheets)))))
    if grid.roles_in_doubt:
        yield _unclear_columns(grid)


def _unclear_columns(grid: Grid) -> Remark:
    sentence = _(
        "Line {line}: it is not clear which two columns hold the players. "
        "Head them “{first}” and “{second}”."
    )
    top = next((row.line for row in grid.rows if row.omitted is not Omission.TEXT), 1)
    first, second = heading(Role.PLAYER1), heading(Role.PLAYER2)
    return Remark(sentence.format(line=top, first=first, second=second))


def _warnings(
    grid: Grid, verdicts: Sequence[Verdict], sign_ups: Mapping[int, SignUp]
) -> Iterator[Remark]:
    if others := [quoted(name) for name in grid.sheets if name != grid.sheet]:
        sentence = _("Only the sheet “{sheet}” was read, and not {others}.")
        yield Remark(sentence.format(sheet=grid.sheet, others=listing(others)))
    for row in grid.rows if grid.roles_inferred else ():
        if row.omitted is Omission.HEADER:
            yield Cell(row.text, row.line).remark(
                _("Line {line} was taken for the header: {text}.")
            )
    for verdict in verdicts:
        row = verdict.record.row
        yield from verdict.warnings
        if not (verdict.sign_up or verdict.question):
            sentence = _("Line {line} was passed over, as it is not a pair: {text}.")
        elif verdict.sign_up and verdict.sign_up.place is Place.GONE:
            sentence = _("Line {line} says that a pair has dropped out: {text}.")
        elif verdict.sign_up and row.line not in sign_ups:
            sentence = _(
                "Line {line} names the same players as another, and counts with it: {text}."
            )
        else:
            continue
        yield Cell(row.text, row.line).remark(sentence)
    for column, (role, label) in enumerate(zip(grid.roles, grid.labels, strict=True)):
        if role is not Role.UNUSED and grid.roles_inferred:
            sentence = _("Column “{column}” was read as “{role}”, going by what it holds.")
            yield Remark(sentence.format(column=label, role=heading(role)), None, column)
        elif role is Role.UNUSED and any(row.cells[column] for row in grid.rows if not row.omitted):
            yield Remark(_("Column “{column}” was not used.").format(column=label), None, column)
