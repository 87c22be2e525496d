"""The commands for a tournament that lasts for weeks: its dates, and its calendar for phones."""

import argparse
import datetime as dt
from pathlib import Path

from sueca_torneio.cli import console
from sueca_torneio.cli.declaring import Commands, Options, change
from sueca_torneio.desk.door import Receipt
from sueca_torneio.desk.kinds import open_pairs
from sueca_torneio.language import _
from sueca_torneio.reports.saving import save_whole
from sueca_torneio.tournament.operations import calendar, tables
from sueca_torneio.tournament.records import Timing
from sueca_torneio.tournament.season.nights import USUAL_MINUTES, WEEK, Pattern
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.season.calendar import dates_table, describe_new_clashes, new_dates

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MOMENT, _DAY = "2027-01-08T21:00", "2027-01-08"


def declare(commands: Commands) -> None:
    """Adds the commands `schedule`, `lose-night`, `postpone` and `calendar`."""
    command = commands.add("schedule", _schedule, _("Date the rounds that have not begun"))
    command.add_argument("--from", dest="first", type=_moment, required=True, metavar=_MOMENT)
    command.add_argument("--every", type=int, default=WEEK, metavar="DAYS")
    command.add_argument("--weekday", choices=_WEEKDAYS, action="append", default=[])
    command.add_argument("--rounds-a-night", type=int, default=1, metavar="N")
    summary = _("from one round to the next, on the same night")
    command.add_argument("--minutes", type=int, default=USUAL_MINUTES, metavar="N", help=summary)
    command.add_argument("--skip", type=_day, action="append", default=[], metavar=_DAY)
    summary = _("Move a night's rounds, and all the later ones, on by one night")
    commands.add("lose-night", _lose_night, summary).add_argument("date", type=_day, metavar=_DAY)
    command = commands.add("postpone", _postpone, _("Postpone a match"), "match")
    command.add_argument("--to", type=_moment, metavar=_MOMENT)
    command = commands.add("calendar", _calendar, _("Save the dated matches for a phone"))
    command.add_argument("output", type=Path, metavar="OUT.ics")
    command.add_argument("--pair", type=int, metavar="PAIR")


def _schedule(options: Options) -> None:
    weekdays = frozenset(map(_WEEKDAYS.index, options.weekday))
    each_night = options.rounds_a_night, options.minutes
    pattern = Pattern(options.first, options.every, weekdays, *each_night, frozenset(options.skip))
    _say_dates(change(options, lambda snapshot: calendar.schedule(snapshot, pattern)))


def _lose_night(options: Options) -> None:
    _say_dates(change(options, lambda snapshot: calendar.lose_night(snapshot, options.date)))


def _postpone(options: Options) -> None:
    details = options.match, Timing.POSTPONED, options.to
    _warn_of_clashes(change(options, lambda snapshot: tables.set_timing(snapshot, *details)))


def _calendar(options: Options) -> None:
    from sueca_torneio.reports.phone_calendar import make_calendar

    with open_pairs(options.file, None) as desk:
        content = make_calendar(desk.snapshot, *desk.edition(), options.pair)
    save_whole(options.output, content)
    console.say(_("Saved: {file}").format(file=options.output))


def _say_dates(receipt: Receipt[Snapshot]) -> None:
    before, after = map(calendar.stage_to_date, (receipt.before, receipt.after))
    if dates := new_dates(before, after):
        console.say_table(dates_table(before, dates))
    _warn_of_clashes(receipt)


def _warn_of_clashes(receipt: Receipt[Snapshot]) -> None:
    for sentence in describe_new_clashes(receipt.before, receipt.after):
        console.warn(sentence)


def _moment(text: str) -> dt.datetime:
    try:
        return dt.datetime.strptime(text.replace(" ", "T"), "%Y-%m-%dT%H:%M")
    except ValueError:
        raise _not_written_as(_MOMENT, text) from None


def _day(text: str) -> dt.date:
    try:
        return dt.date.fromisoformat(text)
    except ValueError:
        raise _not_written_as(_DAY, text) from None


def _not_written_as(example: str, text: str) -> argparse.ArgumentTypeError:
    sentence = _("“{text}” is not a date such as {example}")
    return argparse.ArgumentTypeError(sentence.format(text=text, example=example))
