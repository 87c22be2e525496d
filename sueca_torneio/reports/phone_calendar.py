"""The dated matches as an .ics file, for a phone's calendar."""

import datetime as dt

from icalendar import Calendar, Event

from sueca_torneio.game.score import Ending
from sueca_torneio.language import Refusal, _
from sueca_torneio.system.clock import now
from sueca_torneio.tournament.season.dates import match_length
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.match.description import MatchDescription, describe_match

_NEVER_PLAYED = Ending.BYE, Ending.WITHDRAWAL


def make_calendar(snapshot: Snapshot, identity: str, revision: int, pair: int | None) -> bytes:
    """Returns the calendar of every match, or of one pair's. Refuses if none has a date.

    A match's UID comes from the event's `identity` and its `revision` only grows, so a phone that
    takes in a newer file moves a match and does not repeat it. Times carry no zone: 21:00 is 21:00
    on the hall's clock, in summer and in winter.
    """
    title = names.dotted(snapshot.event.name, "" if pair is None else snapshot.pair(pair).title)
    calendar = Calendar()
    calendar.add("prodid", "-//Sueca Torneio//Sueca Torneio//PT")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", title)
    stamp = now().astimezone(dt.UTC)
    for stage in snapshot.stages:
        length = match_length(stage)
        for state in stage.matches:
            starts, wanted = stage.starts(state), pair is None or pair in state.sides
            if starts and wanted and state.score.ending not in _NEVER_PLAYED:
                event = _described(snapshot, describe_match(snapshot, state))
                event.add("uid", f"{identity}-{state.id}@sueca-torneio")
                event.add("sequence", revision)
                event.add("dtstamp", stamp)
                event.add("dtstart", starts)
                event.add("dtend", starts + length)
                calendar.add_component(event)
    if not calendar.subcomponents:
        raise Refusal(_("No match has a date yet; make the calendar first."))
    return bytes(calendar.to_ical())


def _described(snapshot: Snapshot, match: MatchDescription) -> Event:
    event = Event()
    event.add("summary", "Sueca: " + " × ".join(side.title for side in match.sides))
    about = snapshot.event.name, match.stage, match.in_stage, names.match_label(match.state.id)
    event.add("description", names.dotted(*about, match.result()))
    if snapshot.event.place:
        event.add("location", snapshot.event.place)
    return event
