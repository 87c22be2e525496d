from sueca_torneio.tournament.operations import pairs, substitutions
from sueca_torneio.tournament.pair import Application
from tests.tournaments import Tournament, applications


def test_a_longer_list_adds_only_its_new_pairs_even_after_substitutions():
    tournament = (
        Tournament(2)
        .do(substitutions.substitute, 1, 1, "Eva")
        .do(substitutions.substitute, 1, 2, "Gil")
    )
    longer = applications(3)
    assert pairs.not_yet_registered(tournament.snapshot, longer) == longer[2:]
    assert pairs.not_yet_registered(tournament.snapshot, [Application("GIL", "Eva")]) == []
