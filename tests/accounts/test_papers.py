"""Where amounts are shown, and where they never are."""

import io

import pytest
from openpyxl import load_workbook

from sueca_torneio.language import Refusal
from sueca_torneio.ledger.records import Purpose
from sueca_torneio.lists import read_list
from sueca_torneio.reports.excel.sheets import make_workbook
from sueca_torneio.tournament.operations import consolation, event, payments
from sueca_torneio.ui.hall.projector.slides import Subject, slides_of
from sueca_torneio.web.public.pages import pair_page, standalone_page
from tests.gatherings import PARTNERS, Gathering
from tests.reports.reading import printed, text_of
from tests.tournaments import LEAGUE, Tournament


def with_money(played):
    played.do(payments.set_fees, 1337, None).do(payments.set_paid, [1, 2], True)
    played.do(payments.pay, 3, 421, "MB Way").do(payments.refund, 2, 1337)
    played.do(payments.note, Purpose.EXPENSE, 863, "=Cards")
    return played.do(payments.note, Purpose.PRIZE, 579, "", number=1)


def test_the_treasurers_papers_agree_and_none_is_called_an_invoice():
    tournament = with_money(Tournament(4).do(event.set_prizes, {1: "A ham"})).finish()
    accounts, proof = (text_of(printed(tournament, each)) for each in ("accounts", "proofs"))
    for line in (
        "Fees received €30.95 Refunds −€13.37 Expenses −€8.63 Cash prizes −€5.79 Balance €3.16",
        "Cash €26.74 €27.79 −€1.05 MB Way €4.21 €0.00 €4.21",
        "2 Equipa 2 €13.37 3 Equipa 3 €9.16 4 Equipa 4 €13.37",
        "The treasurer",
    ):
        assert line in accounts
    assert "Received from Equipa 3 €4.21 · Owes €9.16" in proof
    assert "Equipa 4" not in proof
    prizes, champion = text_of(printed(tournament, "prize-sheet")), tournament.snapshot.ranking[0]
    assert f"Equipa {champion.pair} (no. {champion.pair}) A ham" in prizes
    assert "€5.79 Ana 1 Rui 1" in prizes
    assert "invoice" not in (accounts + proof + prizes).lower()


def test_the_consolations_winner_signs_too_on_a_line_that_is_blank_until_then():
    rules = 'consolation = { planned = true, name = "Taça", first_prize = "A cockerel" }'
    tournament = Tournament(4, rules).do(payments.set_fees, 1000, None).draw().play_round()
    assert "A cockerel Signature Signature" in text_of(printed(tournament, "prize-sheet"))
    (final,) = tournament.do(consolation.draw, 1).finish().snapshot.consolation.matches
    line = f"TAÇA · 1. PLACE Equipa {final.winner} (no. {final.winner}) A cockerel"
    assert line in text_of(printed(tournament, "prize-sheet"))


def test_players_have_the_same_papers_and_sheets_under_their_own_names(run, tmp_path):
    path = with_money(Gathering(4, PARTNERS + "rounds = 1", tmp_path / "a.sueca")).finish().close()
    for asked, line in (
        (["accounts"], "By player"),
        (["proofs", "--player", 3], "Received from Eva Lobo €4.21"),
        (["prize-sheet"], "Ana Reis (no. 1) €5.79"),
    ):
        run("print", path, *asked, "-o", "a.pdf")
        assert line in text_of((tmp_path / "a.pdf").read_bytes())
    run("export", path, "a.xlsx")
    assert dict(load_workbook("a.xlsx")["Accounts - Summary"].values)["Balance"] == 3.16


def test_the_workbook_has_the_accounts_as_numbers_and_still_imports(tmp_path):
    content = make_workbook(with_money(Tournament(4)).snapshot)
    workbook = load_workbook(io.BytesIO(content))
    assert dict(workbook["Accounts - Summary"].values)["Balance"] == 3.16
    amounts = [row[-1] for row in workbook["Accounts - Movements"].values][1:]
    assert amounts == [13.37, 13.37, 4.21, -13.37, -8.63, -5.79]
    assert [row[3] for row in workbook["Accounts - By pair"].values][1:] == [
        13.37,
        None,
        4.21,
        None,
    ]
    (tmp_path / "a.xlsx").write_bytes(content)
    assert [each.paid for each in read_list(tmp_path / "a.xlsx").applications] == [1, 0, 0, 0]


def test_an_event_with_no_fee_has_no_accounts():
    tournament = Tournament(4).do(payments.set_paid, [1], True)
    assert "Accounts" not in str(
        load_workbook(io.BytesIO(make_workbook(tournament.snapshot))).sheetnames
    )
    for document in ("accounts", "proofs", "prize-sheet"):
        with pytest.raises(Refusal, match="has no fee"):
            printed(tournament, document)


def test_no_amount_is_on_a_public_page_the_projector_a_notice_or_the_ata(run, tmp_path):
    tournament = with_money(Tournament(4, LEAGUE, tmp_path / "a.sueca").draw().play_round())
    tournament.desk.undo()
    tournament.do(payments.take_back, 3).do(payments.note, Purpose.PRIZE, 579, "", number=1)
    public = []
    for _moment in ("in play", "finished"):
        now = tournament.snapshot
        public += standalone_page(now), str([slides_of(now, each) for each in Subject])
        public += str(pair_page(now, 3)), run("notice", tournament.desk.path).out
        tournament.finish()
    public.append(text_of(printed(tournament, "report")))
    tournament.close()
    for text in public:
        assert "Equipa" in text
        assert not [each for each in ("€", "13.37", "4.21", "5.79", "Owes") if each in text]
