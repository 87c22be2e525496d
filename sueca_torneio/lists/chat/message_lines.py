"""Reads one line of free text: "2) Trunfo Seco - António Magalhães / Rui Guimarães 910000002"."""

import re
import unicodedata
from dataclasses import dataclass, replace

from sueca_torneio.lists import names
from sueca_torneio.lists.roles import Role
from sueca_torneio.lists.values import EMAIL, PHONE

Fields = dict[Role, str]

_DAY, _HOUR = r"\d{1,4}[-/.]\d{1,2}(?:[-/.]\d{2,4})?", r"\d{1,2}:\d\d(?::\d\d)?"
_HALF = r"(?: ?[ap]\.? ?m\.?| d[ae] \w+)?"
_WHEN = rf"(?:{_DAY},? (?:às )?{_HOUR}{_HALF}|{_HOUR}{_HALF}, {_DAY})"
# WhatsApp's, on an iPhone or the web and on Android. A notice has no sender.
_STAMP = re.compile(rf"(?:\[{_WHEN}\]|{_WHEN} -) (?P<sender>[^:]{{1,60}}:(?: |$))?", re.IGNORECASE)
_BULLET = re.compile(
    r"(?:(?:\d\ufe0f?\u20e3)+|🔟|[a-z]\)|#\d{1,4}\b[.:]?|\(\d{1,4}\)"
    r"|\d{1,4}(?:\.?[ºª°](?! ?[Tt]orne)[.)]?|\.(?![ºª\d])|\)| ?[-–—]|:(?!\d))(?: ?[-–—] )?"
    r"|[-–—*•·>+]+) ?"
)
_EMPHASIS = re.compile(r"(?<!\w)([*_]{1,2})(?=\S)(.+?)(?<=\S)\1(?!\w)")
_PHONE = re.compile(rf"(?:\b(?:tel\w*|tlm|tlf|contac?to)\.?:? ?)?({PHONE.pattern})", re.IGNORECASE)
_PAYMENT = re.compile(
    r"[ (,-]\(?((?:j[áa] |n[ãa]o |no |not )?(?:pag[oa]|pagou|pagado|paid)|por pagar)\)?[ .]*$",
    re.IGNORECASE,
)
_BRACKETED_END = re.compile(r"(.+?) ?\(([^()]+)\)")
_EDGES = " ,;|/-–—"
_LONGEST_LINE = 600


@dataclass(frozen=True, slots=True)
class Line:
    """A line of text, with its number in the source."""

    number: int
    text: str
    listed: bool = False  # It had a number or a bullet.
    stamped: bool = False  # It had a chat's date and time.
    notice: bool = False  # The chat program wrote it.


def opens_like_message(text: str) -> bool:
    """Whether a line starts with a chat's time stamp, a number or a bullet."""
    bullet = _BULLET.match(text)
    return bool(_STAMP.match(text) or (bullet and text[bullet.end() :][:1].isalnum()))


def strip_decoration(line: Line) -> Line:
    """Takes off a line's time stamp, bullet and bold type, noting which it had."""
    text = line.text
    if len(text) > _LONGEST_LINE:
        return line
    if stamp := _STAMP.match(text):
        text = text[stamp.end() :]
        line = replace(line, stamped=True, notice=not stamp["sender"] or text.startswith("<"))
    text = _EMPHASIS.sub(r"\2", text)
    text = re.sub(r'^"([^"]*)"$', r"\1", text)
    text = text.lstrip("".join(filter(_is_picture, text)) + " ")
    if bullet := _BULLET.match(text):
        return replace(line, text=text[bullet.end() :].strip(_EDGES), listed=True)
    return replace(line, text=text.rstrip(_EDGES))


def read_line(text: str) -> Fields:
    """Splits a line into a pair's name, players, contacts and notes.

    If the two players cannot be told, what is left of the line stands as the first.
    """
    if len(text) > _LONGEST_LINE:
        return {Role.PLAYER1: text}
    text, fields = _without_details(text)
    name, colon, rest = (part.strip() for part in text.partition(":"))
    if colon and rest and _could_name_a_pair(name):
        fields[Role.NAME], text = name, rest
    pair = _pair_and_remarks(text, named=Role.NAME in fields)
    if pair is None:
        return fields | {Role.PLAYER1: text}
    notes = ", ".join(filter(None, (pair.get(Role.NOTES), fields.get(Role.NOTES))))
    return fields | pair | {Role.NOTES: notes}


def _is_picture(character: str) -> bool:
    return unicodedata.category(character) in ("So", "Sk") or character in "\ufe0f\u200d"


def _could_name_a_pair(text: str) -> bool:
    """Whether the text reads as a name, unlike "Quero inscrever a minha equipa"."""
    return (
        names.is_capitalised(text)
        or names.looks_like_team(text)
        or (not names.looks_like_talk(text))
    )


def _without_details(text: str) -> tuple[str, Fields]:
    """Takes out the contacts, a closing "pago" and closing emoji."""
    fields = {Role.EMAIL: ", ".join(EMAIL.findall(text))}
    text = EMAIL.sub("", text)
    fields[Role.PHONE] = ", ".join(_PHONE.findall(text))
    text = " ".join(re.sub(r"\([ ,/]*\)", "", _PHONE.sub("", text)).split()).strip(_EDGES)
    bare = text.rstrip("".join(filter(_is_picture, text)) + " ")
    fields[Role.NOTES], text = text[len(bare) :].strip(), bare
    if payment := _PAYMENT.search(text):
        fields[Role.PAID], text = payment[1], text[: payment.start()]
    # A full stop after an initial or "Jr" belongs to the name.
    return re.sub(r"(?<=\w{3})\.$", "", text.strip(_EDGES)), fields


def _pair_and_remarks(text: str, named: bool) -> Fields | None:
    """Finds the players; what is before them is the name, and what is after is notes."""
    bracketed = _BRACKETED_END.fullmatch(text)
    # "Ana (Tita) e Rui (Ruca)" are nicknames.
    if bracketed and "(" not in bracketed[1]:
        parts = [*names.DASH.split(bracketed[1]), bracketed[2]]
    else:
        parts = names.DASH.split(text)
    if len(parts) == 1 and names.looks_like_team(text):
        parts = text.split(", ", 1)
    found = _find_players([part for part in parts if part])
    if found is None:
        return None
    before, players, after = found
    fields = {Role.PLAYER1: players[0], Role.PLAYER2: players[1]}
    if not named and not before and after and names.looks_like_team(after[0]):
        before, after = after[:1], after[1:]
    if before:
        name = " - ".join(before)
        if named or not _could_name_a_pair(name):
            return None
        fields[Role.NAME] = name
    return fields | {Role.NOTES: ", ".join(after)}


def _find_players(parts: list[str]) -> tuple[list[str], tuple[str, str], list[str]] | None:
    joined = [index for index, part in enumerate(parts) if names.ways_to_split(part)]
    if len(joined) > 1:  # "Copas e Paus - Ana e Rui"
        joined = [index for index in joined if names.starts_with_given_name(parts[index])]
        if len(joined) != 1:
            return None
    if joined:
        start, stop = joined[0], joined[0] + 1
        # "Rui Sousa e Silva - Ana Reis" has its second player beyond the dash.
        if any(map(names.starts_with_given_name, parts[stop:])):
            return None
    elif len(parts) == 2 or (len(parts) == 3 and not names.starts_with_given_name(parts[0])):
        start, stop = len(parts) - 2, len(parts)
    else:
        return None
    players = names.split_players(" - ".join(parts[start:stop]))
    return (parts[:start], players, parts[stop:]) if players else None
