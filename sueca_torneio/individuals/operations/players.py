"""Entering players, checking them in, and their leaving. Late ones join the next round drawn."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from sueca_torneio.individuals.records import Participant, Presence
from sueca_torneio.individuals.regulation import MAX_PLAYERS
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import clean, fold
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit, add, remove, update
from sueca_torneio.ledger.records import Player, PlayerId
from sueca_torneio.tournament.operations import payments
from sueca_torneio.tournament.operations.checks import long_text, required_reason, short_text


@dataclass(frozen=True, slots=True)
class PlayerApplication:
    """A player as they ask to be registered."""

    name: str
    club: str = ""
    phone: str = ""
    email: str = ""
    notes: str = ""
    paid: bool = False
    member: bool = False
    checked_in: bool = False


def register(snapshot: IndividualsSnapshot, applications: Sequence[PlayerApplication]) -> Change:
    """Registers players, all or none. Refuses too many, and any once every round is drawn."""
    if len(snapshot.players) + len(applications) > MAX_PLAYERS:
        raise Refusal(_("An event takes at most {most} players.").format(most=MAX_PLAYERS))
    if applications:
        _refuse_if_too_late(snapshot)
    numbered = list(zip(snapshot.ledger.new_ids(Player), applications, strict=False))
    edits = [add(each) for number, one in numbered for each in _filled(Participant(number), one)]
    if paying := [number for number, one in numbered if one.paid]:
        edits += payments.set_paid(snapshot.after(edits), paying, True, "").edits
    numbers = [number for number, _application in numbered]
    return Change(Action.REGISTER, tuple(edits), {"people": numbers})


def edit(snapshot: IndividualsSnapshot, number: int, application: PlayerApplication) -> Change:
    """Mends a player's name and details."""
    old = snapshot.player(number)
    edits = [*map(Edit, (snapshot.as_pairs.players[number], old), _filled(old, application))]
    if application.paid != snapshot.books.has_paid(number):
        edits += payments.set_paid(snapshot.after(edits), [number], application.paid).edits
    return Change(Action.EDIT_PLAYER, tuple(edits), {"people": [number]})


def remove_player(snapshot: IndividualsSnapshot, number: int) -> Change:
    """Takes a player off the list; what they paid stays. Refuses one who has been drawn."""
    player = snapshot.player(number)
    if snapshot.was_drawn(number):
        sentence = _("Player {player} is already in the draw; withdraw them, or take it back.")
        raise Refusal(sentence.format(player=number))
    kept = payments.leaving(snapshot.books, number)
    edits = remove(snapshot.as_pairs.players[number]), remove(player), *kept
    return Change(Action.REMOVE_PLAYER, edits, {"people": [number]})


def check_in(snapshot: IndividualsSnapshot, number: int, present: bool = True) -> Change:
    """Marks a player as present, which puts check-in into use; or as absent."""
    edits = [update(snapshot.player(number), checked_in=present)]
    if present:
        edits.append(update(snapshot.registration, check_in_open=True))
    action = Action.CHECK_IN if present else Action.CHECK_OUT
    return Change(action, tuple(edits), {"people": [number]})


def restart_check_in(snapshot: IndividualsSnapshot, in_use: bool = True) -> Change:
    """Forgets who is present, as on a new day, and turns check-in on or off."""
    edits = [update(each, checked_in=False) for each in snapshot.players.values()]
    edits.append(update(snapshot.registration, check_in_open=in_use))
    return Change(Action.RESTART_CHECK_IN if in_use else Action.STOP_CHECK_IN, tuple(edits))


def uses_check_in(snapshot: IndividualsSnapshot) -> bool:
    """Whether check-in is in use: it was opened, or somebody who plays has been checked in."""
    present = (snapshot.players[number].checked_in for number in snapshot.playing)
    return snapshot.registration.check_in_open or any(present)


def missing(snapshot: IndividualsSnapshot) -> list[int]:
    """Returns those whom the next draw would take and who have not checked in, if that is used."""
    playing = snapshot.playing if uses_check_in(snapshot) else []
    return [number for number in playing if not snapshot.players[number].checked_in]


def leave_out(snapshot: IndividualsSnapshot, numbers: Sequence[int]) -> Change:
    """Withdraws several players at once, such as those who are `missing`."""
    players = [each for each in map(snapshot.player, numbers) if each.presence is Presence.PLAYING]
    edits = tuple(update(each, presence=Presence.WITHDRAWN) for each in players)
    return Change(Action.LEAVE_OUT, edits, {"people": [each.id for each in players]})


def withdraw(
    snapshot: IndividualsSnapshot, number: int, reason: str = "", disqualified: bool = False
) -> Change:
    """Leaves a player out of the rounds still to be drawn. A match that is drawn stays as it is.

    Refuses one who has already left, and a disqualification with no reason.
    """
    player = snapshot.player(number)
    reason = required_reason(reason) if disqualified else long_text(reason)
    presence = Presence.DISQUALIFIED if disqualified else Presence.WITHDRAWN
    if player.presence in (presence, Presence.DISQUALIFIED):
        raise Refusal(_("Player {player} has already left the event.").format(player=number))
    action = Action.DISQUALIFY if disqualified else Action.WITHDRAW
    return Change(action, (update(player, presence=presence),), {"people": [number]}, reason)


def reinstate(snapshot: IndividualsSnapshot, number: int) -> Change:
    """Lets a player who left back in, from the next round that is drawn."""
    player = snapshot.player(number)
    if player.presence is Presence.PLAYING:
        raise Refusal(_("Player {player} has not left the event.").format(player=number))
    if not snapshot.was_drawn(number):
        _refuse_if_too_late(snapshot)
    edits = (update(player, presence=Presence.PLAYING),)
    return Change(Action.REINSTATE, edits, {"people": [number]})


def application_of(snapshot: IndividualsSnapshot, number: int) -> PlayerApplication:
    """Returns a player as an application, for editing them or registering them elsewhere."""
    player = snapshot.player(number)
    texts = player.club, player.phone, player.email, player.notes
    flags = snapshot.books.has_paid(number), player.member, player.checked_in
    return PlayerApplication(snapshot.name_of(number), *texts, *flags)


def not_yet_registered(
    snapshot: IndividualsSnapshot, applications: Iterable[PlayerApplication]
) -> list[PlayerApplication]:
    """Returns the applications left when each registered player accounts for one of their name."""
    known, new = Counter(fold(snapshot.name_of(number)) for number in snapshot.players), []
    for application in applications:
        name = fold(clean(application.name))
        known[name] -= 1
        if known[name] < 0:
            new.append(application)
    return new


def namesakes(snapshot: IndividualsSnapshot) -> list[list[int]]:
    """Returns each set of players who have one name."""
    by_name = defaultdict(list)
    for number in snapshot.players:
        by_name[fold(snapshot.name_of(number))].append(number)
    return [numbers for numbers in by_name.values() if len(numbers) > 1]


def _refuse_if_too_late(snapshot: IndividualsSnapshot) -> None:
    if len(snapshot.rounds) >= snapshot.programme.rounds:
        raise Refusal(
            _("Every round is already drawn; take the last draw back to let a player in.")
        )


def _filled(player: Participant, given: PlayerApplication) -> tuple[Player, Participant]:
    if not (name := short_text(given.name)):
        raise Refusal(_("Give the player's name."))
    return Player(PlayerId(player.id), name), replace(
        player,
        club=short_text(given.club),
        phone=short_text(given.phone),
        email=short_text(given.email),
        notes=long_text(given.notes),
        member=given.member,
        checked_in=given.checked_in,
    )
