"""A judge's form at sueca italiana as an operation, and what that would do, in words."""

import datetime as dt
from collections.abc import Collection
from enum import StrEnum

from sueca_torneio.game.cards import Suit
from sueca_torneio.individuals.italiana import Bid, Foul, ItalianaPlay, Passed, TypedTotals
from sueca_torneio.individuals.operations import hands
from sueca_torneio.individuals.operations.repeats import PossibleRepeatedHand, unless_repeated
from sueca_torneio.individuals.permissions import ItalianaPermissions
from sueca_torneio.individuals.sittings import ItalianaSitting
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.views.individuals.hands import describe_play, preview_play, repeat_query
from sueca_torneio.views.individuals.names import player_names
from sueca_torneio.web.judge.checks import StaleMatch, Unconfirmed
from sueca_torneio.web.judge.forms import Form

ALONE = "alone"  # the partner of a bidder who holds the called card


class ItalianaAction(StrEnum):
    """What a judge's form asks for."""

    BID = "bid"
    PASS = "pass"
    FOUL = "foul"
    TOTALS = "totals"
    DEALER = "dealer"
    UNDO = "undo"


def make_change(permissions: ItalianaPermissions, number: int, form: Form) -> Change:
    """Turns a form into a change, and refuses what that judge may not do."""
    snapshot, match = permissions.snapshot, permissions.match(number)
    action = form.option("action", ItalianaAction)
    if action is ItalianaAction.UNDO:
        permissions.check_undo(match)
        return hands.take_back(snapshot, number)
    permissions.check_write(match)
    if action is ItalianaAction.DEALER:
        return hands.choose_dealer(snapshot, number, form.number("seat"))
    return hands.record(snapshot, number, _read_play(form, match), permissions.judge.name)


def checked_change(
    permissions: ItalianaPermissions,
    number: int,
    form: Form,
    now: dt.datetime,
    elsewhere: Collection[int],
) -> Change:
    """Turns a form into a change, unless it is stale or may repeat somebody else's hand.

    `elsewhere` are the ids of the match's entries that were made on other phones.
    """
    snapshot, match = permissions.snapshot, permissions.match(number)
    try:
        change = unless_repeated(
            lambda _snapshot: make_change(permissions, number, form),
            lambda: form.tapped(now),
            form.optional_number("agreed"),
            elsewhere,
        )(snapshot)
    except PossibleRepeatedHand as repeat:
        if_yes = {"agreed": str(repeat.earlier.id), "revision": str(match.revision)}
        raise Unconfirmed(repeat_query(snapshot, repeat), if_yes, no_drops_form=True) from None
    except Refusal:
        require_current(match, form)
        raise
    require_current(match, form)
    return change


def require_current(match: ItalianaSitting, form: Form) -> None:
    """Refuses a form that was begun on an earlier revision of the match."""
    if match.revision != form.number("revision"):
        raise StaleMatch


def describe_form(snapshot: IndividualsSnapshot, number: int, form: Form) -> list[str]:
    """Says what a form that `make_change` takes would do to the match."""
    match = snapshot.italiana_match(number)
    players = player_names(snapshot, match.players)
    match form.option("action", ItalianaAction):
        case ItalianaAction.UNDO:
            undone = describe_play(match.plays[-1], players, snapshot.regulation.shared.cards.pack)
            return [_("Taken back: {entry}.").format(entry=undone)]
        case ItalianaAction.DEALER:
            return [_("{player} dealt the first hand.").format(player=players[form.number("seat")])]
    return preview_play(snapshot, number, _read_play(form, match))


def _read_play(form: Form, match: ItalianaSitting) -> ItalianaPlay:
    match form.option("action", ItalianaAction):
        case ItalianaAction.PASS:
            return Passed()
        case ItalianaAction.FOUL:
            return Foul(form.number("offender"), form.text("kind") == "renuncia", form.text("note"))
        case ItalianaAction.TOTALS:
            return TypedTotals(tuple(form.number(f"total-{n}") for n in range(len(match.players))))
    return Bid(
        form.number("bidder"),
        form.number("bid"),
        None if form.text("partner") == ALONE else form.number("partner"),
        form.number("points"),
        form.option("trumps", Suit) if form.text("trumps") else None,
        form.text("called"),
    )
