"""The kinds of value that a regulation's keys take: how each is read, and how it is described."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Protocol

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import choices, clean
from sueca_torneio.tournament.regulation.settings import CRITERIA, Criterion, Measure

_LONGEST_QUOTATION = 60


class Allowed(Protocol):
    def read(self, value: object, key: str) -> Any:
        """The value as the regulation holds it; refuses one that `key` cannot have."""


def quoted(value: object) -> str:
    """A value much as it was typed, short enough for a sentence."""
    try:
        return shortened(json.dumps(value, ensure_ascii=False, default=str))
    except (ValueError, RecursionError):
        return "…"


def shortened(text: str) -> str:
    text = clean(text)
    return text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION] + "…"


def bad_value(key: str, value: object, allowed: str) -> Refusal:
    return Refusal(
        _("In the regulation, {key} cannot be {value}: use {allowed}.").format(
            key=key, value=quoted(value), allowed=allowed
        )
    )


@dataclass(frozen=True, slots=True)
class Number:
    least: int
    most: int
    if_left_out: int | None = None  # for a key whose default is None: what that usually comes to

    def holds(self, value: object) -> bool:
        return type(value) is int and self.least <= value <= self.most

    def describe(self) -> str:
        return _("a whole number from {least} to {most}").format(least=self.least, most=self.most)

    def read(self, value: object, key: str) -> object:
        if not self.holds(value):
            raise bad_value(key, value, self.describe())
        return value


@dataclass(frozen=True, slots=True)
class Flag:
    def read(self, value: object, key: str) -> bool:
        if not isinstance(value, bool):
            raise bad_value(key, value, choices(["true", "false"]))
        return value


@dataclass(frozen=True, slots=True)
class Text:
    longest: int

    def read(self, value: object, key: str) -> str:
        if not isinstance(value, str) or len(clean(value)) > self.longest:
            allowed = _("text in quotation marks, of up to {longest} characters")
            raise bad_value(key, value, allowed.format(longest=self.longest))
        return clean(value)


@dataclass(frozen=True, slots=True)
class Choice:
    options: Iterable[str]
    or_number: Number | None = None

    def read(self, value: object, key: str) -> object:
        for option in self.options:
            if option == value:
                return option
        if self.or_number and self.or_number.holds(value):
            return value
        numbers = [self.or_number.describe()] if self.or_number else []
        raise bad_value(key, value, choices([*map(quoted, self.options), *numbers]))


@dataclass(frozen=True, slots=True)
class HandValues:
    each: Number

    def read(self, value: object, key: str) -> tuple[int, ...]:
        numbers = _numbers(value, self.each, 3)
        if not numbers or list(numbers) != sorted(numbers):
            allowed = _("three whole numbers from {least} to {most}, smallest first, as in {like}")
            raise bad_value(key, value, _with_range(allowed, self.each, "[1, 2, 4]"))
        return numbers


@dataclass(frozen=True, slots=True)
class Walkover:
    each: Number

    def read(self, value: object, key: str) -> tuple[int, ...]:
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
    def read(self, value: object, key: str) -> tuple[Criterion, ...]:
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
