"""What the desk is alerted to, and the amounts that it types."""

import pytest

from sueca_torneio.game.plays import Claim, Ruling, Side
from sueca_torneio.language import Refusal
from sueca_torneio.language.money import read_amount
from sueca_torneio.tournament.operations import entries, judges
from sueca_torneio.views.progress import Alert, alerts
from tests.tournaments import Tournament


def test_claims_and_calls_alert_the_desk_until_they_are_dealt_with():
    tournament = Tournament(4).draw().do(judges.add_judge, "Marta", "CODE").do(judges.call, 1, 1)
    tournament.do(entries.record, 2, Claim(Side.FIRST, Ruling.PENDING))
    assert alerts(tournament.snapshot) == [
        Alert("Renúncia claim waiting: Table 2", match=2),
        Alert("Marta is calling the organiser · Table 1", call=1),
    ]
    tournament.do(entries.rule, 2, Claim(Side.FIRST, Ruling.FALSE)).do(judges.answer_call, 1)
    assert alerts(tournament.snapshot) == []


def test_a_fee_is_read_with_a_comma_a_point_or_a_euro_sign():
    typed = ["7,5", "7.05", "€ 10", "0", " "]
    assert [read_amount(text, 1000) for text in typed] == [750, 705, 1000, 0, None]


@pytest.mark.parametrize("text", ["sete", "-1", "1,234", "10,01"])
def test_an_unreadable_or_absurd_fee_is_refused(text):
    with pytest.raises(Refusal, match=r"up to €10\.00"):
        read_amount(text, 1000)
