"""Stops a judge's form that may be a slip: one that is out of date, made twice, or at odds."""

import datetime as dt
from collections.abc import Collection, Mapping

from sueca_torneio.game.plays import PointsHand
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.operations.repeats import (
    PossibleRepeat,
    last_alike,
    new_entry,
    unless_repeated,
)
from sueca_torneio.tournament.permissions import Permissions
from sueca_torneio.views.match.plays import titles_of
from sueca_torneio.views.match.questions import Query, repeat_query, who_entered, winner_query
from sueca_torneio.web.judge.actions import make_change
from sueca_torneio.web.judge.forms import Form


class StaleMatch(Refusal):
    """The match was written on after the judge began to fill in the form."""

    def __init__(self, *details: str) -> None:
        sentence = _(
            "Somebody else has written on this match in the meantime; "
            "look at the score, and enter yours again only if it is missing."
        )
        super().__init__(" ".join([sentence, *details]))


class Unconfirmed(Refusal):
    """The judge must answer `query`. After a yes, the form is sent again with `if_yes` added."""

    def __init__(self, query: Query, if_yes: Mapping[str, str], *, no_drops_form: bool) -> None:
        super().__init__(" ".join([*query.lines, query.title]))
        self.query, self.if_yes, self.no_drops_form = query, if_yes, no_drops_form


def checked_change(
    permissions: Permissions, match: int, form: Form, now: dt.datetime, elsewhere: Collection[int]
) -> Change:
    """Turns a form into a change, unless it is stale or the judge must first be asked.

    `elsewhere` are the ids of the match's entries that were made on other phones.
    """
    snapshot, state = permissions.snapshot, permissions.match(match)
    try:
        _ask_if_overtaken(permissions, match, form, now)
        require_current(permissions, match, form, now)
        change = unless_repeated(
            lambda _snapshot: make_change(permissions, match, form),
            lambda: form.tapped(now),
            form.optional_number("agreed"),
            elsewhere,
        )(snapshot)
    except PossibleRepeat as repeat:
        query = repeat_query(snapshot, PossibleRepeat(repeat.play, repeat.earlier, now))
        if_yes = {"agreed": str(repeat.earlier.id), "revision": str(state.revision)}
        raise Unconfirmed(query, if_yes, no_drops_form=True) from None
    new = new_entry(change)
    if new and isinstance(new.play, PointsHand) and not form.text("sure"):
        chosen = form.side()
        if odd := winner_query(titles_of(snapshot, state), chosen, new.play.both[chosen]):
            raise Unconfirmed(odd, {"sure": "yes"}, no_drops_form=False)
    return change


def require_current(permissions: Permissions, match: int, form: Form, now: dt.datetime) -> None:
    """Refuses a form that was begun on an earlier revision of the match, naming its last entry."""
    state = permissions.match(match)
    if state.revision != form.number("revision"):
        last = [who_entered(permissions.snapshot, entry, now) for entry in state.entries[-1:]]
        raise StaleMatch(*last)


def _ask_if_overtaken(permissions: Permissions, match: int, form: Form, now: dt.datetime) -> None:
    """Raises `PossibleRepeat` if the like of a stale form's entry has been made in the meantime."""
    state = permissions.match(match)
    if state.revision == form.number("revision") or not state.entries:
        return
    try:
        new = new_entry(make_change(permissions, match, form))
    except Refusal:
        return
    if new and last_alike(state, new.play) is state.entries[-1]:
        raise PossibleRepeat(new.play, state.entries[-1], now)
