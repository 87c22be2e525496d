"""The stages of a draft regulation: adding, ordering and removing them, and each one's settings."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from sueca_torneio.game.rules import MatchRules
from sueca_torneio.language import _
from sueca_torneio.tournament.heats import Heat
from sueca_torneio.tournament.operations.event import locked_keys
from sueca_torneio.tournament.regulation.keys import MATCH, MAX_STAGES, stage_section
from sueca_torneio.tournament.regulation.settings import Regulation
from sueca_torneio.tournament.regulation.stage_plan import StagePlan
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.buttons import button
from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.ui.kit.layout import STRETCH, Flow, column, row
from sueca_torneio.ui.kit.panels import Collapsible, Notice, card, separator
from sueca_torneio.ui.setup import drafting
from sueca_torneio.ui.setup.settings_form import SettingsForm
from sueca_torneio.ui.setup.tab_order import tab_through
from sueca_torneio.views.format_words import Setting, words_for
from sueca_torneio.views.names import numbered_stage
from sueca_torneio.views.regulation import labels

Stages = tuple[StagePlan, ...]


class StagesForm(QWidget):
    """Edits one stage at a time, and calls `restage` with all of them on a change."""

    def __init__(self, snapshot: Snapshot, restage: Callable[[Stages], object]) -> None:
        super().__init__()
        self._snapshot, self._restage = snapshot, restage
        self._draft = snapshot.regulation
        self._stage: Choice[int] = Choice()
        self._stage.setAccessibleName(_("Stage"))
        self._add = button(_("Add a stage"), self._add_stage, icon="add")
        self._earlier = button("", partial(self._move, -1), icon="up", tip=_("Play it earlier"))
        self._later = button("", partial(self._move, 1), icon="down", tip=_("Play it later"))
        self._remove = button("", self._remove_stage, icon="remove", tip=_("Remove this stage"))
        self._drawn = Notice()
        settings = labels.stage_settings(snapshot.regulation.words)
        self._form = SettingsForm(stage_section(), settings, self._edit)
        last_rounds = Setting(
            "final_rounds", _("How many last rounds"), hint=_("2 takes in the semi-finals.")
        )
        third = Setting("third_place_as_final", _("The match for third place too"))
        self._last_rounds = SettingsForm(stage_section(), [last_rounds, third], self._edit)
        titles = _("A different match in this stage"), _("A different match in its last rounds")
        self._own_matches = {
            "match": _OwnMatch(titles[0], "match", self._override),
            "final": _OwnMatch(titles[1], "final", self._override, self._last_rounds),
        }
        bar = Flow(self._stage, self._earlier, self._later, self._remove, self._add, gap=6)
        self.setLayout(
            column(bar, separator(), self._drawn, self._form, *self._own_matches.values())
        )
        self._stage.changed.connect(lambda: self.show_stages(self._draft))

    def show_stages(self, draft: Regulation) -> None:
        """Shows the chosen stage of `draft`, with what its draw locks disabled."""
        self._draft, count, drawn = draft, len(draft.stages), len(self._snapshot.stages)
        self._stage.set_options((n, numbered_stage(n + 1, p)) for n, p in enumerate(draft.stages))
        index, plan = self._stage.value(), self._plan()
        self._add.setEnabled(count < MAX_STAGES)
        self._earlier.setEnabled(index > drawn)
        self._later.setEnabled(drawn <= index < count - 1)
        self._remove.setEnabled(index >= drawn and count > 1)
        locked = _("This stage is drawn. To change its format, take its draw back.")
        self._drawn.say(locked if index < drawn else "", "lock")
        idle = drafting.idle_in_stage(draft.stages, index)
        if index or not (plan.separate_heats or self._snapshot.ledger.by_id(Heat)):
            idle.add("separate_heats")
        self._form.show_values(plan, idle, locked_keys(self._snapshot, index + 1))
        for setting in words_for(plan).settings():
            self._form.set_caption(setting.key, setting.caption)
        self._form.set_caption("qualify", words_for(plan).qualify_caption())
        self._last_rounds.show_values(plan, idle)
        for key, own in self._own_matches.items():
            own.show_match(draft.rules(plan, key == "final").match, bool(getattr(plan, key)))

    def _plan(self) -> StagePlan:
        return self._draft.stages[self._stage.value()]

    def _take(self, stages: list[StagePlan] | Stages, chosen: int) -> None:
        self._restage(tuple(stages))
        self._stage.set_value(chosen)

    def _edit(self, key: str, value: Any) -> None:
        stages, index = list(self._draft.stages), self._stage.value()
        stages[index] = drafting.with_stage_setting(stages[index], key, value)
        self._take(stages, index)

    def _override(self, which: str, key: str | None, value: Any) -> None:
        """Changes a key of the stage's own match; with no `key`, drops them all."""
        plan = self._plan()
        base = self._draft.rules(plan).match if which == "final" else self._draft.match
        own = drafting.overridden(base, getattr(plan, which), key, value) if key else ()
        self._edit(which, own)

    def _add_stage(self) -> None:
        self._take(drafting.with_another_stage(self._draft.stages), len(self._draft.stages))
        self._stage.setFocus()

    def _move(self, step: int) -> None:
        stages, index = list(self._draft.stages), self._stage.value()
        stages.insert(index + step, stages.pop(index))
        self._take(stages, index + step)

    def _remove_stage(self) -> None:
        stages, index = list(self._draft.stages), self._stage.value()
        del stages[index]
        if len(self._snapshot.stages) < index == len(stages):
            stages[-1] = stages[-1].sending_all_on()
        self._take(stages, max(index - 1, 0))
        self._stage.setFocus()


class _OwnMatch(QWidget):
    """The match as it would be played. Its form is built when it is first unfolded."""

    def __init__(
        self, title: str, which: str, edit: Callable[[str, str | None, Any], None], *above: QWidget
    ) -> None:
        super().__init__()
        self._edit = partial(edit, which)
        self._match = MatchRules()
        self._form: SettingsForm | None = None
        self._place = column()
        self._same = button(_("Reset"), lambda: self._edit(None, None))
        content = card(*above, self._place, row(self._same, STRETCH))
        content.installEventFilter(self)
        self._folded = Collapsible(content, title=title)
        self.setLayout(column(self._folded))

    def show_match(self, match: MatchRules, different: bool) -> None:
        self._match = match
        self._same.setEnabled(different)
        if different:
            self._folded.unfold()
        self._fill()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and self._form is None:
            self._form = SettingsForm(MATCH, labels.match_settings(), self._edit)
            self._place.addWidget(self._form)
            self._fill()
            tab_through(self._same.previousInFocusChain() or self._same, self._place)
        return False

    def _fill(self) -> None:
        if self._form:
            self._form.show_values(self._match, drafting.idle_in_match(self._match))
