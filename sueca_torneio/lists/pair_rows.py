"""Reads one pair from its row, or from its two rows, and words whatever is wrong with them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sueca_torneio.language import _
from sueca_torneio.language.text import clean
from sueca_torneio.lists import names, values
from sueca_torneio.lists.grid import Grid, Row
from sueca_torneio.lists.remarks import Remark, quoted
from sueca_torneio.lists.roles import PLAYER_ROLES, Role
from sueca_torneio.tournament.limits import MAX_NAME, MAX_NOTE, MAX_PAIRS
from sueca_torneio.tournament.pair import Application

# The seed of a pair that is only ticked as seeded, until the whole list has been read.
UNRANKED = -1

_NOT_READ = (Role.UNUSED, Role.NUMBER, Role.STATUS)
_NAMES = PLAYER_ROLES | {Role.SURNAME, Role.NAME, Role.RESERVE, Role.CLUB}
_STROKE = re.compile(r"\S\S ?/ ?\S\S")
_LOST_LETTER = re.compile(r"\ufffd|[^\W\d]\?+[a-z]")


@dataclass(frozen=True, slots=True)
class _Cell:
    line: int
    column: int
    text: str


class PairReader:
    """Reads pairs from a grid's rows, gathering every problem and warning as it goes."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._columns = {role: grid.columns(role) for role in Role}
        self._seats = [
            column for role in Role if role in PLAYER_ROLES for column in grid.columns(role)
        ]
        self._surnames = _surname_columns(grid)
        self._rows: Sequence[Row] = ()
        self.problems: list[Remark] = []
        self.warnings: list[Remark] = []

    def read(self, rows: Sequence[Row]) -> Application | None:
        """Reads one pair from its row or rows; None if that added to the `problems`."""
        self._rows = rows
        known = len(self.problems)
        self._check_cells()
        if len(self.problems) > known:
            return None
        first, second = self._players()
        phone, email = self._contacts()
        application = Application(
            first,
            second,
            name=self._text(Role.NAME),
            club=self._text(Role.CLUB),
            reserve=self._text(Role.RESERVE),
            phone=phone,
            email=email,
            notes="\n".join(dict.fromkeys(cell.text for cell in self._cells(Role.NOTES))),
            paid=self._is_ticked(Role.PAID),
            members=self._members(),
            seed=self._seed(),
            checked_in=self._is_ticked(Role.CHECKED_IN),
        )
        return application if len(self.problems) == known else None

    def _cells(self, role: Role) -> Iterator[_Cell]:
        for column in self._columns[role]:
            for row in self._rows:
                if row.cells[column]:
                    yield _Cell(row.line, column, row.cells[column])

    def _remark(self, cell: _Cell, sentence: str, **holes: object) -> Remark:
        text = sentence.format(
            line=cell.line, column=self._grid.labels[cell.column], text=quoted(cell.text), **holes
        )
        return Remark(cell.line, cell.column, text)

    def _refuse(self, cell: _Cell, sentence: str, **holes: object) -> None:
        self.problems.append(self._remark(cell, sentence, **holes))

    def _check_cells(self) -> None:
        for row in self._rows:
            if row.overflows:
                sentence = _(
                    "Line {line} has more fields than the list has columns. "
                    "If a name contains the separator, put the name in quotation marks."
                )
                self.problems.append(Remark(row.line, None, sentence.format(line=row.line)))
            for column, (role, text) in enumerate(zip(self._grid.roles, row.cells, strict=True)):
                if text and role not in _NOT_READ:
                    self._check_cell(_Cell(row.line, column, text), role)

    def _check_cell(self, cell: _Cell, role: Role) -> None:
        text, player = cell.text, role in PLAYER_ROLES
        limit = MAX_NAME if role in _NAMES else MAX_NOTE
        if len(text) > limit * (2 if role is Role.BOTH_PLAYERS else 1):
            self._refuse_length(cell, limit)
        elif text == values.UNCALCULATED:
            sentence = _(
                "Line {line}: the formula under “{column}” was saved without its result. "
                "Open the file in a spreadsheet program and save it again."
            )
            self._refuse(cell, sentence)
        elif values.SPREADSHEET_ERROR.fullmatch(text):
            sentence = _(
                "Line {line}: {text} under “{column}” looks like a spreadsheet's error. "
                "Type the right value."
            )
            (self.problems if player else self.warnings).append(self._remark(cell, sentence))
        elif role in _NAMES and _LOST_LETTER.search(text):
            sentence = _("Line {line}: a letter of {text} was lost in saving. Type it again.")
            self._refuse(cell, sentence)
        elif player and text.startswith('"') and text.count('"') == 1:
            sentence = _("Line {line}: the quotation mark in {text} is never closed. Remove it.")
            self._refuse(cell, sentence)

    def _refuse_length(self, cell: _Cell, limit: int) -> None:
        sentence = _("Line {line}: {text} is longer than {limit} characters. Shorten it.")
        self._refuse(cell, sentence, limit=limit)

    def _players(self) -> tuple[str, str]:
        seats = [
            _Cell(row.line, column, self._full_name(row, column))
            for column in self._seats
            for row in self._rows
        ]
        taken = [seat for seat in seats if not values.is_nobody(seat.text)]
        # A stroke is how a cell that holds both players is mended, in whatever column it stands.
        if len(taken) == 1 and (self._columns[Role.BOTH_PLAYERS] or _STROKE.search(taken[0].text)):
            both = names.split_players(taken[0].text) or ()
            if both and not any(map(values.is_nobody, both)):
                taken = [_Cell(taken[0].line, taken[0].column, name) for name in both]
        if len(taken) != 2:
            self._refuse_seats(seats, taken)
            return "", ""
        for seat in taken:
            if not names.has_letters(seat.text) or values.is_date(seat.text):
                self._refuse(seat, _("Line {line}: {text} is not a player's name. Type the name."))
            elif len(seat.text) > MAX_NAME:
                self._refuse_length(seat, MAX_NAME)
        return clean(taken[0].text), clean(taken[1].text)

    def _full_name(self, row: Row, column: int) -> str:
        surnames = (row.cells[index] for index in self._surnames.get(column, ()))
        return " ".join((row.cells[column], *surnames)).strip()

    def _refuse_seats(self, seats: Sequence[_Cell], taken: Sequence[_Cell]) -> None:
        if not taken:
            sentence = _("Line {line} has no players. Type their names, or leave the line out.")
            self._refuse(seats[0], sentence)
        elif len(taken) > 2:
            sentence = _(
                "Line {line}: {text} would be a third player in the pair of line {first}. "
                "Move the name to the reserve's column, or leave the line out."
            )
            self._refuse(taken[2], sentence, first=taken[0].line)
        elif len(ways := names.ways_to_split(taken[0].text)) > 1:
            sentence = _(
                "Line {line}: {text} can be split into two players in more than one way. "
                "Put a / between the two names, and nothing else with them."
            )
            self._refuse(taken[0], sentence)
        elif ways or not names.could_be_person(taken[0].text):
            sentence = _(
                "Line {line}: it is not clear that {text} names two players. "
                "Give both names, in their own columns or with a / between them."
            )
            self._refuse(taken[0], sentence)
        else:
            empty = next((seat for seat in seats if seat not in taken), taken[0])
            sentence = _(
                "Line {line} has only one player, {text}. Add the partner, or leave the line out."
            )
            self._refuse(_Cell(empty.line, empty.column, taken[0].text), sentence)

    def _text(self, role: Role) -> str:
        cells = [cell for cell in self._cells(role) if cell.text.strip("-–—")]
        for cell in cells[1:]:
            if names.words(cell.text) != names.words(cells[0].text):
                sentence = _(
                    "Line {line}: {text} under “{column}” was passed over, "
                    "because the pair already has {kept}."
                )
                self.warnings.append(self._remark(cell, sentence, kept=quoted(cells[0].text)))
        return clean(cells[0].text) if cells else ""

    def _contacts(self) -> tuple[str, str]:
        phones: list[str] = []
        emails = [part for cell in self._cells(Role.EMAIL) for part in cell.text.splitlines()]
        for cell in self._cells(Role.PHONE):
            for part in cell.text.splitlines():
                if values.EMAIL.fullmatch(part):  # A column of "contacts" holds either.
                    emails.append(part)
                elif (number := values.phone_number(part)) is not None:
                    phones.append(number)
                else:
                    sentence = _(
                        "Line {line}: the spreadsheet shortened a telephone number to {text}. "
                        "Type the number again, or import the original xlsx file."
                    )
                    self._refuse(cell, sentence)
        return _joined(phones), _joined(emails)

    def _answer(self, cell: _Cell) -> bool:
        answer = values.yes_or_no(cell.text)
        if answer is None:
            sentence = _("Line {line}: {text} under “{column}” is not understood. Write yes or no.")
            self._refuse(cell, sentence)
        return bool(answer)

    def _is_ticked(self, role: Role) -> bool:
        cells = list(self._cells(role))
        refusals = [cell for cell in cells if not self._answer(cell)]
        if 0 < len(refusals) < len(cells):
            sentence = _("Line {line}: “{column}” has a yes and a no for one pair, so it is a no.")
            self.warnings.append(self._remark(refusals[0], sentence))
        return bool(cells) and not refusals

    def _members(self) -> int:
        for_each_player = len(self._rows) * len(self._columns[Role.MEMBERS]) > 1
        total = 0
        for cell in self._cells(Role.MEMBERS):
            count = values.whole_number(cell.text)
            if count is None:
                total += self._answer(cell) * (1 if for_each_player else 2)
            elif count <= 2 or for_each_player:  # A larger one is that player's card number.
                total += count if count <= 2 else 1
            else:
                sentence = _("Line {line}: “{column}” must be 0, 1 or 2, and not {text}.")
                self._refuse(cell, sentence)
        return min(total, 2)

    def _seed(self) -> int:
        for cell in self._cells(Role.SEED):
            rank = values.whole_number(cell.text)
            if rank is None:
                return UNRANKED if self._answer(cell) else 0
            if rank > MAX_PAIRS:
                sentence = _("Line {line}: a seed goes from 1 to {limit}, and cannot be {text}.")
                self._refuse(cell, sentence, limit=MAX_PAIRS)
            return rank
        return 0


def _surname_columns(grid: Grid) -> dict[int, list[int]]:
    """Gives each player's column its surnames', which stand to its left if one comes first."""
    people = grid.columns(*PLAYER_ROLES)
    surnames = grid.columns(Role.SURNAME)
    found: dict[int, list[int]] = {}
    for column in surnames if people else ():
        if surnames[0] < people[0]:
            owner = min((index for index in people if index > column), default=people[-1])
        else:
            owner = max(index for index in people if index < column)
        found.setdefault(owner, []).append(column)
    return found


def _joined(contacts: Sequence[str]) -> str:
    return ", ".join(dict.fromkeys(filter(None, contacts)))
