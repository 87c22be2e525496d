"""A control for each kind of value in a regulation. All are read, set and watched alike."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.regulation import allowed_values as allowed
from sueca_torneio.ui.kit.buttons import button, checkbox
from sueca_torneio.ui.kit.fields import Choice, number_field, text_field
from sueca_torneio.ui.kit.layout import STRETCH, boxed, column, row
from sueca_torneio.ui.kit.text import label
from sueca_torneio.views.format_words import Setting
from sueca_torneio.views.regulation.words import capitalised


@dataclass(frozen=True, slots=True)
class Control:
    """A widget, with how to read it, set it, and hear that it changed."""

    widget: QWidget
    read: Callable[[], Any]
    write: Callable[[Any], object]
    signals: Sequence[SignalInstance]


def number(limits: allowed.Number, least_means: str = "") -> Control:
    """Makes a number field. For a key that may be left out, one below the range is None."""
    optional = limits.if_left_out is not None
    least = limits.least - optional
    field = number_field(least, least, limits.most, least_means=least_means)
    return Control(
        field,
        lambda: None if optional and field.value() == least else field.value(),
        lambda value: field.setValue(least if value is None else value),
        [field.valueChanged],
    )


def flag(text: str) -> Control:
    """Makes a checkbox."""
    box = checkbox(text)
    return Control(box, box.isChecked, box.setChecked, [box.toggled])


def text(limits: allowed.Text, setting: Setting) -> Control:
    """Makes a text field, with a button for the setting's suggestion if it has one."""
    field = text_field(placeholder=setting.blank, longest=limits.longest)
    if not setting.suggestion:
        return Control(field, field.text, field.setText, [field.textEdited])
    field.setAccessibleName(_("Word for {word}").format(word=setting.blank))
    fill = button(capitalised(setting.suggestion), lambda: field.setText(setting.suggestion))
    holder = boxed(row((field, 1), fill))
    return Control(holder, field.text, field.setText, [field.textChanged])


def hour(none_means: str) -> Control:
    """Makes a list of the half hours from the afternoon on, and any other that it is set to."""
    halves = [f"{half // 2 % 24:02}:{half % 2 * 30:02}" for half in range(34, 34 + 48)]
    field = Choice([("", none_means)])

    def write(value: str) -> None:
        hours = halves if value in ("", *halves) else [value, *halves]
        field.set_options([("", none_means), *((each, each) for each in hours)])
        field.set_value(value)

    write("")
    return Control(field, field.value, write, [field.changed])


def choice(options: Mapping[Any, str]) -> Control:
    """Makes a list to choose from, of values with their labels."""
    field = Choice(options.items())
    return Control(field, field.value, field.set_value, [field.changed])


def choice_or_number(name: str, options: Mapping[Any, str], limits: allowed.Number) -> Control:
    """Makes a list in which the option whose value is `int` asks for a number."""
    field = Choice(options.items())
    amount = number_field(1, limits.least, limits.most)
    field.setAccessibleName(name)
    amount.setAccessibleName(options[int])

    def write(value: object) -> None:
        if isinstance(value, int):
            amount.setValue(value)
        field.set_value(int if isinstance(value, int) else value)

    field.changed.connect(lambda: amount.setVisible(field.value() is int))
    holder = boxed(row((field, 1), amount))
    amount.hide()
    return Control(
        holder,
        lambda: amount.value() if field.value() is int else field.value(),
        write,
        [field.changed, amount.valueChanged],
    )


def hand_values(limits: allowed.HandValues) -> Control:
    """Makes the three fields for what a hand is worth."""
    return captioned_numbers((_("61 to 90"), _("91 or more"), _("Bandeira")), limits.each)


def number_list(placeholder: str) -> Control:
    """Makes a text field for any count of numbers, with anything between them."""
    field = text_field(placeholder=placeholder)
    return Control(
        field,
        lambda: tuple(map(int, re.findall(r"(?:(?<!\d)-)?\d+", field.text()))),
        lambda values: field.setText(", ".join(map(str, values))),
        [field.textEdited],
    )


def captioned_numbers(captions: Iterable[str], limits: allowed.Number) -> Control:
    """Makes a number field under each caption."""
    line, fields = row(), []
    for caption in captions:
        fields.append(number_field(limits.least, limits.least, limits.most))
        fields[-1].setAccessibleName(caption)
        line.addLayout(column(label(caption), fields[-1], gap=2))
    line.addStretch(1)

    def write(values: Sequence[int]) -> None:
        for field, value in zip(fields, values, strict=True):
            field.setValue(value)

    signals = [field.valueChanged for field in fields]
    return Control(boxed(line), lambda: tuple(field.value() for field in fields), write, signals)


def walkover(limits: allowed.Walkover) -> Control:
    """Makes the two fields for a walkover's score."""
    winner = number_field(0, 0, limits.each.most, least_means=_("the usual"))
    absent = number_field(0, 0, limits.each.most)
    winner.setAccessibleName(_("Score of the pair that is present"))
    absent.setAccessibleName(_("Score of the pair that is absent"))
    absent.setEnabled(False)
    winner.valueChanged.connect(lambda value: absent.setEnabled(value > 0))

    def write(values: Sequence[int]) -> None:
        for field, value in zip((winner, absent), values or (0, 0), strict=True):
            field.setValue(value)

    return Control(
        boxed(row(winner, label("–"), absent, STRETCH)),
        lambda: (winner.value(), absent.value()) if winner.value() else (),
        write,
        [winner.valueChanged, absent.valueChanged],
    )
