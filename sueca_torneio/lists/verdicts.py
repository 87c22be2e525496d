"""Gives each line its verdict: a sure sign-up, a question with its likely readings, or neither."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sueca_torneio.language import _
from sueca_torneio.lists import doubts, names
from sueca_torneio.lists.fields import RESERVE, Details, says_paid
from sueca_torneio.lists.grid import Reading
from sueca_torneio.lists.names import Likeness, likeness
from sueca_torneio.lists.readings import BRACKET, column_reading, lone_reading, pair_readings
from sueca_torneio.lists.records import Record
from sueca_torneio.lists.remarks import Cell, Remark
from sueca_torneio.lists.statuses import (
    EMOJI,
    Status,
    is_explained,
    lift,
    opens_with_status,
    phrases,
    statuses,
)
from sueca_torneio.lists.vocabulary import LONGEST_LINE, words
from sueca_torneio.tournament.limits import MAX_NAME
from sueca_torneio.tournament.operations.sign_ups import Place, SignUp

_LEGEND = re.compile(rf"({EMOJI.pattern})[ =:–-]*([^\W\d][\w ]*)|([^\W\d][\w ]*)[=:–-] ?(\S)")


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a record is: a `sign_up`, a `question`, or neither if it is not about a pair."""

    record: Record
    readings: tuple[Reading, ...] = ()  # The likeliest first.
    question: Remark | None = None
    sign_up: SignUp | None = None
    owes: bool = False  # It says that the pair has not paid, which is more than not saying.
    warnings: tuple[Remark, ...] = ()
    heads: bool = False  # It is a heading.
    under_heading: bool = False  # Of a part of the list, such as those who wait or have paid.


def give_verdicts(records: Sequence[Record]) -> Iterator[Verdict]:
    """Weighs each record, among its neighbours and under the heading that it follows."""
    readings = [() if record.row.omitted else _pair_readings(record) for record in records]
    regular = _regular(records, readings)
    legend = _legend([each for each, found in zip(records, readings, strict=True) if not found])
    heading, used, last_line = "", False, 0
    for record, found, is_regular in zip(records, readings, regular, strict=True):
        row = record.row
        parted = row.line > last_line + 1 and Status.ELSEWHERE in statuses(heading)
        if row.sender or (used and (row.restarts or parted)):
            heading = ""
        if not row.answer and _is_heading(record, found, row.line > last_line + 1):
            heading, used = (row.text if _is_status_heading(row.text) else ""), False
            yield Verdict(record, heads=True)
        else:
            signs = [meaning for sign, meaning in legend.items() if sign in row.text]
            verdict = _verdict(record, found, is_regular, heading, signs)
            yield replace(verdict, under_heading=True) if _first_status(heading) else verdict
            used = True
        last_line = record.rows[-1].line


def _pair_readings(record: Record) -> tuple[Reading, ...]:
    texts = [seat.text[: LONGEST_LINE + 1] for seat in record.seats]
    if record.exported:
        return (Reading(tuple(texts), joiner="columns"),) if all(texts) else ()
    if len(texts) > 1:
        reading = column_reading(texts)
        players = tuple(name for name in reading.players if not names.is_nobody(name))
        if len(players) > 1:
            return (
                replace(reading, players=players[:2], crowded=reading.crowded or len(players) > 2),
            )
    return pair_readings(BRACKET.join(texts))


def _regular(records: Sequence[Record], readings: Sequence[Sequence[Reading]]) -> list[bool]:
    """Says which records have the shape of the list's others. A chat's message stands alone."""
    paired = {each.row.line for each, found in zip(records, readings, strict=True) if found}
    shapes, plain = [], Counter[object]()
    for record, found in zip(records, readings, strict=True):
        row, best = record.row, found[0] if found else Reading(())
        close = row.listed or not paired.isdisjoint((row.line - 1, row.line + 1))
        shapes.append((row.listed, close, best.joiner, row.text.islower()))
        known = min(map(likeness, best.players), default=0) >= Likeness.SURNAME
        plain[shapes[-1]] += bool(found) and not row.sender and (known or best.joiner not in ",-")
    least = min(len(paired), max(2, len(paired) / 4))
    return [
        plain[shape] >= least and not (record.row.sender or record.may_be_header)
        for record, shape in zip(records, shapes, strict=True)
    ]


def _legend(records: Sequence[Record]) -> dict[str, str]:
    """Finds what the list says that its emoji mean: "✅ = pago"."""
    return {
        (found[1] or found[4])[0]: meaning
        for record in records
        if not record.row.listed or record.row.omitted
        if "=" in record.row.text or not record.row.sender
        for found in _LEGEND.finditer(record.row.text[:LONGEST_LINE])
        if EMOJI.match(found[1] or found[4]) and statuses(meaning := found[2] or found[3])
        if is_explained(meaning)
    }


def _is_heading(record: Record, found: Sequence[Reading], after_gap: bool) -> bool:
    text = record.row.text
    if names.people_in(text[:LONGEST_LINE]) if not found else found[0].weight > Likeness.GIVEN_NAME:
        return False
    ends = lift(text[:LONGEST_LINE])[0].rstrip().endswith(":")
    if record.row.listed and not record.row.omitted:
        return False
    only_paid = says_paid([text]) is not None and (EMOJI.search(text) or not after_gap)
    return ends or names.looks_like_title(text) or (_is_status_heading(text) and not only_paid)


def _is_status_heading(text: str) -> bool:
    said = statuses(text) - {Status.ASIDE, Status.METHOD}
    bare = re.sub(r"\(.*|[?].*", "", text[:LONGEST_LINE])
    plain = is_explained(bare) or (opens_with_status(bare) and bare.rstrip().endswith(":"))
    return bool(said and statuses(bare) and plain)


def _verdict(
    record: Record, found: Sequence[Reading], regular: bool, heading: str, signs: Sequence[str]
) -> Verdict:
    row, cell = record.row, record.quoted
    if row.omitted:
        return Verdict(record)
    context = (*record.asides, *signs, *([_first_status(heading)] if heading else []))
    if row.answer:
        return _sure(record, row.answer, context)
    elsewhere = Status.ELSEWHERE in statuses(heading)
    known = bool(found) and max(map(likeness, found[0].players)) >= Likeness.SURNAME
    if elsewhere and not known:
        return Verdict(record)
    if (row.listed or known) and (fault := doubts.damage(record.rows, record.seats, record.cells)):
        return Verdict(record, question=fault)
    if not found:
        return _without_a_pair(record, context)
    best = found[0]
    likely = tuple(each for each in found if best.weight - each.weight <= 2 * doubts.CLEAR_LEAD)
    if len(record.seats) > 2 and best.crowded:
        sentence = _(
            "Line {line}: {text} would be a third player in the pair of line {first}. "
            "Move the name to the reserve's column, or leave the line out."
        )
        return Verdict(record, likely, record.seats[2].remark(sentence, first=row.line))
    if max(map(len, (*best.players, best.name))) > MAX_NAME:
        return Verdict(record, question=doubts.too_long(cell))
    sentence = "" if record.exported else doubts.doubt_of_pair(found, row, regular)
    if elsewhere or (not row.listed and statuses(best.name) == {Status.ELSEWHERE}):
        sentence = sentence or ("" if names.looks_like_team(best.name) else doubts.may_be_talk())
    if sentence and not known and (best.chatty or best.weight < 2) and not row.listed:
        return _without_a_pair(record, context)
    if sentence:
        return Verdict(record, likely[:3], cell.remark(sentence))
    if _place(record, best, context, signs) is None:
        sentence = _("Line {line}: it is not clear whether {text} will play. Say so, or remove it.")
        places = (replace(best, place=place) for place in (Place.ENTERED, Place.WAITING))
        return Verdict(
            record, tuple(places), Cell(row.text, row.line, cell.column).remark(sentence)
        )
    return _sure(record, replace(best, place=_place(record, best, context, signs)), context)


def _without_a_pair(record: Record, context: Sequence[str]) -> Verdict:
    """Weighs a line in which no two players stand side by side."""
    row, cell = record.row, record.quoted
    text = BRACKET.join(seat.text for seat in record.seats)[:LONGEST_LINE]
    lone, people = lone_reading(text), names.people_in(text)
    (player,), said = lone.players, frozenset().union(*map(statuses, (text, *context)))
    if (
        struck := pair_readings(re.sub("[~\u0336]", "", text.replace(BRACKET, " / ")))
    ) and not player:
        return _sure(record, replace(struck[0], place=Place.GONE), context)
    is_person = likeness(player) >= (Likeness.UNKNOWN if row.listed else Likeness.SURNAME)
    if is_person and len(people) < 2 and (not lone.chatty or (row.listed and Status.ALONE in said)):
        if Status.ALONE in said or Status.GONE in said:
            place = Place.GONE if Status.GONE in said else Place.ENTERED
            return (
                _sure(record, replace(lone, place=place), context)
                if row.listed or Status.ALONE in said
                else Verdict(record)
            )
        sentence = _(
            "Line {line} has only one player, {text}. Add the partner, or leave the line out."
        )
        empty = next((seat for seat in record.seats if player not in seat.text), cell)
        halves = (player.split(" ", at)[: at + 1] for at in range(1, player.count(" ") + 1))
        splits = [Reading((" ".join(most), last)) for *most, last in halves]
        likely = [each for each in splits if names.starts_with_given_name(each.players[1])]
        question = replace(empty, text=player).remark(
            doubts.unclear() if likely[player.count(" ") < 3 :] else sentence
        )
        return Verdict(record, (*likely[:2], lone), question)
    speaks = row.sender and ({"eu", "comigo", "me"} & {*words(text)} or Status.ALONE in said)
    if speaks and (
        people or said & {Status.ALONE, Status.CONFIRMED} or re.search(r"(?i)\beu e \w", text)
    ):
        people = [
            *([row.sender] * names.has_letters(row.sender)),
            *(p for p in people if p != row.sender),
        ]
    elif not (
        len(people) > 1
        or (
            people
            and (row.listed or said & {Status.ALONE, Status.CONFIRMED} or "eu" in words(text))
        )
    ):
        talk = (
            names.looks_like_talk(row.text)
            or names.looks_like_title(row.text)
            or is_explained(row.text)
        )
        if not row.listed or talk or names.is_nobody(row.text):
            return Verdict(record)
        if not any(map(words, (seat.text for seat in record.seats))):
            return Verdict(
                record,
                question=cell.remark(
                    _("Line {line} has no players. Type their names, or leave the line out.")
                ),
            )
    guess = (Reading(tuple(people[:2]), asides=tuple(lift(text)[1])),) if people else ()
    return Verdict(
        record, guess, cell.remark(doubts.unclear() if row.listed else doubts.may_be_talk())
    )


def _first_status(text: str) -> str:
    spoken = (
        text[start:end]
        for status, start, end in phrases(text)
        if status not in (Status.CONFIRMED, Status.ASIDE)
    )
    return next(filter(words, spoken), "")


def _said_of_first_only(record: Record, reading: Reading) -> set[Status]:
    """Finds the statuses that stand between the two players, and not after the second."""
    text, first, last = record.quoted.text, reading.players[0], reading.players[-1]
    places = {status: start for status, start, _end in phrases(text)} if reading.asides else {}
    return {
        status for status, at in places.items() if 0 <= text.find(first) < at < text.rfind(last)
    }


def _place(
    record: Record, reading: Reading, context: Sequence[str], signs: Sequence[str]
) -> Place | None:
    """Says where the asides send a pair, or None if they leave that in doubt."""
    asides = [a for a in (*reading.asides, *context) if not (signs and EMOJI.fullmatch(a))]
    asides = [a for a in asides if not (RESERVE.match(a) and names.people_in(a))]
    said = frozenset().union(*map(statuses, asides))
    if leaving := said & {Status.GONE, Status.CANNOT}:
        plain = any(
            is_explained(aside)
            or (Status.GONE in leaving and opens_with_status(aside) and not names.people_in(aside))
            for aside in asides
            if statuses(aside) & leaving
        )
        return (
            Place.GONE
            if plain and not (leaving & _said_of_first_only(record, reading) or "?" in asides)
            else None
        )
    if said & {Status.CHANGE, Status.ALONE} or (Status.MAYBE in said and Status.OWING not in said):
        return None
    return Place.WAITING if Status.WAITING in said else Place.ENTERED


def _sure(record: Record, reading: Reading, context: Sequence[str]) -> Verdict:
    paid = says_paid((*reading.asides, *context))
    if paid and Status.PAID in _said_of_first_only(record, reading):
        paid = False
    details = Details(record.cells, reading, paid)
    place = reading.place or _place(record, reading, context, ()) or Place.ENTERED
    sign_up = SignUp(details.application, place)
    return Verdict(
        record, (reading,), None, sign_up, details.paid is False, tuple(details.warnings)
    )
