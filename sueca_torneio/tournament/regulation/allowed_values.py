"""The kinds of value that a regulation's keys take: how each is read, and how it is described."""

import datetime as dt
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Protocol

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import choices, clean
from sueca_torneio.tournament.regulation.settings import CRITERIA, Criterion, Measure

_LONGEST_QUOTATION = 60


class Allowed(Protocol):
    """The values that a key may have."""

    def read(self, value: object, key: str) -> Any:
        """Returns the value as the regulation holds it. Refuses one that `key` cannot have."""


def quoted(value: object) -> str:
    """Returns a value much as it was typed, short enough for a sentence."""
    try:
        return shortened(json.dumps(value, ensure_ascii=False, default=str))
    except (ValueError, RecursionError):
        return "…"


def shortened(text: str) -> str:
    """Returns `text` on one line, cut to the length of a quotation."""
    text = clean(text)
    return text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION] + "…"


def bad_value(key: str, value: object, allowed: str) -> Refusal:
    """Returns the refusal that names a key, its value, and what is `allowed`."""
    return Refusal(
        _("In the regulation, {key} cannot be {value}: use {allowed}.").format(
            key=key, value=quoted(value), allowed=allowed
        )
    )


@dataclass(frozen=True, slots=True)
class Number:
    """A whole number in a range."""

    least: int
    most: int
    if_left_out: int | None = None  # for a key whose default is None: what that usually comes to

    def holds(self, value: object) -> bool:
        """Whether `value` is such a number. True and false are not."""
        return type(value) is int and self.least <= value <= self.most

    def describe(self) -> str:
        """Returns the range in words."""
        return _("a whole number from {least} to {most}").format(least=self.least, most=self.most)

    def read(self, value: object, key: str) -> object:
        """Returns the number, or refuses."""
        if not self.holds(value):
            raise bad_value(key, value, self.describe())
        return value


@dataclass(frozen=True, slots=True)
class Flag:
    """True or false."""

    def read(self, value: object, key: str) -> bool:
        """Returns the flag, or refuses."""
        if not isinstance(value, bool):
            raise bad_value(key, value, choices(["true", "false"]))
        return value


@dataclass(frozen=True, slots=True)
class Text:
    """A line of text."""

    longest: int

    def read(self, value: object, key: str) -> str:
        """Returns the text cleaned, or refuses."""
        if not isinstance(value, str) or len(clean(value)) > self.longest:
            allowed = _("text in quotation marks, of up to {longest} characters")
            raise bad_value(key, value, allowed.format(longest=self.longest))
        return clean(value)


@dataclass(frozen=True, slots=True)
class Hour:
    """A time of day, or nothing."""

    def read(self, value: object, key: str) -> str:
        """Returns the time as in "01:30", or an empty text; or refuses."""
        text = f"{value:%H:%M}" if isinstance(value, dt.time) else value
        found = isinstance(text, str) and re.fullmatch(
            r"([01]?[0-9]|2[0-4])[:h]([0-5][0-9])|", text
        )
        if not found:
            raise bad_value(key, value, _('a time of day in quotation marks, as in "01:30"'))
        return f"{int(found[1]) % 24:02}:{found[2]}" if text else ""


@dataclass(frozen=True, slots=True)
class Choice:
    """One of some words, or perhaps a number in their place."""

    options: Iterable[str]
    or_number: Number | None = None

    def read(self, value: object, key: str) -> object:
        """Returns the option or the number, or refuses."""
        for option in self.options:
            if option == value:
                return option
        if self.or_number and self.or_number.holds(value):
            return value
        numbers = [self.or_number.describe()] if self.or_number else []
        raise bad_value(key, value, choices([*map(quoted, self.options), *numbers]))


@dataclass(frozen=True, slots=True)
class HandValues:
    """The marks for a plain hand, a double one and a bandeira."""

    each: Number

    def read(self, value: object, key: str) -> tuple[int, ...]:
        """Returns the three numbers, or refuses."""
        numbers = _numbers(value, self.each, 3)
        if not numbers or list(numbers) != sorted(numbers):
            allowed = _("three whole numbers from {least} to {most}, smallest first, as in {like}")
            raise bad_value(key, value, _with_range(allowed, self.each, "[1, 2, 4]"))
        return numbers


@dataclass(frozen=True, slots=True)
class Walkover:
    """The score of a walkover, or an empty list for the usual one."""

    each: Number

    def read(self, value: object, key: str) -> tuple[int, ...]:
        """Returns the two numbers or none, or refuses."""
        numbers = _numbers(value, self.each, 2)
        if value != [] and not (numbers and numbers[0] > numbers[1]):
            allowed = _(
                "[] or two whole numbers from {least} to {most}, larger first, as in {like}"
            )
            raise bad_value(key, value, _with_range(allowed, self.each, "[10, 0]"))
        return numbers


def _numbers(value: object, each: Number, count: int) -> tuple[int, ...]:
    if isinstance(value, list) and len(value) == count and all(map(each.holds, value)):
        return tuple(value)
    return ()


def _with_range(allowed: str, each: Number, example: str) -> str:
    return allowed.format(least=each.least, most=each.most, like=example)


@dataclass(frozen=True, slots=True)
class Order:
    """The measures that rank the pairs, in turn."""

    def read(self, value: object, key: str) -> tuple[Criterion, ...]:
        """Returns the criteria. Refuses an unknown one, and a `tied:` one in first place."""
        if not isinstance(value, list) or not 0 < len(value) <= len(CRITERIA):
            allowed = _("a list of 1 to {most} measures, as in {like}").format(
                most=len(CRITERIA), like='["wins", "score_diff"]'
            )
            raise bad_value(key, value, allowed)
        known = {str(criterion): criterion for criterion in CRITERIA}
        for name in value:
            if not isinstance(name, str) or name not in known:
                allowed = _("{measures}, with or without tied: in front")
                raise bad_value(key, name, allowed.format(measures=choices(map(quoted, Measure))))
        if known[value[0]].tied:
            raise Refusal(
                _(
                    "In the regulation, {key} cannot begin with {value}, which only separates "
                    "pairs that are already level: put another measure before it."
                ).format(key=key, value=quoted(value[0]))
            )
        return tuple(known[name] for name in value)


@dataclass(frozen=True, slots=True)
class Numbers:
    """A list of `fewest` to `most` whole numbers, perhaps in order."""

    each: Number
    fewest: int
    most: int
    example: str
    largest_first: bool = False

    def read(self, value: object, key: str) -> tuple[int, ...]:
        """Returns the numbers, or refuses."""
        if (
            isinstance(value, list)
            and self.fewest <= len(value) <= self.most
            and all(map(self.each.holds, value))
            and not (self.largest_first and value != sorted(value, reverse=True))
        ):
            return tuple(value)
        allowed = _("{count} whole numbers from {least} to {most}, as in {like}")
        if self.largest_first:
            allowed = _(
                "up to {count} whole numbers from {least} to {most}, largest first, as in {like}"
            )
        elif self.fewest < self.most:
            allowed = _("up to {count} whole numbers from {least} to {most}, as in {like}")
        limits = {"count": self.most, "least": self.each.least, "most": self.each.most}
        raise bad_value(key, value, allowed.format(like=self.example, **limits))
