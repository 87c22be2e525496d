from dataclasses import replace

import pytest

from sueca_torneio.language import Refusal
from sueca_torneio.tournament.advance import Blocked
from sueca_torneio.tournament.draw import draft as drafts
from sueca_torneio.tournament.draw.next_draw import make_draft
from sueca_torneio.tournament.formats.rounds import NoRoundLeft
from sueca_torneio.tournament.operations import absences, draws, pairs
from sueca_torneio.tournament.records import DrawMethod
from tests.tournaments import LEAGUE, SWISS, Tournament, applications, records_of

KINDS = ["", LEAGUE + "\ngroups = 2", SWISS, '[[stage]]\nkind = "double_knockout"']


def order(draft, snapshot):
    return [place.pair for place in drafts.places(draft, snapshot)]


@pytest.mark.parametrize("rules", KINDS)
def test_the_same_seed_gives_the_same_draw_and_another_seed_another(rules):
    one, again, other = (make_draft(Tournament(13, rules).snapshot, seed) for seed in (7, 7, 8))
    assert one.matches == again.matches != other.matches


def test_seeded_pairs_get_the_byes_and_meet_only_in_the_final():
    listed = applications(6)
    listed[4], listed[2] = replace(listed[4], seed=1), replace(listed[2], seed=2)
    semi_finals = Tournament(listed).draw().snapshot.stages[0].by_round[2]
    assert [state.pairs for state in semi_finals] == [(5,), (3,)]


@pytest.mark.parametrize("rules", ["", SWISS])
def test_a_clubs_pairs_do_not_meet_first_however_its_name_is_typed(rules):
    clubs = ["São João", "SAO JOAO", "são joão", "Sao João", "", "", "", ""]
    listed = [replace(each, club=club) for each, club in zip(applications(8), clubs, strict=True)]
    for seed in range(10):
        assert all(max(s.pairs) > 4 for s in Tournament(listed, rules).draw(seed).snapshot.due)


@pytest.mark.parametrize("rules", KINDS)
def test_a_draft_can_be_changed_by_hand_or_typed_in_and_says_so(rules):
    tournament = Tournament(7, rules)
    snapshot = tournament.snapshot
    draft = make_draft(snapshot, 1)
    first, *middle, last = order(draft, snapshot)
    swapped = drafts.swap(draft, snapshot, first, last)
    assert order(swapped, snapshot) == [last, *middle, first]
    assert draws.publish(snapshot, swapped).facts["swaps"] == [[first, last]]
    typed = drafts.type_in(swapped, snapshot, range(1, 8))
    assert order(typed, snapshot) == list(range(1, 8))
    assert (swapped.draw.method, typed.draw.method) == (DrawMethod.CHANGED, DrawMethod.TYPED)
    assert len(tournament.do(draws.publish, typed).finish().snapshot.ranking) == 7


@pytest.mark.parametrize(
    ("typed", "cause"),
    [([1, 2, 3, 3], "typed twice"), ([1, 2, 3], "4 places"), ([1, 2, 3, 9], "not in this draw")],
)
def test_a_hat_draw_typed_wrongly_is_refused(typed, cause):
    snapshot = Tournament(4).snapshot
    with pytest.raises(Refusal, match=cause):
        drafts.type_in(make_draft(snapshot, 1), snapshot, typed)


def test_a_swap_cannot_make_a_rematch():
    snapshot = Tournament(4, SWISS).draw().play_round().snapshot
    with pytest.raises(Refusal, match="already met"):
        met = [pair for state in snapshot.matches for pair in state.pairs]
        drafts.type_in(make_draft(snapshot, 1), snapshot, met)


def test_a_draft_goes_stale_when_a_pair_enters_or_is_seeded():
    seeded = replace(applications(1)[0], seed=1)
    for operation in ((pairs.register, applications(1)), (pairs.edit, 1, seeded)):
        tournament = Tournament(4)
        draft = make_draft(tournament.snapshot, 1)
        with pytest.raises(Refusal, match="draw again"):
            tournament.do(*operation).do(draws.publish, draft)


def test_a_swiss_draft_goes_stale_when_a_result_is_corrected():
    tournament = Tournament(4, SWISS).draw().result(1, "15-3").result(2, "15-4")
    draft = make_draft(tournament.snapshot, 1)
    assert drafts.is_stale(draft, tournament.result(1, "3-15", "misread").snapshot)


def test_the_next_round_waits_for_results_unless_the_organiser_says():
    tournament = Tournament(8, SWISS).draw().result(1, "15-3")
    with pytest.raises(Refusal, match="3 matches have no result"):
        tournament.draw()
    draft = make_draft(tournament.snapshot, 1, anyway=True)
    assert (
        tournament.result(2, "15-3").do(draws.publish, draft).snapshot.stages[0].rounds_drawn == 2
    )


def test_rounds_by_lot_can_all_be_drawn_at_once_and_open_one_by_one():
    stage = Tournament(7, SWISS + '\npairing = "lot"').draw(all_rounds=True).snapshot.stages[0]
    assert (stage.rounds_drawn, stage.open_rounds) == (5, {1})
    assert len({frozenset(state.pairs) for state in stage.matches}) == 20
    with pytest.raises(Refusal, match="by lot"):
        Tournament(7, SWISS).draw(all_rounds=True)


def test_when_withdrawals_leave_only_rematches_the_organiser_chooses():
    tournament = Tournament(4, SWISS).draw().play_round()
    for pair in tournament.snapshot.match(2).pairs:
        tournament.do(absences.withdraw, pair)
    with pytest.raises(NoRoundLeft):
        tournament.draw()
    (state,) = tournament.draw(allow_rematches=True).snapshot.due
    assert set(state.pairs) == set(tournament.snapshot.match(1).pairs)


@pytest.mark.parametrize("rules", KINDS)
def test_a_draw_can_be_taken_back_until_a_match_begins(rules):
    tournament = Tournament(6, rules)
    before = records_of(tournament.snapshot)
    assert records_of(tournament.draw().do(draws.take_back).snapshot) == before
    with pytest.raises(Blocked):
        tournament.draw().play_round().do(draws.take_back)


def test_only_the_last_rounds_are_played_to_the_finals_target():
    rules = "[[stage]]\nfinal_rounds = 2\nmatch.target = 4\nfinal.target = 10"
    matches = Tournament(8, rules).draw().snapshot.matches
    assert [state.rules.match.target for state in matches] == [4] * 4 + [10] * 3


@pytest.mark.parametrize(("reset", "unbeaten_wins", "finals"), [(1, 1, 1), (1, 0, 2), (0, 0, 1)])
def test_a_second_final_is_played_only_if_the_unbeaten_pair_loses(reset, unbeaten_wins, finals):
    rules = f'[[stage]]\nkind = "double_knockout"\nreset_final = {str(bool(reset)).lower()}'
    tournament = Tournament(2, rules).draw().result(1, "15-0")
    assert len(tournament.snapshot.matches) == 2
    assert (
        len(tournament.result(2, "15-0" if unbeaten_wins else "0-15").snapshot.matches)
        == 1 + finals
    )
