"""Replacing a player of a pair, for good or for one match."""

from collections.abc import Sequence

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import fold
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit, add, remove, update
from sueca_torneio.ledger.records import Player, PlayerId
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.operations.checks import short_text, within
from sueca_torneio.tournament.pair import Pair
from sueca_torneio.tournament.records import (
    Substitution,
)
from sueca_torneio.tournament.snapshot import Snapshot


def substitute(
    snapshot: Snapshot, number: int, seat: int, joining: str, match: int | None = None
) -> Change:
    """Replaces player 1 or 2 of a pair: from now on, or for one `match`, even one already played.

    Its reserve, or anybody who has played in it, is known by name and keeps their record. Naming
    the usual player for a match takes its substitute back. Refuses one who is in the pair already.
    """
    pair, joining = snapshot.pair(number), short_text(joining)
    if not joining:
        raise Refusal(_("Give the name of the player who comes in."))
    if match is not None:
        return _for_one_match(snapshot, pair, within(seat, 1, 2), joining, snapshot.match(match))
    seated = pair.record.player1, pair.record.player2
    leaving = snapshot.players[seated[within(seat, 1, 2) - 1]]
    player = _known_or_new(snapshot, pair, joining, seated)
    reserve = None if pair.record.reserve == player.id else pair.record.reserve
    new_id = snapshot.ledger.new_id(Substitution)
    played = tuple(state.id for state in snapshot.matches_of(number) if _is_past(snapshot, state))
    edits = (
        Edit(snapshot.players.get(player.id), player),
        update(pair.record, reserve=reserve, **{f"player{seat}": player.id}),
        add(Substitution(new_id, pair.id, leaving.id, player.id, seat, played_before=played)),
    )
    facts = {"pairs": [number], "players": [leaving.name, player.name]}
    return Change(Action.SUBSTITUTE, edits, facts)


def ever_in(snapshot: Snapshot, pair: Pair) -> list[Player]:
    """Returns a pair's players and its reserve, and those who were replaced in it."""
    ids = [pair.record.player1, pair.record.player2, pair.record.reserve]
    for each in snapshot.ledger.all(Substitution):
        ids += [each.leaving, each.joining] if each.pair == pair.id else []
    return [snapshot.players[number] for number in dict.fromkeys(ids) if number]


def _for_one_match(
    snapshot: Snapshot, pair: Pair, seat: int, joining: str, state: MatchState
) -> Change:
    if pair.id not in state.sides or state.is_bye:
        sentence = _("Pair {pair} does not play in match {match}; check the match's number.")
        raise Refusal(sentence.format(pair=pair.id, match=state.id))
    lined = snapshot.pair_in(state, pair.id).record
    seated = lined.player1, lined.player2
    if fold(joining) in (fold(snapshot.players[each].name) for each in seated):
        sentence = _("{player} already plays in match {match}; name somebody else.")
        raise Refusal(sentence.format(player=joining, match=state.id))
    player = _known_or_new(snapshot, pair, joining, seated)
    own = (each for each in snapshot.ledger.all(Substitution) if each.pair == pair.id)
    old = next((each for each in own if (each.match, each.seat) == (state.id, seat)), None)
    usual = old.leaving if old else seated[seat - 1]
    new_id = old.id if old else snapshot.ledger.new_id(Substitution)
    new = Substitution(new_id, pair.id, usual, player.id, seat, state.id)
    edits = [
        Edit(snapshot.players.get(player.id), player),
        Edit(old, None if player.id == usual else new),
    ]
    still_in = ever_in(snapshot.after([each for each in edits if each.before != each.after]), pair)
    edits += [remove(each) for each in ever_in(snapshot, pair) if each not in still_in]
    named = [snapshot.players[seated[seat - 1]].name, player.name]
    facts = {"pairs": [pair.id], "match": state.id, "players": named}
    return Change(Action.SUBSTITUTE_ONCE, tuple(edits), facts)


def _known_or_new(snapshot: Snapshot, pair: Pair, name: str, seated: Sequence[PlayerId]) -> Player:
    own = (each for each in ever_in(snapshot, pair) if each.id not in seated)
    known = next((each for each in own if fold(each.name) == fold(name)), None)
    return known or Player(PlayerId(snapshot.ledger.new_id(Player)), name)


def _is_past(snapshot: Snapshot, state: MatchState) -> bool:
    """Whether it is over. A bye counts as won from its draw, but is past only with its round."""
    if state.is_bye:
        stage = snapshot.stage_of(state)
        return stage.over or state.match.round < stage.current_round
    return state.status is Status.FINISHED
