"""Separates what a line says about a pair (paid, gone, a telephone, an emoji) from the names.

Each piece that is taken out is an *aside*, and may state a `Status`.
"""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache, lru_cache

from sueca_torneio.language.text import fold
from sueca_torneio.lists import names
from sueca_torneio.lists.vocabulary import LONGEST_LINE, opens_with, vocabulary, words


class Status(StrEnum):
    """What a phrase says. resources/lists/statuses.toml has the phrases of each."""

    PAID = auto()
    OWING = auto()
    GONE = auto()
    CANNOT = auto()
    CHANGE = auto()
    WAITING = auto()
    ALONE = auto()
    MAYBE = auto()
    CONFIRMED = auto()
    METHOD = auto()
    ASIDE = auto()
    ELSEWHERE = auto()


GAP = "\t"  # Stands where an aside was taken out.
EDGES = " \t\f\n,;:|/+&=*_<>!-–—"
EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64}){1,5}")
PHONE = re.compile(r"(?<!\w)(?<!\d/)(?:\(?\+ ?)?\d(?:\)?[ .-]?\d){8,14}(?!\w)|(?<=\d{9}/)\d{9}")
EMOJI = re.compile("[\u2190-\u2bff\U0001f000-\U0001faff\U000e0020-\U000e007f\ufe0f\u200d\u20e3‼ℹ]+")

_FILLER = vocabulary("words", "filler")
_PHRASES = {phrase: status for status in Status for phrase in vocabulary("statuses", status)}
_LONGEST_FIRST = sorted(filter(words, _PHRASES), key=len, reverse=True)
_SIGNS = "".join(phrase for phrase in _PHRASES if not words(phrase))
_PHRASE = re.compile(rf"\b(?:{'|'.join(_LONGEST_FIRST)})\b(?!['’]\w)|[{_SIGNS}]")
_BRACKET = re.compile(r"[(\[<]([^()\[\]<>]*)[)\]>]")
_MONEY = r"(?<![\w.,])\d{1,3}(?:[.,]\d\d?)? ?(?:€|eur(?:os?)?\b)|€ ?\d{1,3}(?:[.,]\d\d?)?"
_STRUCK = r"~+[^~]+~+|(?:.\u0336)+"
_LIFTED = re.compile(rf"{_STRUCK}|{EMAIL.pattern}|{PHONE.pattern}|{_MONEY}|{EMOJI.pattern}|\?+")


def phrases(text: str) -> Iterator[tuple[Status, int, int]]:
    """Yields each status that a text states, with the start and the end of its phrase."""
    for found in _PHRASE.finditer("".join(map(_folded, text[:LONGEST_LINE]))):
        yield _PHRASES[found[0]], found.start(), found.end()


@lru_cache(maxsize=16384)
def statuses(text: str) -> frozenset[Status]:
    """Returns the statuses that a text states."""
    return frozenset(status for status, _start, _end in phrases(text))


def opens_with_status(text: str) -> bool:
    """Whether a text has a status with no more than filler before it: "já pagou ao Zé"."""
    return any(_FILLER.issuperset(words(text[:start])) for _status, start, _end in phrases(text))


def is_explained(text: str) -> bool:
    """Whether a text has nothing but statuses, numbers and filler."""
    rest = _PHRASE.sub(" ", fold(EMAIL.sub("", text[:LONGEST_LINE])))
    return all(word in _FILLER or word.isdigit() for word in words(rest))


def lift(text: str) -> tuple[str, list[str]]:
    """Takes out contacts, amounts, emoji, what is struck out, and brackets that hold a status."""
    asides: list[str] = []

    def take(found: re.Match[str]) -> str:
        asides.append(found[0])
        return GAP

    def take_bracket(found: re.Match[str]) -> str:
        inside = found[1].strip(EDGES)
        holds_names = names.looks_like_team(inside) or len(names.people_in(inside)) > 1
        if words(inside) and (not statuses(inside) or (holds_names and not is_explained(inside))):
            return found[0]
        asides.append(inside)
        return GAP

    return _BRACKET.sub(take_bracket, _LIFTED.sub(take, text)), asides


@lru_cache(maxsize=16384)
def trim(text: str) -> tuple[str, str, str]:
    """Parts a name from the words around it: "inscreve o", "Rui Mota", "já pagou"."""
    spans = [range(start, end) for _status, start, end in phrases(text)] if statuses(text) else []
    start, stop = None, len(text)
    for word in re.finditer(r"[^\W_][\w'’-]*", text):
        stated = any(word.start() in span for span in spans)
        talk = opens_with(word[0], names.TALK) and "-" not in word[0]
        if start is None:
            start = None if stated or talk else word.start()
        elif stated or (talk and (word[0].islower() or text[: word.start()].endswith(". "))):
            stop = word.start()
            break
    if start is None:
        return text, "", ""
    if not (statuses(text[:start]) or names.starts_with_given_name(text[start:])):
        start = 0  # "O Gordo" keeps his article, and "A. Silva" his initial.
    elif re.fullmatch(r"\W*(\w\. ?)?", text[:start]):
        start = 0
    # A full stop after an initial or "Jr" belongs to the name.
    name = re.sub(r"(?<=\w{3})\.+$| [ey]$", "", text[start:stop].strip(EDGES + "("))
    return text[:start].strip(EDGES), " ".join(name.split()), text[stop:].strip(EDGES)


@cache
def _folded(letter: str) -> str:
    """Folds a letter to exactly one, so that a place in the text stays where it was."""
    return fold(letter)[:1] or letter
