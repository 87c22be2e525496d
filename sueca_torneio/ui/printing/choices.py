"""The choices that go with a document. Only those that it has a use for are in sight."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from sueca_torneio.language import _
from sueca_torneio.reports.print_request import (
    KINDS,
    MOST_COPIES,
    PER_PAGE,
    Document,
    PrintOptions,
    PrintRequest,
    SheetStyle,
)
from sueca_torneio.tournament.limits import MAX_PAIRS
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.fields import Choice, number_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.preferences import preferences, remember
from sueca_torneio.views import names

_OF_MATCHES_DUE = (Document.ROUND, Document.SCORESHEETS, Document.TABLES)
_OF_ONE_STAGE = (Document.BLANK, Document.RULES_CARD)


def style_choice() -> Choice[SheetStyle]:
    """Like `per_page_choice`, it starts as it was last left."""
    options = (
        (SheetStyle.CROSS, _("Crosses")),
        (SheetStyle.COMB, _("Comb")),
        (SheetStyle.ROWS, _("A row for each hand")),
    )
    made = Choice(options, next((s for s in SheetStyle if s == preferences().sheet_style), None))
    made.changed.connect(lambda: remember(sheet_style=made.value().value))
    return made


def per_page_choice() -> Choice[int]:
    made = Choice(((count, str(count)) for count in PER_PAGE), preferences().sheets_per_page)
    made.changed.connect(lambda: remember(sheets_per_page=made.value()))
    return made


class Choices(Form):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__(stacked=True)
        self._stage = self._list(_("Stage"))
        self._group = self._list(_("Group"))
        self._round = self._list(_("Round"))
        self._pair = self._list(_("Pair"))
        self._match = self.add(_("Only match number"), number_field(0, 0, 999_999, least_means="–"))
        self._style = self.add(_("Score kept with"), style_choice())
        self._per_page = self.add(_("Sheets to a page"), per_page_choice())
        self._counts = {
            document: self.add(caption, number_field(0, 0, MAX_PAIRS, least_means=usual))
            for document, caption, usual in (
                (Document.TABLE_NUMBERS, _("Number of tables"), _("As in use")),
                (Document.BLANK_BRACKET, _("Number of pairs"), _("As entered")),
                (Document.DIPLOMAS, _("Down to place"), _("The podium")),
            )
        }
        self._copies = self.add(_("Copies"), number_field(1, 1, MOST_COPIES))
        self._asked = PrintOptions.NOTHING
        self._document: Document | None = None
        for choice in (self._style, self._per_page):
            choice.changed.connect(self.changed)
        for number in (self._match, self._copies, *self._counts.values()):
            number.valueChanged.connect(self.changed)

    def offer(self, snapshot: Snapshot, document: Document) -> None:
        """Fits the choices to the document and to the state of play."""
        blocked = self.blockSignals(True)
        if document is not self._document:
            self._start_afresh(document)
        self._asked = KINDS[document].asks
        self._offer_parts(snapshot, document)
        if PrintOptions.PAIR in self._asked:
            pairs = ((pair.id, names.pair_label(snapshot, pair.id)) for pair in snapshot.admitted)
            self._pair.set_options([(None, _("All pairs")), *pairs])
        regulation = snapshot.regulation
        if all(regulation.rules(plan).match.by_points for plan in regulation.stages):
            self._asked &= ~PrintOptions.STYLE
        fields: dict[PrintOptions, QWidget] = {
            PrintOptions.STAGE: self._stage,
            PrintOptions.GROUP: self._group,
            PrintOptions.ROUND: self._round,
            PrintOptions.PAIR: self._pair,
            PrintOptions.MATCH: self._match,
            PrintOptions.STYLE: self._style,
            PrintOptions.PER_PAGE: self._per_page,
            PrintOptions.COPIES: self._copies,
        }
        for ask, field in fields.items():
            if isinstance(field, QComboBox) and field.count() <= 2:
                self._asked &= ~ask
            self.show_row(field, ask in self._asked)
        for counted, field in self._counts.items():
            self.show_row(field, counted is document)
        self.blockSignals(blocked)

    def request(self, document: Document) -> PrintRequest:
        def chosen(ask: PrintOptions, value: int | None) -> int | None:
            return value if ask in self._asked else None

        count = self._counts.get(document)
        return PrintRequest(
            document,
            chosen(PrintOptions.STAGE, self._stage.value()),
            chosen(PrintOptions.ROUND, self._round.value()),
            chosen(PrintOptions.GROUP, self._group.value()),
            chosen(PrintOptions.MATCH, self._match.value() or None),
            chosen(PrintOptions.PAIR, self._pair.value()),
            self._style.value(),
            self._per_page.value(),
            chosen(PrintOptions.COPIES, self._copies.value()),
            (count.value() or None) if count else None,
        )

    def plain_order(self, document: Document, match: int | None = None) -> PrintRequest:
        """For what is due now, on the usual kind of sheet, whatever else is chosen."""
        style, per_page = self._style.value(), self._per_page.value()
        return PrintRequest(document, match=match, style=style, per_page=per_page)

    def _list(self, caption: str) -> Choice[int | None]:
        made: Choice[int | None] = Choice([(None, "")])
        made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        made.changed.connect(self.changed)
        return self.add(caption, made)

    def _start_afresh(self, document: Document) -> None:
        self._document = document
        for choice in (self._stage, self._group, self._round, self._pair):
            choice.set_value(None)
        self._match.setValue(0)
        to_a_page = {Document.BLANK: self._per_page.value(), Document.ENTRY_FORM: 2}
        self._copies.setValue({**to_a_page, Document.RENUNCIA_FORM: 2}.get(document, 1))

    def _offer_parts(self, snapshot: Snapshot, document: Document) -> None:
        due, single = document in _OF_MATCHES_DUE, document in _OF_ONE_STAGE
        count = len(snapshot.regulation.stages if single else snapshot.stages)
        stages = ((n, names.stage_title(snapshot, n)) for n in range(1, count + 1))
        usual = _("The one in play") if due or single else _("All stages")
        self._stage.set_options([(None, usual), *stages])
        groups: list[tuple[int, str]] = []
        rounds: list[tuple[int, str]] = []
        number = self._stage.value() or (count if due or count == 1 else None)
        if number and not single:
            stage = snapshot.stage(number)
            groups = [(group, names.group_title(stage, group)) for group in stage.groups]
            rounds = [(each, names.round_title(stage, each)) for each in stage.by_round]
        self._group.set_options([(None, _("All groups")), *groups])
        self._round.set_options(
            [(None, _("To be played now") if due else _("All rounds")), *rounds]
        )
