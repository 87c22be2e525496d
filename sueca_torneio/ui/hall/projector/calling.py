"""The calls that the projector puts over its slides: which are new, and how they are drawn."""

import datetime as dt
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sueca_torneio.language import _
from sueca_torneio.tournament.pace.calls import TableCall, call_of
from sueca_torneio.tournament.pace.clocks import Clocks
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.hall.projector.lettering import fill, write
from sueca_torneio.ui.kit.theme import Colour
from sueca_torneio.views.data_table import Align
from sueca_torneio.views.match.description import describe_match

MOST_SHOWN = 4  # more at once are a new round, which the list of who plays where shows better
SECONDS_SHOWN = 20

_Key = tuple[int, int | None, dt.datetime]


class CallBoard:
    """Notices new calls, and holds each for a while."""

    def __init__(self, clocks: Clocks) -> None:
        self._known = _fresh_calls(clocks)
        self._until: dict[_Key, float] = {}

    @property
    def shown(self) -> list[TableCall]:
        """The calls on show, the newest first."""
        return [self._known[key] for key in reversed(self._until)][:MOST_SHOWN]

    def notice(self, clocks: Clocks, seconds: float) -> int:
        """Takes in the calls as they stand, at `seconds`, and returns how many are new."""
        before, self._known = self._known, _fresh_calls(clocks)
        new = [key for key in self._known if key not in before]
        self._until = {key: end for key, end in self._until.items() if key in self._known}
        if len(new) <= MOST_SHOWN:
            self._until.update(dict.fromkeys(reversed(new), seconds + SECONDS_SHOWN))
        return len(new)

    def expire(self, seconds: float) -> None:
        """Takes down the calls whose time is up."""
        self._until = {key: end for key, end in self._until.items() if end > seconds}


def draw_calls(
    painter: QPainter, area: QRectF, snapshot: Snapshot, calls: Sequence[TableCall]
) -> None:
    """Paints each call as large as their number allows: its table, and then its two pairs."""
    height = area.height() / len(calls)
    for index, call in enumerate(calls):
        card = QRectF(area.left(), area.top() + index * height, area.width(), height - 12)
        size = min(0.38 * card.height(), 88)
        badge = QRectF(card.left(), card.top(), 3.6 * size, card.height())
        fill(painter, card, Colour.CARD, 12)
        fill(painter, badge, Colour.BRASS, 12)
        above, below = badge.translated(0, -0.85 * size), badge.translated(0, 0.3 * size)
        write(painter, above, _("Table"), 0.6 * size, Colour.DEEP, Align.CENTRE, bold=True)
        write(
            painter, below, str(call.state.table), 1.7 * size, Colour.DEEP, Align.CENTRE, bold=True
        )
        line = QRectF(
            badge.right() + 28,
            0,
            card.width() - badge.width() - 48,
            min(card.height() / 2, 1.5 * size),
        )
        line.moveBottom(card.center().y())
        for side in describe_match(snapshot, call.state).sides:
            write(painter, line, side.title, size, Colour.DEEP, bold=True)
            line.translate(0, line.height())


def _fresh_calls(clocks: Clocks) -> dict[_Key, TableCall]:
    calls = (call_of(clocks, state) for state in clocks.snapshot.due)
    return {
        (call.state.id, call.state.table, call.time): call for call in calls if call and call.fresh
    }
