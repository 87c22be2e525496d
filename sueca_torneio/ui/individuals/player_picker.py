"""The field that finds a player, and the history's filter that is made of it."""

from functools import partial

from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import _
from sueca_torneio.ledger.history import HistoryFilter
from sueca_torneio.ui.history.screen import FilterFields
from sueca_torneio.ui.individuals.session import IndividualsSession
from sueca_torneio.ui.kit.fields import number_field
from sueca_torneio.ui.kit.layout import row
from sueca_torneio.ui.kit.picker import Picker
from sueca_torneio.ui.kit.text import label
from sueca_torneio.views.individuals.names import player_label
from sueca_torneio.views.individuals.players import find_players

_LAST_MATCH = 999_999


class PlayerPicker(Picker[int]):
    """A field that chooses a player by number, name or club."""

    def __init__(self, snapshot: IndividualsSnapshot, chosen: int | None = None) -> None:
        super().__init__(_("Number or name"), _("Choose a player: type their number or name."))
        self.set_players(snapshot)
        self.set_value(chosen)

    def set_players(self, snapshot: IndividualsSnapshot) -> None:
        """Offers the event's players, keeping what is typed."""
        captions = {number: player_label(snapshot, number) for number in snapshot.players}
        self.set_choices(captions, partial(find_players, snapshot))


class MatchAndPlayerFields(FilterFields):
    """A match's number and a player, either of which may be left out."""

    def __init__(self, session: IndividualsSession) -> None:
        super().__init__()
        self._session, self._player = session, PlayerPicker(session.snapshot)
        self._match = number_field(0, 0, _LAST_MATCH, least_means=_("All"))
        self._match.setAccessibleName(_("Match"))
        player = label(_("Player")), (self._player, 1)
        self.setLayout(row(label(_("Match")), self._match, 6, *player))
        self._match.valueChanged.connect(self.changed)
        self._player.changed.connect(self.changed)

    def refresh(self) -> None:
        """Offers the present players."""
        self._player.set_players(self._session.snapshot)

    def wanted(self) -> HistoryFilter:
        """Returns a filter for the match and the player that are chosen."""
        return HistoryFilter(match=self._match.value() or None, pair=self._player.value())
