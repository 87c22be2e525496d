"""Makes a grid of free text, such as a chat: one row for the lines that belong together."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from sueca_torneio.lists import about, names, readings
from sueca_torneio.lists.grid import PLAYER_ROLES, Grid, Omission, Role, Row, heading
from sueca_torneio.lists.names import Likeness, likeness
from sueca_torneio.lists.spreadsheet.headings import is_plain_heading, role_of
from sueca_torneio.lists.values import cell_text
from sueca_torneio.lists.vocabulary import LONGEST_LINE, words

_DAY, _HOUR = r"\d{1,4}[-/.]\d{1,2}(?:[-/.]\d{2,4})?", r"\d{1,2}:\d\d(?::\d\d)?"
_HALF = r"(?: ?[ap]\.? ?m\.?| d[ae] \w+)?"
_WHEN = rf"(?:{_DAY},? (?:às )?{_HOUR}{_HALF}|{_HOUR}{_HALF}(?:, {_DAY})?)"
# WhatsApp's, on an iPhone or the web and on Android. A notice has no sender.
_STAMP = re.compile(rf"(?i)(?:\[{_WHEN}\]|(?={_DAY}){_WHEN} -) (?:([^:]{{1,60}}):(?: |$))?")
_BULLET = re.compile(
    r"(?i)(?:(?:\d\ufe0f?\u20e3)+|🔟|[a-z]\)|(?:#|n\.?º ?)\d{1,4}\b[.:]?|\(\d{1,4}\)|[-–—*•·>+]+"
    r"|\d{1,4}(?:\.?[ºª°](?! ?torne)[.)]?|\.(?![ºª\d])|\)| ?[-–—:](?!\d)|$))(?: ?[-–—] )? ?"
)
_BARE_NUMBER = re.compile(r"^(\d{1,4}) (?!\d)")
_EMPHASIS = re.compile(r'(?<!\w)([*_]{1,2})(?=\S)(.{1,200}?)(?<=\S)\1(?!\w)|^"([^"]+)"$')
_OPENING_SIGNS = re.compile(rf"^(?:(?!🔟){about.EMOJI.pattern}+ ?|~)*+")
_LEGEND = re.compile(rf"({about.EMOJI.pattern})[ =:–-]*(\w[\w ]*)")
# Each line is given a letter by `_kind`, and a space stands for a break between two lines.
_RECORD = re.compile(
    r"od*(?:td*o|o?d*t?)d*"
    r"|(?:td*(?:P|[oO]d*[oO]?)|T(?:P(?!d*P)|Od*O(?!d*O))|Bd*O|[PNW])d*(?:s(?![PN])d*)?|\S"
)


def opens_like_message(text: str) -> bool:
    """Whether a line starts with a chat's time stamp, a number, a bullet or a label."""
    bullet = _BULLET.match(text)
    labelled = _labelled(text)[0] is not Role.UNUSED
    return bool(labelled or _STAMP.match(text) or (bullet and text[bullet.end() :][:1].isalnum()))


def message_grid(source: Sequence[Row]) -> Grid:
    """Makes a grid of lines of free text, each given as a row of one cell."""
    texts = {row.line: cell_text(row.text) for row in source if row.text}
    bare = [int(found[1]) for text in texts.values() if (found := _BARE_NUMBER.match(text))]
    # Unless the lines count up, "4 Ases" is a name.
    if (1, 2) in pairwise(bare) or len(bare) > max(1, len(texts) / 2):
        texts = {line: _BARE_NUMBER.sub(r"\1) ", text) for line, text in texts.items()}
    records = list(_records(_with_legend([*map(_undecorated, texts, texts.values())])))
    used = {Role.BOTH_PLAYERS}.union(*(fields for _row, fields in records))
    roles = tuple(role for role in Role if role in used)
    rows = (replace(row, cells=tuple(found.get(r, "") for r in roles)) for row, found in records)
    return Grid(tuple(rows), roles, tuple(map(heading, roles)))


def _undecorated(line: int, text: str) -> Row:
    """Takes off a line's time stamp, bullet and bold type, noting which it had."""
    sender, omitted = "", None
    if stamp := _STAMP.match(text):
        text, sender = text[stamp.end() :], stamp[1] or ""
        omitted = None if sender and not text.startswith("<") else Omission.TEXT
    text = _EMPHASIS.sub(lambda found: found[2] or found[3], text[: 2 * LONGEST_LINE])
    start = len(text) - len(_OPENING_SIGNS.sub("", text))
    if bullet := _BULLET.match(text, start):
        text = text[:start] + text[bullet.end() :]
    number = int(re.sub(r"\D", "", bullet[0]) or 0) if bullet else 0
    return Row(line, (text.strip(),), omitted, bool(bullet), number, sender)


def _with_legend(lines: Sequence[Row]) -> Iterator[Row]:
    """Writes out the emoji whose meaning the list gives, as in "✅ = pago"."""
    legend, keys = dict[int, str](), set[int]()
    for row in lines:
        for signs, meaning in (
            _LEGEND.findall(row.text) if "=" in row.text or not row.sender else ()
        ):
            stated = about.statuses(meaning) and about.is_explained(meaning)
            if stated and not names.people_in(row.text):
                legend[ord(signs[0])] = f" ({meaning.strip()}) "
                keys.add(row.line)
    for row in lines:
        text = " ".join(row.text.translate(legend).split())
        yield row if row.line in keys or text == row.text else replace(row, cells=(text,))


def _records(lines: Iterator[Row]) -> Iterator[tuple[Row, dict[Role, str]]]:
    """Groups the lines: a pair's name, its players and its details may each have their own."""
    shape, rows = "", list[Row]()
    for row in (part for line in lines for part in _answers_apart(line) if words(part.text)):
        kind, last = _kind(row), rows[-1] if rows else row
        opens = row.sender or (kind == "P" and row.listed and (row.number or not last.listed))
        shape += f" {kind}" if opens or row.line > last.line + 1 else kind
        rows += [row] * (len(shape) - len(rows))
    # Where most pairs have a name above them, "Copos e Copas" is one too.
    if 2 * len(re.findall("[TWO]P(?!P)", shape)) > max(2, shape.count("P")):
        shape = re.sub("[WO](?=P(?!P))", "T", shape)
    shape = re.sub("(?<=T)W(?![PW])", "P", shape)
    # And where names come two by two between empty lines, each two are a pair.
    if len(re.findall(r"(?<!\S)Od*Od*(?!\S)", shape)) > 1:
        shape = re.sub(r"(?<!\S)(?!TT)[OT](d*)[OT](?=d*(?!\S))", r"B\1O", shape)
    for found in _RECORD.finditer(shape):
        fields: dict[Role, str] = {}
        first = rows[found.start()]
        for kind, row in zip(found[0], rows[found.start() : found.end()], strict=True):
            role, text = _labelled(row.text) if found[0][1:] else (Role.UNUSED, row.text)
            if kind in "tT" and found[0][1:]:
                role, text = Role.NAME, readings.team_name(text)
            elif kind not in "ds" or role is Role.UNUSED:
                role = Role.BOTH_PLAYERS
            fields[role] = f"{fields.get(role, '')}\n{text}".strip()
        if names.is_known(fields.get(Role.NAME, "")) and fields[Role.NAME] in text:
            del fields[Role.NAME]  # It is who wrote the comment.
        yield replace(first, listed=first.listed or len(found[0]) > 1), fields


def _answers_apart(row: Row) -> list[Row]:
    """Gives a line each to answers that share one: "Equipa: Ases, Jogador 1: Ana, ..."."""
    parts = re.split(r" ?[,;|/–-] (?=[^:,;|/–-]{1,30}:)", row.text)
    if not parts[1:] or any(_labelled(part)[0] is Role.UNUSED for part in parts):
        return [row]
    later = [Row(row.line, (part,), listed=False) for part in parts[1:]]
    return [replace(row, cells=(parts[0],)), *later]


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
    best = None if text.endswith(":") else next(iter(readings.pair_readings(text)), None)
    if row.omitted or (role in (Role.BOTH_PLAYERS, Role.RESERVE) and not text):
        return "x"
    if best and (role is Role.BOTH_PLAYERS or max(map(likeness, best.players)) > Likeness.UNKNOWN):
        return "N" if best.name else "P"
    if role is not Role.UNUSED:
        return "t" if role is Role.NAME else "o" if role in PLAYER_ROLES else "d"
    if about.is_explained(text) and not text.endswith(":") and not row.sender:
        if about.PHONE.search(text) or about.EMAIL.search(text):
            return "d"
        if about.says_paid(text) is not None:
            return "s"
    lone, team = readings.lone_reading(text), names.looks_like_team(text)
    if likeness(lone.players[0]) > Likeness.UNKNOWN and not (lone.chatty or team):
        return "x" if about.Status.ALONE in about.statuses(text) else "O"
    no_name = names.looks_like_title, names.looks_like_talk, is_plain_heading
    if any(test(text) for test in no_name) or not readings.team_name(text):
        return "x"
    return "T" if team else "W" if best else "x" if about.statuses(text) else "T"
