"""What can still be changed to end sooner, and the time that each change saves."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from sueca_torneio.language import Refusal
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.advance import advance
from sueca_torneio.tournament.operations import shortening
from sueca_torneio.tournament.pace.clocks import Clocks
from sueca_torneio.tournament.pace.forecast import Forecast, forecast
from sueca_torneio.tournament.snapshot import Snapshot


class Remedy(StrEnum):
    """A way of ending sooner."""

    FLOW = "flow"
    SHORTER_MATCHES = "shorter-matches"
    ROUND_FEWER = "round-fewer"
    NO_THIRD_PLACE = "no-third-place"


OPERATIONS: dict[Remedy, Callable[[Snapshot], Change]] = {
    Remedy.FLOW: shortening.let_flow,
    Remedy.SHORTER_MATCHES: shortening.shorten_matches,
    Remedy.ROUND_FEWER: shortening.drop_a_round,
    Remedy.NO_THIRD_PLACE: shortening.drop_third_place,
}


@dataclass(frozen=True, slots=True)
class Saving:
    """A remedy that can still be applied, with the forecast that it would lead to."""

    remedy: Remedy
    minutes: int
    before: Snapshot
    after: Snapshot
    forecast: Forecast


def savings(clocks: Clocks) -> list[Saving]:
    """Lists the remedies that would save a minute or more, the greatest saving first."""
    as_it_is, found = forecast(clocks), []
    for remedy, operation in OPERATIONS.items():
        with suppress(Refusal):
            edits = operation(clocks.snapshot).edits
            after = advance(clocks.snapshot, edits, clocks.now).snapshot
            then = forecast(Clocks(after, clocks.now, clocks.tempo))
            if as_it_is and then:
                minutes = round((as_it_is.today_ends - then.today_ends).total_seconds() / 60)
                found.append(Saving(remedy, minutes, clocks.snapshot, after, then))
    return sorted((each for each in found if each.minutes > 0), key=lambda each: -each.minutes)
