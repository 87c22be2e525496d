"""The second step for an event for individuals: a grid becomes players.

Nobody has to be joined to a partner, so only a damaged name is a problem.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from sueca_torneio.individuals.operations.players import PlayerApplication
from sueca_torneio.language import Refusal, _
from sueca_torneio.lists import about, names, readings
from sueca_torneio.lists.about import Status
from sueca_torneio.lists.details import Details
from sueca_torneio.lists.files.sources import grid_from_file
from sueca_torneio.lists.grid import PLAYER_ROLES, Grid, Omission, Reading, Role
from sueca_torneio.lists.pipeline import column_warnings
from sueca_torneio.lists.records import Record, records_of
from sueca_torneio.lists.remarks import Remark, quoted
from sueca_torneio.lists.spreadsheet.columns import Column
from sueca_torneio.lists.spreadsheet.headings import is_plain_heading
from sueca_torneio.lists.verdicts import damage_in

_MOST_PROBLEMS = 20
_ONLY_WORDS = re.compile(r"[\w .'’]+")
_BETWEEN_NAMES = re.compile(r"[,;/+&]| [ey] ")


@dataclass(frozen=True, slots=True)
class ParsedPlayers:
    """What a list gave. Enter its `applications` only when there are no `problems`."""

    by_line: Mapping[int, tuple[PlayerApplication, ...]]
    problems: tuple[Remark, ...]
    warnings: tuple[Remark, ...]

    @property
    def applications(self) -> list[PlayerApplication]:
        """Every player, in the list's order."""
        return [each for on_line in self.by_line.values() for each in on_line]


def read_player_list(path: Path) -> ParsedPlayers:
    """Reads a file in both steps at once, or refuses it, naming its first few problems."""
    parsed = read_players(grid_from_file(path))
    if parsed.problems:
        raise Refusal("\n".join(each.text for each in parsed.problems[:_MOST_PROBLEMS]))
    return parsed


def read_players(grid: Grid) -> ParsedPlayers:
    """Reads the players of a grid. It never raises: whatever is wrong is among the problems."""
    free_text = not grid.roles_inferred and all(r.omitted is not Omission.HEADER for r in grid.rows)
    grid = _one_to_a_line(grid) if free_text else _with_player_columns(grid)
    by_line: dict[int, tuple[PlayerApplication, ...]] = {}
    problems, warnings = [], [*column_warnings(grid)]
    for record in records_of(grid) if Role.PLAYER1 in grid.roles else ():
        found = [] if record.row.omitted else [*_readings(record, free_text)]
        damaged = damage_in(record, found[0]) if found else None
        if damaged and damaged.question:
            problems.append(damaged.question)
            continue
        playing = [each for each in found if not _has_gone(record, each)]
        if len(playing) < max(len(found), 1):
            warnings.append(_passed_over(record))
        for reading in playing:
            details = Details(record, reading, about.says_paid(*reading.asides, *record.asides))
            warnings += details.warnings
            by_line[record.row.line] = (*by_line.get(record.row.line, ()), _application(details))
    if not (by_line or problems):
        problems.append(Remark(_("The list has no players. Write one name on each line.")))
    return ParsedPlayers(by_line, tuple(problems), tuple(warnings))


def _one_to_a_line(grid: Grid) -> Grid:
    """Parts again the lines of a message that were gathered as one pair and its name."""
    named, rows = grid.columns(Role.NAME, Role.BOTH_PLAYERS), []
    for row in grid.rows:
        lines = [line for column in named for line in row.cells[column].splitlines()]
        details = tuple(cell for column, cell in enumerate(row.cells) if column not in named)
        for index, text in enumerate(lines):
            own = details if index == len(lines) - 1 else ("",) * len(details)
            rows.append(replace(row, line=row.line + index, cells=(text, *own)))
    # "Nome" is a heading, but a list may well go "Jogador 1", "Jogador 2".
    if rows and [is_plain_heading(row.text) for row in rows[:2]] == [True, False]:
        del rows[0]
    others = [column for column in range(len(grid.roles)) if column not in named]
    roles = Role.PLAYER1, *(grid.roles[column] for column in others)
    labels = _("Player"), *(grid.labels[column] for column in others)
    return replace(grid, rows=tuple(rows), roles=roles, labels=labels)


def _with_player_columns(grid: Grid) -> Grid:
    """Makes each column of names a player's own. With no heading, they are found afresh."""
    roles = [Role.PLAYER1 if role in PLAYER_ROLES else role for role in grid.roles]
    if not grid.roles_inferred:
        return replace(grid, roles=tuple(roles))
    # What was taken for a partner, a pair's name or a stray cell may be any of the others.
    rows = [
        replace(row, omitted=None) if row.omitted is Omission.TEXT and _is_a_name(row.text) else row
        for row in grid.rows
    ]
    columns = {
        at: Column("", [row.cells[at] for row in rows if not row.omitted])
        for at, role in enumerate(roles)
        if role in (Role.PLAYER1, Role.NAME, Role.UNUSED)
    }
    texts = [at for at, column in columns.items() if column.holds_text]
    people = [at for at in texts if columns[at].holds_people] or texts[:1]
    given_names_only = all(columns[at].share(_is_one_word) > 0.5 for at in people)
    for at, column in columns.items():
        roles[at] = Role.PLAYER1 if at in people else Role.UNUSED
        if at in texts and at not in people:
            surnames = given_names_only and column.share(names.is_known) > 0.5
            other = Role.UNUSED if Role.CLUB in roles else Role.CLUB
            roles[at] = Role.SURNAME if surnames else other
    return replace(grid, rows=tuple(rows), roles=tuple(roles))


def _readings(record: Record, free_text: bool) -> Iterator[Reading]:
    for text in (seat.text for seat in record.seats if not names.is_nobody(seat.text)):
        several = [part.strip() for part in _BETWEEN_NAMES.split(text)]
        for part in several if all(map(names.starts_with_given_name, several)) else [text]:
            whole = not free_text or _ONLY_WORDS.fullmatch(part)
            reading = readings.column_reading([part]) if whole else readings.lone_reading(part)
            reading = reading if reading.players else Reading((part,))
            if not free_text or _names_a_player(record, part, reading):
                yield reading


def _names_a_player(record: Record, text: str, reading: Reading) -> bool:
    """Whether a line of free text signs somebody up, and is not a title or talk."""
    (name,) = reading.players
    if not names.has_letters(name) or text.endswith(":"):
        return False
    if names.is_known(name):
        return record.row.listed or not (reading.chatty and names.looks_like_talk(text))
    talk = names.looks_like_talk(text) and len(text) > 1
    return not (record.row.sender or names.looks_like_title(text) or talk)


def _has_gone(record: Record, reading: Reading) -> bool:
    said = about.statuses(*reading.asides, *record.asides)
    return not said.isdisjoint((Status.GONE, Status.CANNOT, Status.WAITING))


def _passed_over(record: Record) -> Remark:
    sentence = _("Line {line} was passed over, as it enters no player: {text}.")
    line = record.row.line
    return Remark(sentence.format(line=line, text=quoted(record.row.text)), line)


def _application(details: Details) -> PlayerApplication:
    found = details.application
    texts = found.player1, found.club, found.phone, found.email, found.notes
    return PlayerApplication(*texts, found.paid, bool(found.members), found.checked_in)


def _is_a_name(text: str) -> bool:
    return names.starts_with_given_name(text) and names.is_known(text)


def _is_one_word(text: str) -> bool:
    return " " not in text
