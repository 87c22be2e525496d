"""Narrowing a tournament's history to one match or one pair."""

from sueca_torneio.language import _
from sueca_torneio.ledger.history import HistoryFilter
from sueca_torneio.tournament.records import Match
from sueca_torneio.ui.history.screen import FilterFields
from sueca_torneio.ui.kit.fields import number_field
from sueca_torneio.ui.kit.layout import row
from sueca_torneio.ui.kit.pair_picker import PairPicker
from sueca_torneio.ui.kit.text import label
from sueca_torneio.ui.session import Session


class MatchAndPairFields(FilterFields):
    """A match's number and a pair, either of which may be left out."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._match, self._pair = number_field(0, 0, 0, least_means=_("All")), PairPicker()
        self._match.setAccessibleName(_("Match"))
        self.setLayout(row(label(_("Match")), self._match, 6, label(_("Pair")), (self._pair, 1)))
        self._match.valueChanged.connect(self.changed)
        self._pair.changed.connect(self.changed)

    def refresh(self) -> None:
        """Offers every match that was ever drawn, and the present pairs."""
        self._match.setMaximum(self._session.snapshot.ledger.new_id(Match) - 1)
        self._pair.set_pairs(self._session.snapshot.pairs.values())

    def wanted(self) -> HistoryFilter:
        """Returns a filter for the match and the pair that are chosen."""
        return HistoryFilter(match=self._match.value() or None, pair=self._pair.value())
