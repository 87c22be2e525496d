"""A format that is only registered is read, played, ranked and shown like the others."""

import json
from collections import Counter

import pytest

from sueca_torneio.cli.main import main
from sueca_torneio.language import Refusal
from sueca_torneio.reports.print_request import Document
from sueca_torneio.tournament.formats.adviser import advise
from sueca_torneio.tournament.operations import absences, event, pairs, standings
from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.regulation.toml_file import read_regulation, write_regulation
from sueca_torneio.views import names
from sueca_torneio.views.regulation.full_text import describe_regulation
from sueca_torneio.views.results.bracket import trees
from sueca_torneio.web.public.pages import standalone_page
from tests import toy_format
from tests.reports.reading import printed, text_of
from tests.tournaments import LEAGUE, Tournament

STRIKES = '[[stage]]\nkind = "strikes"\nstrikes = 3\n'


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    toy_format.register(monkeypatch)


def test_its_keys_are_read_checked_written_and_put_into_words():
    regulation = read_regulation(STRIKES)
    assert regulation.stages == (toy_format.Strikes(strikes=3),)
    assert read_regulation(write_regulation(regulation)) == regulation
    sections = dict(describe_regulation(regulation))
    assert sections["Format: Strikes"][0] == "A pair is out at strike 3."
    assert "Standings" not in sections
    with pytest.raises(Refusal, match="strikes cannot be 9"):
        read_regulation(STRIKES.replace("3", "9"))
    with pytest.raises(Refusal, match='add kind = "strikes"'):
        read_regulation("[[stage]]\nstrikes = 3")


@pytest.mark.parametrize("count", [2, 5, 12])
def test_it_is_drawn_until_one_pair_is_left_and_ranked_by_the_round_reached(count):
    snapshot = Tournament(count, STRIKES).finish(at_once=True).snapshot
    champion, *others = (pair for _place, pair in snapshot.ranking)
    losses = Counter(state.loser for state in snapshot.matches)
    assert losses[champion] < 3
    assert [losses[pair] for pair in others] == [3] * (count - 1)
    reached = [snapshot.matches_of(pair)[-1].match.round for pair in others]
    assert reached == sorted(reached, reverse=True)
    assert all(state.rules.needs_winner for state in snapshot.matches)
    assert trees(snapshot, 1) == []


def test_it_takes_its_pairs_from_one_stage_and_sends_the_survivor_of_a_withdrawal_on():
    tournament = Tournament(6, f"{LEAGUE}\nqualify = 3\n{STRIKES}qualify = 2\n[[stage]]")
    while len(tournament.snapshot.stages) < 2:
        tournament.step(at_once=True)
    gone, *others = tournament.play_round().snapshot.stages[1].pairs
    assert tournament.do(absences.withdraw, gone).draw().snapshot.stages[2].pairs == set(others)


def test_a_late_pair_joins_the_next_round_and_the_drawn_stage_is_locked():
    tournament = Tournament(4, STRIKES).draw().play_round()
    tournament.do(pairs.register, [Application("Eva Lima", "Nuno Reis", "Os Tardios")])
    assert "joins the next round" in names.late_pair_sentence(tournament.snapshot, 5)
    assert tournament.draw().snapshot.matches_of(5)[0].match.round == 2
    with pytest.raises(Refusal, match="already drawn"):
        tournament.do(event.set_regulation, read_regulation(STRIKES.replace("3", "4")))
    with pytest.raises(Refusal, match="nothing to adjust"):
        tournament.do(standings.adjust, 1, 1, -1, "Talk")


def test_the_adviser_offers_it():
    offered = {advice.stages: advice for advice in advise(4, 0, 12, 30)}
    assert offered[(toy_format.Strikes(),)].fewest_matches == 2


def test_it_is_kept_in_the_file_and_reaches_the_commands_the_papers_and_the_page(
    tmp_path, capsys, monkeypatch
):
    tournament = Tournament(5, STRIKES, tmp_path / "festa.sueca").draw().play_round().draw()
    assert "Strikes" in text_of(printed(tournament, Document.ROUND))
    snapshot = tournament.finish(at_once=True).snapshot
    assert "A pair is out at strike 3." in text_of(printed(tournament, Document.REGULATION))
    assert "Round 3" in standalone_page(snapshot)
    monkeypatch.setattr("sys.argv", ["sueca-torneio", "show", str(tournament.close()), "--json"])
    assert main() == 0
    ranking = json.loads(capsys.readouterr().out)["ranking"]
    assert ranking == [each._asdict() for each in snapshot.ranking]
