"""Fills in a pair's details from its columns and its asides. Nothing here blocks a list."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sueca_torneio.language import _
from sueca_torneio.language.text import clean
from sueca_torneio.lists import names, values
from sueca_torneio.lists.grid import Reading
from sueca_torneio.lists.remarks import Cell, Remark, quoted
from sueca_torneio.lists.roles import Role
from sueca_torneio.lists.spreadsheet.headings import says_has_paid
from sueca_torneio.lists.statuses import EMAIL, PHONE, Status, is_explained, phrases, statuses
from sueca_torneio.lists.vocabulary import vocabulary, words
from sueca_torneio.tournament.limits import MAX_NAME, MAX_NOTE, MAX_PAIRS
from sueca_torneio.tournament.pair import Application

Cells = Mapping[Role, Sequence[Cell]]

# The seed of a pair that is only ticked as seeded, until the whole list has been read.
UNRANKED = -1
RESERVE = re.compile(r"(?:suplente|reserva)\b\W*(\w.*)", re.IGNORECASE)

_UNLESS = vocabulary("words", "unless")


def says_paid(asides: Sequence[str]) -> bool | None:
    """Whether the asides say that the pair has paid; None if they do not speak of it."""
    said = frozenset().union(*map(statuses, asides))
    if not said & {Status.PAID, Status.OWING}:
        return None
    return not (said & {Status.OWING, Status.MAYBE} or _UNLESS & {*words(" ".join(asides))})


class Details:
    """Reads one pair's details. What it does not understand goes to the notes, with a warning."""

    def __init__(self, cells: Cells, reading: Reading, paid: bool | None) -> None:
        self._cells, self._notes = cells, [cell.text for cell in cells[Role.NOTES]]
        self.warnings: list[Remark] = []
        self._phones: list[str] = []
        self._emails = [part for cell in cells[Role.EMAIL] for part in cell.text.splitlines()]
        self._reserve = self._text(Role.RESERVE)
        for cell in cells[Role.PHONE]:
            for part in cell.text.splitlines():
                self._take_contact(replace(cell, text=part))
        for aside in reading.asides:
            self._take_aside(aside, paid)
        self.paid = self._is_ticked(Role.PAID) if cells[Role.PAID] else paid
        first, second = (*reading.players, "")[:2]
        name, club = self._text(Role.NAME) or reading.name, self._text(Role.CLUB)
        ticks = bool(self.paid), self._members(), self._seed(), self._is_ticked(Role.CHECKED_IN)
        contacts = (", ".join(_once(each))[:MAX_NAME] for each in (self._phones, self._emails))
        phone, email = contacts
        notes = "\n".join(_once(self._notes))[:MAX_NOTE]
        self.application = Application(
            first, second, name, club, self._reserve, phone, email, notes, *ticks
        )

    def _take_contact(self, cell: Cell) -> None:
        if EMAIL.fullmatch(cell.text):  # A column of "contacts" holds either.
            self._emails.append(cell.text)
        elif (number := values.phone_number(cell.text)) is not None:
            self._phones.append(number)
        else:
            self._set_aside(cell)

    def _take_aside(self, aside: str, paid: bool | None) -> None:
        if EMAIL.fullmatch(aside):
            self._emails.append(aside)
        elif PHONE.fullmatch(aside):
            self._phones.append(aside)
        elif (found := RESERVE.match(aside)) and names.starts_with_given_name(found[1]):
            self._reserve = found[1][:MAX_NAME]
        elif words(aside) and is_explained(aside) and not re.search(r"\d", aside):
            # Only what the pair's record would not show is worth a note.
            said = {status for status, _start, _end in phrases(aside)}
            if Status.METHOD in said or (Status.PAID in said and not paid):
                self._notes.append(aside)
        else:
            self._notes.append(clean(aside))

    def _set_aside(self, cell: Cell) -> None:
        self._notes.append(f"{cell.label}: {cell.text}")
        sentence = _(
            "Line {line}: {text} under “{column}” is not understood, and goes to the notes."
        )
        self.warnings.append(cell.remark(sentence))

    def _text(self, role: Role) -> str:
        kept = ""
        for cell in self._cells[role]:
            if values.SPREADSHEET_ERROR.fullmatch(cell.text) or len(cell.text) > MAX_NAME:
                self._set_aside(cell)
            elif not cell.text.strip("-–—") or (words(cell.text) and _says_none(cell.text)):
                continue
            elif kept and words(kept) != words(cell.text):
                sentence = _(
                    "Line {line}: {text} under “{column}” was passed over, "
                    "because the pair already has {kept}."
                )
                self.warnings.append(cell.remark(sentence, kept=quoted(kept)))
            else:
                kept = kept or clean(cell.text)
        return kept

    def _answer(self, cell: Cell, role: Role) -> bool:
        answer = values.yes_or_no(cell.text)
        if answer is None and role is Role.PAID:
            by_method = Status.METHOD in statuses(cell.text) and is_explained(cell.text)
            answer = says_paid([cell.label * (by_method and says_has_paid(cell.label)), cell.text])
            answer = answer or None
        if answer is None:
            self._set_aside(cell)
        return bool(answer)

    def _is_ticked(self, role: Role) -> bool:
        cells = self._cells[role]
        refusals = [cell for cell in cells if not self._answer(cell, role)]
        if 0 < len(refusals) < len(cells):
            sentence = _("Line {line}: “{column}” has a yes and a no for one pair, so it is a no.")
            self.warnings.append(refusals[0].remark(sentence))
        return bool(cells) and not refusals

    def _members(self) -> int:
        cells, total = self._cells[Role.MEMBERS], 0
        for cell in cells:
            count = values.whole_number(cell.text)
            if count is None:
                total += self._answer(cell, Role.MEMBERS) * (1 if cell.of_one_player else 2)
            elif count <= 2 or cell.of_one_player:  # A larger one is that player's card number.
                total += count if count <= 2 else 1
            else:
                self._set_aside(cell)
        return min(total, 2)

    def _seed(self) -> int:
        for cell in self._cells[Role.SEED]:
            rank = values.whole_number(cell.text)
            if rank is None:
                return UNRANKED if self._answer(cell, Role.SEED) else 0
            if rank <= MAX_PAIRS:
                return rank
            self._set_aside(cell)
        return 0


def _says_none(text: str) -> bool:
    """Whether an answer is "não temos" or its like. A pair may be called "X" or "Os Sem Par"."""
    none = names.is_nobody(text) or (Status.ALONE in statuses(text) and is_explained(text))
    return none and len(text) > 2 and not names.looks_like_team(text)


def _once(texts: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, texts)))
