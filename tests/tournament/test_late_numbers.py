import pytest

from sueca_torneio.tournament.consequences import consequences
from sueca_torneio.tournament.operations import pairs
from sueca_torneio.tournament.pair import Application
from tests.tournaments import Tournament

ONE_TABLE = "[venue]\ntables = 1\n[[stage]]\n"


def drawn_against(snapshot):
    """Where each match stands in the draw and who is in it, whatever its number."""
    return {
        (s.match.group, s.match.round, s.match.slot, s.match.bracket): s.pairs
        for s in snapshot.states.values()
    }


@pytest.mark.parametrize(
    ("count", "stage"),
    [
        (23, ""),
        (9, "third_place = true"),
        (5, "redraw = true"),
        (15, 'kind = "groups"\ngroups = 3'),
    ],
)
def test_the_matches_of_late_pairs_take_the_next_numbers(count, stage):
    tournament = Tournament(count, ONE_TABLE + stage).draw()
    for number in (count + 1, count + 2):
        before = tournament.snapshot
        after = tournament.do(pairs.register, [Application("Ana", "Rui")]).snapshot
        assert sorted(state.id for state in after.matches) == [*range(1, len(after.matches) + 1)]
        old, new = drawn_against(before), drawn_against(after)
        rivals = {pair for state in after.matches_of(number) for pair in state.pairs}
        assert all(set(old[at]) ^ set(new[at]) <= rivals for at in old)
        assert all(set(a.pairs) & rivals for a, _new in consequences(before, after).pairs_changed)
    assert len(tournament.finish(at_once=True).snapshot.ranking) == count + 2


def test_renumbering_for_a_late_pair_is_saved_and_undone(tmp_path):
    tournament = Tournament(11, ONE_TABLE + 'kind = "double_knockout"', path=tmp_path / "a.sueca")
    before = tournament.draw().snapshot
    tournament.do(pairs.register, [Application("Ana", "Rui")])
    first_bye = min(state.id for state in before.states.values() if state.is_unplayed_bye)
    assert tournament.snapshot.matches_of(12)[0].id == first_bye
    tournament.desk.undo()
    assert tournament.snapshot.states == before.states
    tournament.close()
