"""A stage in which a pair is out at its nth defeat."""

from collections import Counter

import pytest

from sueca_torneio.game.plays import NoShow
from sueca_torneio.language import Refusal
from sueca_torneio.tournament.formats.adviser import advise, estimate
from sueca_torneio.tournament.formats.lives import Lives
from sueca_torneio.tournament.operations import absences, entries, pairs
from sueca_torneio.ui.hall.projector.slides import Subject, slides_of
from sueca_torneio.views.results.standings import stage_tables
from sueca_torneio.views.situation.pairs import Situations
from tests.tournament.test_formats import SIZES, losses, played
from tests.tournaments import LEAGUE, Tournament, applications

LIVES = '[[stage]]\nkind = "lives"\n'


def pairings(field):
    if not field:
        yield []
    for other in field[1:]:
        rest = [pair for pair in field[1:] if pair != other]
        yield from ([(field[0], other), *more] for more in pairings(rest))


def assert_every_round_is_fair(stage):
    defeats, byes, met = Counter(), Counter(), set()

    def price(ties):
        rematches = sum(frozenset(tie) in met for tie in ties)
        return rematches, sum((defeats[a] - defeats[b]) ** 2 for a, b in ties)

    for states in stage.by_round.values():
        alive = {pair for pair in stage.pairs if defeats[pair] < stage.plan.lives}
        assert {pair for state in states for pair in state.pairs} == alive
        ties = [state.pairs for state in states if not state.is_bye]
        playing = [pair for tie in ties for pair in tie]
        assert all(byes[pair] <= min(byes[p] for p in playing) for pair in alive - {*playing})
        if len(playing) <= 8:
            assert price(ties) == min(map(price, pairings(playing)))
        byes.update(alive - {*playing})
        defeats.update(state.loser for state in states)
        met.update(map(frozenset, ties))


@pytest.mark.parametrize("count", SIZES)
def test_all_but_one_pair_lose_every_life_and_rank_by_the_round_reached(count):
    lives = 2 + count % 3
    snapshot = played(count, f"{LIVES}lives = {lives}")
    stage, lost = snapshot.stages[0], losses(snapshot)
    champion, *others = snapshot.ranking
    assert lost[champion.pair] < lives
    assert {lost[pair] for _place, pair in others} == {lives}
    reached = {pair: snapshot.matches_of(pair)[-1].match.round for pair in snapshot.pairs}
    for place, pair in others:
        assert place == 2 + sum(reached[each.pair] > reached[pair] for each in others)
    assert_every_round_is_fair(stage)
    expected = estimate([Lives(lives=lives)], count, 0, 30)
    assert expected.matches == lives * count - 1 >= sum(not s.is_bye for s in stage.matches)
    assert abs(expected.rounds - stage.rounds_drawn) <= lives + 1


@pytest.mark.parametrize("count", range(5, 41))
def test_exactly_as_many_pairs_go_on_as_were_to_qualify(count):
    qualify = 2 + count % (count // 2)
    snapshot = played(count, f"{LIVES}lives = 2\nqualify = {qualify}\n[[stage]]")
    lost = Counter(state.loser for state in snapshot.stages[0].matches)
    assert snapshot.stages[1].pairs == {pair for pair in snapshot.pairs if lost[pair] < 2}
    assert len(snapshot.stages[1].pairs) == qualify
    assert_every_round_is_fair(snapshot.stages[0])


@pytest.mark.parametrize(("final_rounds", "most"), [(1, 2), (2, 4)])
def test_the_last_rounds_are_those_with_few_pairs_left(final_rounds, most):
    rules = f"{LIVES}final_rounds = {final_rounds}\nfinal.target = 20"
    for states in played(9, rules).stages[0].by_round.values():
        few = sum(len(state.pairs) for state in states) <= most
        assert {state.rules.match.target for state in states} == {20 if few else 15}


def test_everybody_can_see_how_many_lives_each_pair_has_left():
    tournament = Tournament(4, f"{LIVES}lives = 2").draw().play_round().draw().play_round()
    snapshot = tournament.snapshot
    (table,), (slide,) = stage_tables(snapshot, 1), slides_of(snapshot, Subject.STANDINGS)
    assert table.columns[3].heading == slide.tables[0].columns[2].heading == "Lives"
    assert [(row.cells[0], row.cells[3]) for row in table.rows] == [
        *((None, 2), (None, 1), (None, 1), (4, None))
    ]
    situations = [Situations(snapshot).of(row.key) for row in table.rows]
    assert [each.lives_text for each in situations] == ["2 lives", "1 life", "1 life", ""]
    assert situations[3].headline == "Out"


def test_two_absent_pairs_lose_a_life_each_and_one_that_leaves_is_not_drawn_again():
    tournament = Tournament(4, LIVES).draw()
    first, second = tournament.snapshot.due
    tournament.do(entries.record, first.id, NoShow(None)).do(absences.withdraw, second.pairs[0])
    stage = tournament.draw().snapshot.stages[0]
    assert [stage.plan.lives_left(stage)[pair] for pair in first.pairs] == [2, 2]
    assert tournament.finish().snapshot.ranking[-1] == (4, second.pairs[0])


def test_a_late_pair_enters_only_in_the_first_round_and_has_no_bye_after_missing_it():
    tournament = Tournament(4, LIVES).draw().play_round().do(pairs.register, applications(1))
    assert not tournament.draw().snapshot.matches_of(5)[0].is_bye
    with pytest.raises(Refusal, match="too late"):
        tournament.do(pairs.register, applications(1))


def test_a_stage_whose_pairs_all_go_on_after_withdrawals_has_nothing_to_play():
    tournament = Tournament(3, f"{LEAGUE}\n{LIVES}qualify = 2\n[[stage]]").draw()
    while not tournament.snapshot.stages[0].over:
        tournament.play_round()
    assert tournament.do(absences.withdraw, 3).finish().snapshot.stages[2].pairs == {1, 2}


def test_the_adviser_offers_three_lives_when_there_is_time():
    offered = {advice.stages: advice for advice in advise(16, 8, 6, 20)}
    assert (offered[(Lives(),)].matches, offered[(Lives(),)].fewest_matches) == (47, 3)
    assert (Lives(),) not in [advice.stages for advice in advise(16, 8, 2, 20)]
