from dataclasses import replace

from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, update
from sueca_torneio.tournament.operations import pairs, registration, substitutions
from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.records import Admission
from tests.tournaments import Tournament

ASES = Application("Ana", "Rui", reserve="Zé")


def names(tournament):
    return {player.id: player.name for player in tournament.snapshot.players.values()}


def test_mending_a_name_keeps_the_player_and_dropping_the_reserve_drops_theirs():
    tournament = Tournament([ASES]).do(pairs.edit, 1, replace(ASES, player1="Ana Sá", reserve=""))
    assert names(tournament) == {1: "Ana Sá", 2: "Rui"}


def test_a_reserve_or_a_player_who_comes_back_is_the_same_player():
    tournament = Tournament([ASES])
    for joining, player in (("ze", 3), ("Olga", 4), ("Ana", 1)):
        pair = tournament.do(substitutions.substitute, 1, 1, joining).snapshot.pair(1)
        assert (pair.record.player1, pair.reserve) == (player, "")
    assert names(tournament) == {1: "Ana", 2: "Rui", 3: "Zé", 4: "Olga"}


def test_a_removed_pair_or_lone_player_leaves_no_player_behind():
    tournament = (
        Tournament([ASES]).do(substitutions.substitute, 1, 2, "Olga").do(pairs.remove_pair, 1)
    )
    for name in ("Inês", "Tiago", "Edite"):
        tournament.do(registration.add_single, name)
    tournament.do(registration.pair_singles, [1, 2]).do(registration.remove_single, 3)
    assert list(names(tournament).values()) == ["Inês", "Tiago"]


def test_with_no_cap_a_waiting_list_gets_only_the_places_that_are_freed():
    tournament = Tournament(5)
    waiting = [
        update(tournament.snapshot.pair(n).record, admission=Admission.WAITING) for n in (4, 5)
    ]
    tournament.do(lambda _now: Change(Action.REGISTER, tuple(waiting)))
    tournament.do(lambda now: Change(Action.SET_TERMS, tuple(pairs.promotions(now, []))))
    assert [pair.id for pair in tournament.snapshot.playing] == [1, 2, 3]
    assert [pair.id for pair in tournament.do(pairs.remove_pair, 1).snapshot.playing] == [2, 3, 4]
