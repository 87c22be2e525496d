"""What is said of a call to a table, at the desk and on the phones."""

from collections.abc import Sequence

from sueca_torneio.game.plays import SIDES
from sueca_torneio.language import _, ngettext
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.pace.calls import TableCall, call_of
from sueca_torneio.tournament.pace.clocks import Clocks
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names


def call_line(snapshot: Snapshot, state: MatchState) -> str:
    """Says whom to call, as in "Table 3: Os Ases × Trunfo Seco"."""
    titles = " × ".join(names.side_title(snapshot, state, side) for side in SIDES)
    return f"{names.table_label(state.table)}: {titles}"


def call_lines(snapshot: Snapshot, calls: Sequence[TableCall], most: int) -> list[str]:
    """Returns the first `most` calls, the last of which says how many more there are."""
    lines = [call_line(snapshot, call.state) for call in calls[:most]]
    if more := len(calls) - len(lines):
        others = ngettext("and {count} more table", "and {count} more tables", more)
        lines[-1] = names.dotted(lines[-1], others.format(count=more))
    return lines


def call_note(clocks: Clocks, state: MatchState) -> str:
    """Says when a match was called and how long its pairs have; nothing once that is old news."""
    call = call_of(clocks, state)
    if call is None or not call.fresh:
        return ""
    sentence = _("Called at {time}.")
    if call.tolerance_ends > call.time:
        sentence = _("Called at {time}. The tolerance ends at {limit}.")
    return sentence.format(time=f"{call.time:%H:%M}", limit=f"{call.tolerance_ends:%H:%M}")
