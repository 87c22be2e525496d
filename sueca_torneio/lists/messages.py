"""Makes a grid of free text, such as a chat: one row for the lines that belong together."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sueca_torneio.lists import names
from sueca_torneio.lists.grid import Grid, Omission, Row
from sueca_torneio.lists.names import Likeness, likeness
from sueca_torneio.lists.readings import lone_reading, pair_readings, team_name
from sueca_torneio.lists.roles import PLAYER_ROLES, Role, heading
from sueca_torneio.lists.spreadsheet.headings import is_plain_heading, role_of
from sueca_torneio.lists.statuses import EMAIL, EMOJI, PHONE, Status, is_explained, statuses
from sueca_torneio.lists.values import cell_text
from sueca_torneio.lists.vocabulary import LONGEST_LINE

_DAY, _HOUR = r"\d{1,4}[-/.]\d{1,2}(?:[-/.]\d{2,4})?", r"\d{1,2}:\d\d(?::\d\d)?"
_HALF = r"(?: ?[ap]\.? ?m\.?| d[ae] \w+)?"
_WHEN = rf"(?:{_DAY},? (?:às )?{_HOUR}{_HALF}|{_HOUR}{_HALF}(?:, {_DAY})?)"
# WhatsApp's, on an iPhone or the web and on Android. A notice has no sender.
_STAMP = re.compile(rf"(?:\[{_WHEN}\]|(?={_DAY}){_WHEN} -) (?:([^:]{{1,60}}):(?: |$))?", re.I)
_BULLET = re.compile(
    r"(?:(?:\d\ufe0f?\u20e3)+|🔟|[a-z]\)|(?:#|n\.?º ?)\d{1,4}\b[.:]?|\(\d{1,4}\)"
    r"|\d{1,4}(?:\.?[ºª°](?! ?torne)[.)]?|\.(?![ºª\d])|\)| ?[-–—](?!\d)|:(?!\d)|$)"
    r"|[-–—*•·>+]+)(?: ?[-–—] )? ?",
    re.IGNORECASE,
)
_EMPHASIS = re.compile(r"(?<!\w)([*_]{1,2})(?=\S)(.+?)(?<=\S)\1(?!\w)|^(\")([^\"]*)\"$")
_OPENING_SIGNS = re.compile(rf"(?:(?!🔟){EMOJI.pattern}+ ?|~)*+")
_BARE_NUMBER = re.compile(r"(\d{1,4}) ")
# Each line is given a letter by `_kind`, and a space stands for a break between lines.
_RECORD = re.compile(
    r"td*(?:P|[oO]d*[oO]?)d*(?:s(?![PN]))?|od*(?:td*o|o?d*t?)d*"
    r"|(?:T(?:P(?!d*P)|Od*O(?!d*O))|Bd*O|[PNW])d*(?:s(?![PN])d*)?|\S"
)


def opens_like_message(text: str) -> bool:
    """Whether a line starts with a chat's time stamp, a number or a bullet."""
    bullet = _BULLET.match(text)
    return bool(_STAMP.match(text) or (bullet and text[bullet.end() :][:1].isalnum()))


def message_grid(source: Sequence[Row]) -> Grid:
    """Makes a grid of lines of free text, each given as a row of one cell."""
    lines = [_undecorated(row) for row in source if row.text]
    numbers = [not row.listed and _BARE_NUMBER.match(row.text) for row in lines]
    if sum(map(bool, numbers)) >= max(2, len(lines) / 2):  # Otherwise "4 Ases" is a name.
        lines = [
            _undecorated(replace(row, cells=(row.text.replace(" ", ") ", 1),))) if number else row
            for row, number in zip(lines, numbers, strict=True)
        ]
    records = [(group[0][1], len(group), _fields(group)) for group in _records(lines)]
    used = {Role.BOTH_PLAYERS}.union(*(fields for _row, _size, fields in records))
    roles = tuple(role for role in Role if role in used)
    rows = (
        replace(
            row, cells=tuple(fields.get(role, "") for role in roles), listed=row.listed or size > 1
        )
        for row, size, fields in records
    )
    return Grid(tuple(rows), roles, tuple(map(heading, roles)))


def _undecorated(row: Row) -> Row:
    """Takes off a line's time stamp, bullet and bold type, noting which it had."""
    text, sender, omitted = cell_text(row.text), "", None
    if stamp := _STAMP.match(text):
        text, sender = text[stamp.end() :], stamp[1] or ""
        omitted = None if sender and not text.startswith("<") else Omission.TEXT
    if len(text) <= LONGEST_LINE:
        text = _EMPHASIS.sub(lambda found: found[2] or found[4], text)
    signs = _OPENING_SIGNS.match(text)
    start = signs.end() if signs else 0
    if bullet := _BULLET.match(text, start):
        text = text[:start] + text[bullet.end() :]
    restarts = bool(bullet and re.fullmatch(r"\D*0?1\D*", bullet[0]))
    return Row(row.line, (text.strip(),), omitted, bool(bullet), restarts, sender)


def _records(lines: Sequence[Row]) -> Iterator[list[tuple[str, Row]]]:
    """Groups the lines: a pair's name, its players and its details may each have their own."""
    kinds, places, previous = [], [], None
    for row in filter(lambda row: any(map(str.isalnum, row.text)), lines):
        kind = _kind(row)
        starts_list = kind == "P" and row.listed and previous and not previous.listed
        if previous and (row.sender or row.line > previous.line + 1 or starts_list):
            kinds.append(" ")
            places.append(row)
        kinds.append(kind)
        places.append(previous := row)
    shape = "".join(kinds)
    # Where most pairs have a name above them, "Copos e Copas" is one too.
    if 2 * len(re.findall("[TWO]P(?!P)", shape)) > max(2, shape.count("P")):
        shape = re.sub("[WO](?=P(?!P))", "T", shape)
    shape = re.sub("(?<=T)W(?![PW])", "P", shape)
    # And where names come two by two between empty lines, each two are a pair.
    couples, count = re.subn(r"(?<!\S)O(?=d*Od*(?!\S))", "B", shape)
    shape = couples if count > 1 else shape
    for found in _RECORD.finditer(shape):
        yield [(shape[index], places[index]) for index in range(*found.span())]


def _labelled(text: str) -> tuple[Role, str]:
    """Reads a form's answer, such as "Jogador 1: Ana". Any other line is UNUSED, and whole."""
    label, colon, value = text.partition(":")
    role = role_of(label) if colon and is_plain_heading(label) else Role.UNUSED
    return role, text if role is Role.UNUSED else value.strip()


def _kind(row: Row) -> str:
    """Says what a line is.

    P is a pair, N one with its name, and W one of unknown names. O is one player, T a pair's name,
    d a detail and s a payment; o and t have a label. x is anything else.
    """
    role, text = _labelled(row.text)
    said, best = statuses(text), next(iter(pair_readings(text)), None)
    if row.omitted or len(text) > LONGEST_LINE or (not text and role is not Role.NAME):
        return "d" if role not in (Role.UNUSED, Role.BOTH_PLAYERS, Role.RESERVE) else "x"
    if role not in (*PLAYER_ROLES, Role.NAME, Role.UNUSED):
        return "x" if role is Role.RESERVE and best else "d"
    known = best and max(map(likeness, best.players)) >= Likeness.SURNAME
    if best and (known or role is Role.BOTH_PLAYERS) and not text.endswith(":"):
        return "N" if best.name else "P"
    if role is not Role.UNUSED:
        return "t" if role is Role.NAME else "o"
    if is_explained(text) and not text.endswith(":") and not row.sender:
        if PHONE.search(text) or EMAIL.search(text):
            return "d"
        if said & {Status.PAID, Status.OWING}:
            return "s"
    lone = lone_reading(text)
    if likeness(lone.players[0]) >= Likeness.SURNAME and not (lone.chatty or Status.ALONE in said):
        return "O"
    if names.looks_like_title(text) or names.looks_like_talk(text) or is_plain_heading(text):
        return "x"
    if best and not names.looks_like_team(text) and not text.endswith(":"):
        return "W"
    return "x" if said and not names.looks_like_team(text) else "T"


def _fields(record: Sequence[tuple[str, Row]]) -> dict[Role, str]:
    if len(record) == 1:
        return {Role.BOTH_PLAYERS: record[0][1].text}
    fields: dict[Role, list[str]] = {}
    for kind, row in record:
        role, text = _labelled(row.text)
        if kind in "tT":
            role, text = Role.NAME, team_name(text)
        elif kind not in "ds" or role is Role.UNUSED:
            role = Role.BOTH_PLAYERS
        fields.setdefault(role, []).append(text)
    return {role: "\n".join(texts) for role, texts in fields.items()}
