"""The commands about time: whom to call, when it will end, and how to end sooner."""

import datetime as dt
from typing import Any

from sueca_torneio.cli import console
from sueca_torneio.cli.declaring import Commands, Options, change
from sueca_torneio.desk.kinds import read_snapshot
from sueca_torneio.language import _
from sueca_torneio.system import clock
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.operations import calls
from sueca_torneio.tournament.pace.calls import table_calls
from sueca_torneio.tournament.pace.clocks import Clocks
from sueca_torneio.tournament.pace.forecast import Forecast, forecast
from sueca_torneio.tournament.pace.savings import OPERATIONS, Remedy, savings
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.table_allocation import queue
from sueca_torneio.views import names
from sueca_torneio.views.pace import forecast as words
from sueca_torneio.views.pace.calls import call_line


def declare(commands: Commands) -> None:
    """Adds the commands `calls`, `forecast` and `shorten`."""
    command = commands.add("calls", _calls, _("List the pairs to be called to their tables"))
    either = command.add_mutually_exclusive_group()
    either.add_argument("--dismiss", action="store_true", help=_("note that they have been called"))
    either.add_argument(
        "--again", action="store_true", help=_("call afresh all that have not begun")
    )
    command = commands.add("forecast", _forecast, _("Say when play should end"))
    command.add_argument("--json", action="store_true")
    command = commands.add("shorten", _shorten, _("Make one of the changes that end play sooner"))
    command.add_argument("remedy", choices=[remedy.value for remedy in Remedy])


def pace_json(clocks: Clocks) -> dict[str, Any]:
    """Returns the keys that `show --json` has for the queue and the calls."""
    return {
        "queue": [state.id for state in queue(clocks.snapshot)],
        "calls": [call.state.id for call in table_calls(clocks)],
    }


def times_json(snapshot: Snapshot, state: MatchState) -> dict[str, str | None]:
    """Returns when a match got its table, and when its result was recorded."""
    seating = snapshot.seatings.get(state.id)
    ended = state.entries[-1].time if state.entries and state.status is Status.FINISHED else None
    return {"called": _iso(seating.time if seating else None), "ended": _iso(ended)}


def _calls(options: Options) -> None:
    if options.again:
        change(options, lambda snapshot: calls.call_again(snapshot, clock.now()))
    snapshot = read_snapshot(options.file)
    states = [call.state for call in table_calls(Clocks(snapshot, clock.now()))]
    for line in [call_line(snapshot, each) for each in states] or [_("Nobody to call just now.")]:
        console.say(line)
    if options.dismiss:
        change(options, lambda now: calls.dismiss_calls(now, [state.id for state in states]))


def _forecast(options: Options) -> None:
    clocks = Clocks(read_snapshot(options.file), clock.now())
    ahead = forecast(clocks)
    if options.json:
        console.say_json({"forecast": ahead and _as_json(clocks, ahead)})
    elif ahead is None:
        console.say(_("There is no forecast while no match is being played."))
    else:
        for line in filter(
            None, (*words.endings(ahead), words.grounds(ahead), words.overrun(ahead))
        ):
            console.say(line)
        for saving in savings(clocks):
            console.say(f"{saving.remedy}: {names.dotted(words.offer(saving), words.gain(saving))}")


def _shorten(options: Options) -> None:
    change(options, OPERATIONS[Remedy(options.remedy)])


def _as_json(clocks: Clocks, ahead: Forecast) -> dict[str, Any]:
    return {
        "stage_ends": _iso(ahead.stage_ends),
        "ends": _iso(ahead.ends),
        "today_ends": _iso(ahead.today_ends),
        "closes": _iso(ahead.closes),
        "match_minutes": round(ahead.match_minutes),
        "timed_matches": ahead.timed_matches,
        "savings": [{"remedy": each.remedy, "minutes": each.minutes} for each in savings(clocks)],
    }


def _iso(moment: dt.datetime | None) -> str | None:
    return moment.isoformat(timespec="seconds") if moment else None
