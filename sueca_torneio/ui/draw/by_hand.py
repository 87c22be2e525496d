"""Changing a draft by hand: swapping two pairs, or typing in a draw made with papers in a hat."""

import re

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.draw import draft as drafts
from sueca_torneio.tournament.records import Draft, PairNumber
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.layout import row
from sueca_torneio.ui.kit.pair_picker import PairPicker
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.ui.kit.text import paragraph
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Column, DataTable, Row
from sueca_torneio.views.results.draws import place_title


class SwapDialog(Dialog):
    """Asks for two pairs of a draft, and leaves the changed one in `draft`."""

    def __init__(self, parent: QWidget, snapshot: Snapshot, draft: Draft) -> None:
        super().__init__(parent, _("Swap two pairs"), _("Swap"))
        self._snapshot, self.draft = snapshot, draft
        drawn = sorted(place.pair for place in drafts.places(draft, snapshot))
        pairs = [snapshot.pairs[number] for number in drawn]
        self._form = Form()
        self._one = self._form.add(_("This pair"), PairPicker(pairs))
        self._other = self._form.add(_("Changes places with"), PairPicker(pairs))
        self.add(
            paragraph(_("The swap is noted in the history and in the final report.")), self._form
        )

    def submit(self) -> None:
        """Swaps the two pairs."""
        with self._form.errors_under(self._one):
            one = self._one.required()
        with self._form.errors_under(self._other):
            self.draft = drafts.swap(self.draft, self._snapshot, one, self._other.required())


class HatDialog(Dialog):
    """Takes the pairs' numbers as they come out of a hat, and leaves the result in `draft`."""

    def __init__(self, parent: QWidget, snapshot: Snapshot, draft: Draft) -> None:
        super().__init__(
            parent, _("Type in a draw by hand"), _("Use this draw"), width=820, height=600
        )
        self._snapshot, self.draft = snapshot, draft
        stage = snapshot.after(draft.edits).stage(draft.draw.stage)
        self._places = [place_title(stage, place) for place in drafts.places(draft, snapshot)]
        self._typed = QPlainTextEdit(tabChangesFocus=True)
        self._typed.setAccessibleName(_("The pairs' numbers, as they come out"))
        self._filled = DataTableView(_("Places"))
        explanation = _(
            "Type the pairs' numbers as they come out of the hat, one on each line. "
            "Each takes the next place on the right."
        )
        self.add(paragraph(explanation), (row((self._typed, 1), (self._filled, 4)), 1))
        self._typed.textChanged.connect(self._show)
        self._show()

    def submit(self) -> None:
        """Puts the typed pairs in the draft's places. Refuses what is not a number."""
        order = []
        for word in self._words():
            if not (word.isdecimal() and len(word) < 9):
                raise Refusal(_("“{text}” is not a number; use digits.").format(text=word[:20]))
            order.append(PairNumber(int(word)))
        self.draft = drafts.type_in(self.draft, self._snapshot, order)

    def _words(self) -> list[str]:
        return re.findall(r"[^\s,;×x-]+", self._typed.toPlainText())

    def _show(self) -> None:
        typed = [
            names.pair_label(self._snapshot, int(word))
            if word.isdecimal() and len(word) < 9
            else "?"
            for word in self._words()[: len(self._places)]
        ]
        rows = tuple(
            Row((place, "".join(typed[index : index + 1])), index, strong=index == len(typed))
            for index, place in enumerate(self._places)
        )
        self._filled.show_table(
            DataTable("", (Column(_("Place")), Column(_("Pair"), grows=True)), rows)
        )
        self._filled.select(min(len(typed), len(rows) - 1))
