"""Lists the ways to read a line as two players, each with the weight of its evidence."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from sueca_torneio.lists import names
from sueca_torneio.lists.grid import Reading
from sueca_torneio.lists.names import Likeness, likeness
from sueca_torneio.lists.spreadsheet.headings import is_plain_heading
from sueca_torneio.lists.statuses import (
    EDGES,
    Status,
    is_explained,
    lift,
    opens_with_status,
    statuses,
    trim,
)
from sueca_torneio.lists.vocabulary import LONGEST_LINE, words

BRACKET = "\f"  # Parts two pieces of a line, and never joins two players.

_AND = r"(?<!\S)(?:e|y|and|com|con|with)(?!\S)"
_STROKE = r"(?<!\S)c/|[/+&;|\\\n]"
_SEPARATOR = re.compile(rf"(?: ?(?:{_AND}|{_STROKE}|[,:=!\t\f–—]|(?<=\s)-+|-+(?=\s)))+ ?", re.I)
# What a run of separators counts as, and how strongly that joins two players.
_KINDS = {":": "[:\f!]", "/": _STROKE, "e": _AND, ",": ",", "-": ""}
_JOINS = {"/": 3, "e": 2, ",": 1, "-": 0}
_INNER_AND = re.compile(rf"(?:{_AND}|{_STROKE}) ?(.*)", re.IGNORECASE)
_ONE_BRACKET = re.compile(r"([^()\[\]]*)[(\[]([^()\[\]]*)[)\]]([^()\[\]:]*)")
_QUOTED = re.compile(r'["“«]([^"“”«»]+)["”»]')
_NUMBERED_TEAM = re.compile(
    r"^(?:equip[aeo]|dupla|par|pareja|team) ?(?:n\W?º ?)?\d+\W+(?=\w)", re.I
)
_MOST_SEPARATORS = 14


@lru_cache(maxsize=16384)
def pair_readings(text: str) -> tuple[Reading, ...]:
    """Reads a line once for each place at which it might pass from one player to the other.

    The likeliest comes first.
    """
    if len(text) > LONGEST_LINE:
        return ()
    rest, asides = _prepared(text)
    cuts = [(cut, _kind(cut[0])) for cut in _SEPARATOR.finditer(rest)]
    partings = [cut for cut, kind in cuts if kind != "e"]
    found = []
    for cut, kind in cuts if len(cuts) <= _MOST_SEPARATORS else ():
        left = next((each for each in reversed(partings) if each.end() <= cut.start()), None)
        right = next((each for each in partings if each.start() >= cut.end()), None)
        start, stop = left.end() if left else 0, right.start() if right else len(rest)
        reading = _of_players([rest[start : cut.start()], rest[cut.end() : stop]], kind, asides)
        if kind in _JOINS and Likeness.IMPOSSIBLE not in map(likeness, reading.players):
            reading = _with_opening(reading, rest[: left.start()], left[0]) if left else reading
            found.append(_with_ending(reading, rest[stop:]))
    return tuple(sorted(found, key=lambda reading: -reading.weight))


def lone_reading(text: str) -> Reading:
    """Reads a line as the one player that it most likely names, who may be nobody."""
    rest, asides = _prepared(text[:LONGEST_LINE])
    pieces = _SEPARATOR.split(rest)
    best = max(pieces, key=lambda piece: likeness(trim(piece)[1]))
    others = [piece for piece in pieces if piece is not best and not names.is_nobody(piece)]
    reading = _of_players([best], "", [*asides, *others])
    return replace(reading, chatty=reading.chatty or not all(map(_is_plain_aside, others)))


def column_reading(cells: Sequence[str]) -> Reading:
    """Reads players who have a cell each."""
    lifted = [lift(cell) for cell in cells]
    asides = [aside for _rest, taken in lifted for aside in taken]
    return _of_players([rest for rest, _taken in lifted], "columns", asides)


def team_name(text: str) -> str:
    """Cleans a pair's name of emoji, of quotation marks and of a number such as "Equipa 1 -"."""
    text = _NUMBERED_TEAM.sub("", " ".join(lift(text)[0].split())).strip(EDGES.replace("!", ""))
    return quoted[1] if (quoted := _QUOTED.fullmatch(text)) else text


def _prepared(text: str) -> tuple[str, list[str]]:
    """Lifts the asides, and parts off a bracket or a quotation unless it holds a nickname."""
    rest, asides = lift(text)
    rest = re.sub(" +", " ", rest).strip(EDGES)
    if (quoted := _QUOTED.search(rest)) and (
        names.looks_like_team(quoted[1])
        or (not quoted.start() and names.starts_with_given_name(rest[quoted.end() :]))
    ):
        rest = rest.replace(quoted[0], f"{BRACKET}{quoted[1]}{BRACKET}")
    if found := _ONE_BRACKET.fullmatch(rest):
        before, _inside, after = found.groups()
        closes = not re.match(r" ?[\w/+&,]", after) or opens_with_status(after)
        rest = BRACKET.join(found.groups()) if closes or not before else rest
    return rest.strip(EDGES), asides


def _kind(separator: str) -> str:
    return next(kind for kind, sign in _KINDS.items() if re.search(sign, separator, re.IGNORECASE))


def _is_plain_aside(text: str) -> bool:
    return is_explained(text) or opens_with_status(text)


def _of_players(texts: Sequence[str], joiner: str, asides: Sequence[str]) -> Reading:
    leads, players, tails = zip(*map(trim, texts), strict=True)
    around = [*filter(None, leads + tails)]
    inner = [found[1] for player in players if (found := _INNER_AND.search(player))]
    crowded = any(map(names.starts_with_given_name, inner))
    chatty = not all(map(is_explained, filter(None, leads))) or not all(
        map(_is_plain_aside, filter(None, tails))
    )
    weight = sum(map(likeness, players)) + _JOINS.get(joiner, 0) - 4 * crowded - 3 * chatty
    return Reading(players, "", (*asides, *around), joiner, weight, crowded, chatty)


def _with_opening(reading: Reading, text: str, separator: str) -> Reading:
    """Adds what stands before the players: the pair's name, a status, talk or somebody else."""
    if is_plain_heading(text) and not statuses(text):
        return reading
    if names.looks_like_talk(text) or (is_explained(text) and not re.search(r"\d", text)):
        chatty = reading.chatty or not is_explained(text)
        return replace(reading, asides=(text, *reading.asides), chatty=chatty)
    set_off = bool(re.search("[:\f–—-]", separator))
    person = names.starts_with_given_name(text)
    return replace(
        reading,
        name=team_name(text.replace(BRACKET, " ")),
        weight=reading.weight + 2 * (":" in separator) - 3 * (person and ":" not in separator),
        crowded=reading.crowded or (person and not set_off) or len(names.people_in(text)) > 1,
        chatty=reading.chatty or not (set_off or person or names.looks_like_team(text)),
    )


def _with_ending(reading: Reading, text: str) -> Reading:
    """Adds what stands after the players: the pair's name, notes or somebody else."""
    for piece in re.split(r"[\t\f,;|/]|\s[-–—]", text):
        label, _colon, value = (part.strip(EDGES) for part in piece.strip(EDGES).rpartition(":"))
        if not reading.name and names.looks_like_team(label or value) and not is_explained(value):
            reading = replace(reading, name=team_name(value))
        elif Status.WAITING not in statuses(piece) and names.starts_with_given_name(piece):
            reading = replace(reading, weight=reading.weight - 3, crowded=True)
        elif words(piece):
            reading = replace(reading, asides=(*reading.asides, piece.strip(EDGES)))
    return reading
