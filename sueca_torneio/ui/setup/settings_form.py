"""A form for one section of the regulation: the usual settings first, and the rest folded away."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QWidget

from sueca_torneio.tournament.regulation import allowed_values as allowed
from sueca_torneio.tournament.regulation.allowed_values import Numbers
from sueca_torneio.tournament.regulation.keys import Blocks, Section
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.layout import column
from sueca_torneio.ui.kit.panels import Collapsible
from sueca_torneio.ui.setup import controls
from sueca_torneio.ui.setup.tiers import tiers_control
from sueca_torneio.views.format_words import Setting

_CAPTIONS = 195


class SettingsForm(QWidget):
    """A form that keeps no values: it shows what it is given, and calls `edit` on a change."""

    def __init__(
        self, section: Section, settings: Sequence[Setting], edit: Callable[[str, Any], object]
    ) -> None:
        super().__init__()
        self._edit = edit
        self._showing = False
        self._rows: dict[str, tuple[Form, controls.Control]] = {}
        usual, self._rare = (Form(caption_width=_CAPTIONS) for _part in range(2))
        for setting in settings:
            limits = section.keys[setting.key]
            control = _control(setting, limits)
            form = self._rare if setting.rare else usual
            caption = "" if isinstance(limits, allowed.Flag) else setting.caption
            form.add(caption, control.widget, hint=setting.hint)
            self._rows[setting.key] = form, control
            for signal in control.signals:
                signal.connect(partial(self._changed, setting.key))
        self._folded = Collapsible(self._rare)
        self.setLayout(column(usual, self._folded))

    def show_values(
        self, values: object, hidden: Collection[str] = (), locked: Collection[str] = ()
    ) -> None:
        """Shows the attributes of `values`, hiding some keys and disabling others."""
        self._showing = True
        for key, (form, control) in self._rows.items():
            if hasattr(values, key) and control.read() != getattr(values, key):
                control.write(getattr(values, key))
            form.show_row(control.widget, key not in hidden)
            control.widget.setEnabled(key not in locked)
        rare = {key for key, (form, _control) in self._rows.items() if form is self._rare}
        self._folded.setVisible(not rare.issubset(hidden))
        self._showing = False

    def set_caption(self, key: str, caption: str) -> None:
        """Changes what a setting is called. A checkbox keeps its own words."""
        form, control = self._rows[key]
        if not isinstance(control.widget, QCheckBox):
            form.set_caption(control.widget, caption)

    def _changed(self, key: str, *_sent: object) -> None:
        if not self._showing:
            self._edit(key, self._rows[key][1].read())


def _control(setting: Setting, limits: allowed.Allowed) -> controls.Control:
    match limits:
        case Blocks():
            return tiers_control()
        case allowed.Number() if not setting.options:
            return controls.number(limits, setting.blank)
        case allowed.Flag():
            return controls.flag(setting.caption)
        case allowed.Text():
            return controls.text(limits, setting)
        case allowed.Choice(or_number=allowed.Number() as amounts):
            return controls.choice_or_number(setting.caption, setting.options, amounts)
        case allowed.Hour():
            return controls.hour(setting.blank)
        case allowed.HandValues():
            return controls.hand_values(limits)
        case Numbers() if setting.options:
            return controls.captioned_numbers(setting.options.values(), limits.each)
        case Numbers():
            return controls.number_list(setting.blank)
        case allowed.Walkover():
            return controls.walkover(limits)
    return controls.choice(setting.options)
