"""Makes a grid of free text, such as a chat message: which lines are pairs, and which are talk."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sueca_torneio.lists import names
from sueca_torneio.lists.chat.message_lines import Fields, Line, read_line, strip_decoration
from sueca_torneio.lists.grid import Grid, Omission, Row
from sueca_torneio.lists.roles import Role, heading
from sueca_torneio.lists.spreadsheet.headings import is_plain_heading, role_of
from sueca_torneio.lists.values import cell_text

_ALWAYS = (Role.NAME, Role.PLAYER1, Role.PLAYER2)
_IF_FILLED = (Role.RESERVE, Role.CLUB, Role.PAID, Role.PHONE, Role.EMAIL, Role.NOTES)
_BARE_NUMBER = re.compile(r"\d{1,4} ")

# The line it starts on, what was read, and why it is not a pair if it is not.
_ParsedLine = tuple[int, Fields, Omission | None]


def message_grid(source: Sequence[Line]) -> Grid:
    """Makes a grid of free text, with a row for each pair and for each line passed over."""
    lines = [
        strip_decoration(Line(line.number, cell_text(line.text))) for line in source if line.text
    ]
    lines = _without_bare_numbers([line for line in lines if any(map(str.isalnum, line.text))])
    parsed = list(_parse_lines(lines))
    if any(line.stamped for line in lines):
        parsed = list(_marking_repeats(parsed))
    roles = _ALWAYS + tuple(
        role for role in _IF_FILLED if any(each[1].get(role) for each in parsed)
    )
    rows = (
        Row(number, tuple(fields.get(role, "") for role in roles), omitted)
        for number, fields, omitted in parsed
    )
    return Grid(tuple(rows), roles, tuple(map(heading, roles)))


def _without_bare_numbers(lines: list[Line]) -> list[Line]:
    """Drops numbering that has no punctuation. "4 Ases" is a name, unless most lines have one."""
    lines = [line for line in lines if not re.fullmatch(r"\d{1,4}", line.text)]
    numbers = [None if line.listed else _BARE_NUMBER.match(line.text) for line in lines]
    if sum(map(bool, numbers)) < max(2, len(lines) / 2):
        return lines
    return [
        replace(line, text=line.text[number.end() :], listed=True) if number else line
        for line, number in zip(lines, numbers, strict=True)
    ]


def _parse_lines(lines: Sequence[Line]) -> Iterator[_ParsedLine]:
    bulleted = sum(line.listed for line in lines) > 1
    index = 0
    while index < len(lines):
        line, following = lines[index], lines[index : index + 12]
        fields, taken = _labelled(following) or _block(following) or ({}, 0)
        if taken:
            yield line.number, fields, None
        else:
            yield _single(line, aside=(bulleted or index == 0) and len(lines) > 1)
        index += taken or 1


def _single(line: Line, aside: bool) -> _ParsedLine:
    """Reads a line by itself. `aside` says that it stands where a title or a remark might."""
    fields = read_line(line.text)
    first, second = fields[Role.PLAYER1], fields.get(Role.PLAYER2, "")
    whole = {Role.PLAYER1: line.text}
    people = names.starts_with_given_name(first) or names.starts_with_given_name(second)
    if line.notice:
        return line.number, whole, Omission.TEXT
    if names.looks_like_title(line.text) and not (people and second):
        return line.number, whole, None if line.listed and people else Omission.TEXT
    if line.listed or people:
        return line.number, fields, None
    if second and (Role.NAME in fields or names.is_capitalised(f"{first} {second}")):
        return line.number, fields, None
    if _may_hide_a_pair(line.text):
        return line.number, whole, None
    talk = names.looks_like_talk(line.text) or line.text.endswith((":", "?", "!"))
    heads = is_plain_heading(line.text) or not names.has_letters(line.text)
    if talk or heads or line.stamped or (aside and not second and Role.NAME not in fields):
        return line.number, whole, Omission.TEXT
    return line.number, whole if second else fields, None


def _may_hide_a_pair(text: str) -> bool:
    """Whether a sentence may name two players, as "Quero inscrever o Rui e a Ana" does."""
    return any(
        any(_is_name_word(word) for word in second.split()[:2])
        and (_is_name_word(first.split()[-1]) and not names.looks_like_talk(first.split()[-1]))
        for first, second in names.ways_to_split(text)
    )


def _is_name_word(word: str) -> bool:
    return word[0].isupper() or names.starts_with_given_name(word)


def _labelled(lines: Sequence[Line]) -> tuple[Fields, int] | None:
    """Reads a form's answer: "Equipa: …", "Jogador 1: …" and "Jogador 2: …", a line each."""
    fields: Fields = {}
    taken = 0
    for line in lines:
        label, colon, value = (part.strip() for part in line.text.partition(":"))
        role = role_of(label) if colon and is_plain_heading(label) else Role.UNUSED
        if role is Role.ONE_PLAYER:
            role = Role.PLAYER2 if Role.PLAYER1 in fields else Role.PLAYER1
        if role is Role.BOTH_PLAYERS and Role.PLAYER1 not in fields:
            fields |= zip(_ALWAYS[1:], names.split_players(value) or (value, ""), strict=True)
        elif role in (Role.PHONE, Role.EMAIL) and role in fields:
            fields[role] += f", {value}"
        elif role in _ALWAYS + _IF_FILLED and role not in fields:
            fields[role] = value
        else:
            break
        taken += 1
    return (fields, taken) if taken > 1 and fields.get(Role.PLAYER1) else None


def _block(lines: Sequence[Line]) -> tuple[Fields, int] | None:
    """Reads a pair's name on a line of its own, with its players on the next line or two."""
    top, *below = lines
    name = top.text.removesuffix(":").strip()
    if (
        not below
        or ":" in name
        or names.looks_like_title(name)
        or names.looks_like_talk(name)
        or is_plain_heading(name)
        or names.starts_with_given_name(name)
        or (names.ways_to_split(name) and name == top.text)
    ):
        return None
    under = [line for gap, line in enumerate(below[:3], 1) if line.number == top.number + gap]
    pairs = [_is_bare_pair(line) for line in under[:2]]
    # More pairs below make it a heading, such as a parish's; so does a list that starts below it.
    heads_a_list = bool(under) and under[0].listed and not top.listed
    if pairs in ([True], [True, False]) and not heads_a_list:
        named_below = len(under) > 1 and Role.PLAYER2 in read_line(under[1].text)
        if not named_below or names.looks_like_team(name):
            return read_line(under[0].text) | {Role.NAME: name}, 2
    if [_is_one_person(line.text) for line in under] in ([True, True], [True, True, False]):
        return {Role.NAME: name, Role.PLAYER1: under[0].text, Role.PLAYER2: under[1].text}, 3
    return None


def _is_bare_pair(line: Line) -> bool:
    fields = read_line(line.text)
    return Role.PLAYER2 in fields and Role.NAME not in fields


def _is_one_person(text: str) -> bool:
    return (
        names.starts_with_given_name(text)
        and names.could_be_person(text)
        and not names.split_players(text)
    )


def _marking_repeats(parsed: Sequence[_ParsedLine]) -> Iterator[_ParsedLine]:
    seen: set[tuple[str, ...]] = set()
    for number, fields, omitted in parsed:
        said = tuple(fields.get(role, "") for role in _ALWAYS + _IF_FILLED)
        yield number, fields, omitted or (Omission.REPEAT if said in seen else None)
        seen.add(said)
