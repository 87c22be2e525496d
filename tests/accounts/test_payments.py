"""Payments as records: through changes of fee, undo, removals, lists and older files."""

import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from sueca_torneio.desk.backup_restore import list_backups, restore
from sueca_torneio.desk.kinds import open_pairs
from sueca_torneio.language import Refusal
from sueca_torneio.ledger.records import Payment, Purpose
from sueca_torneio.storage.backups.folders import own_folder
from sueca_torneio.tournament.operations import absences, event, pairs, payments, sign_ups
from sueca_torneio.tournament.regulation.settings import Regulation
from sueca_torneio.views.accounts import tables
from sueca_torneio.views.history.pairs import history_table
from tests.gatherings import PARTNERS, Gathering
from tests.tournaments import WINDOW, Tournament, applications

SAVED = Path(__file__).parents[1] / "storage"


@pytest.fixture
def version_1(tmp_path):
    """Saved by 1.0.0 at €7.50 a player and €5 a member, with a backup from when it was €10."""
    path = Path(shutil.copy(SAVED / "version-1-fees.sueca", tmp_path))
    own_folder(path).mkdir()
    backup = own_folder(path) / "2026-06-24_21-12-00.125974+0100_routine.sueca"
    shutil.copy(SAVED / "version-1-fees-backup.sueca", backup)
    return path


def paid(snapshot):
    return {number: each.paid for number, each in snapshot.books.accounts.items() if each.paid}


def charging(cents, count=3):
    return Tournament(count).do(payments.set_fees, cents, None)


def test_a_pair_marked_in_version_1_has_paid_the_fee_of_its_file_or_backup(version_1):
    with open_pairs(version_1, WINDOW) as desk:
        assert paid(desk.snapshot) == {1: 1500, 2: 1250, 4: 1500}
        assert all(each.time for each in desk.snapshot.books.payments)
        last = history_table(desk.snapshot, desk.history()).rows[0].cells
        assert last[2:5] == ("Marked as paid · Equipa 4 (no. 4)", "", "€15.00 · Fee")
        (backup,) = list_backups(version_1)
        desk.do(lambda now: payments.pay(now, 5, 100))
        restore(desk, backup.path)
        assert paid(desk.snapshot) == dict.fromkeys((1, 2, 3, 6), 1000)
        desk.undo()
        assert paid(desk.snapshot) == {1: 1500, 2: 1250, 4: 1500, 5: 100}


def act(desk, lot, box):
    """Does something at random, and returns what the box should then hold, by account."""
    books, cents = desk.snapshot.books, lot.choice((1, 250, 750, 1000, 2000))
    account = lot.choice([*books.accounts.values()])
    number, method = account.number, lot.choice(("cash", "MB Way", "Cheque"))
    price = cents * lot.randrange(2)
    deeds = [
        (lambda now: payments.pay(now, number, cents, method), number, cents),
        (lambda now: payments.refund(now, number, cents), number, -cents),
        (lambda now: payments.set_paid(now, [number], True), number, account.unpaid),
        (lambda now: payments.set_fees(now, price, lot.choice((None, 300))), None, 0),
        (lambda now: payments.note(now, Purpose.INCOME, cents, "Bar", method), None, cents),
        (lambda now: payments.note(now, Purpose.PRIZE, cents, "", method, number), None, -cents),
    ]
    if not books.of_players and lot.random() < 0.3:
        deeds.append((lambda now: pairs.remove_pair(now, number), None, 0))
    for slip in lot.sample(books.payments, min(len(books.payments), 1)):
        whose = slip.account if slip.purpose.is_fee else None
        deeds.append((lambda now, n=slip.id: payments.take_back(now, n), whose, -slip.cents))
    operation, whose, change = lot.choice(deeds)
    with suppress(Refusal):
        if desk.do(operation).change:
            return {**box, whose: box.get(whose, 0) + change}
    return None


def check(snapshot, box):
    books = snapshot.books
    assert paid(snapshot) == {number: cents for number, cents in box.items() if number and cents}
    assert all(each.paid >= 0 for each in books.accounts.values())
    stored = sum(each.cents for each in snapshot.ledger.all(Payment))
    lines = [row.cells[-1] for row in tables.summary(books).rows if not (row.strong or row.muted)]
    shown = (
        sum(lines),
        sum(row.cells[-1] for row in tables.by_method(books).rows[:-1]),
        sum(row.cells[-1] for row in tables.movements(books).rows),
    )
    assert {round(100 * euros) for euros in shown} == {books.balance, stored, sum(box.values())}
    assert books.balance == stored == sum(box.values())
    playing = (each for each in books.accounts.values() if not each.removed)
    assert books.owed == sum(max(each.fee - box.get(each.number, 0), 0) for each in playing)


@pytest.mark.parametrize("start", ["version 1", "pairs", "players"])
def test_the_accounts_always_equal_the_sum_of_the_payments(start, version_1, tmp_path):
    lot, boxes, path = Random(start), [{}], tmp_path / "new.sueca"
    if start == "version 1":
        desk, boxes = open_pairs(version_1, WINDOW), [{1: 1500, 2: 1250, 4: 1500}]
    elif start == "pairs":
        desk = Tournament(6, path=path).desk
    else:
        desk = Gathering(8, PARTNERS, path).draw().desk
    with desk:
        for _step in range(80):
            if len(boxes) > 1 and lot.random() < 0.25:
                desk.undo()
                boxes.pop()
            elif box := act(desk, lot, boxes[-1]):
                boxes.append(box)
            check(desk.snapshot, boxes[-1])
    with type(desk).open(desk.path, None, [desk.kind]) as reopened:
        check(reopened.snapshot, boxes[-1])
    assert len(boxes) > 15


def test_with_no_fee_the_tick_holds_and_can_become_the_first_fee():
    tournament = Tournament(3).do(payments.set_paid, [1, 2], True).do(payments.set_paid, [2], False)
    before = tournament.snapshot
    assert [*map(before.books.has_paid, (1, 2, 3))] == [True, False, False]
    assert not before.books.in_use
    change = payments.set_fees(before, 1000, None)
    assert paid(before.after(change.edits)) == {}
    change = payments.with_ticks_paid(change, before.after(change.edits))
    assert paid(before.after(change.edits)) == {1: 1000}


def test_unticking_takes_back_the_last_payment_and_leaves_the_deposit():
    tournament = charging(1000).do(payments.pay, 1, 400, "mbway").do(payments.set_paid, [1], True)
    account = tournament.snapshot.books.account(1)
    assert [(each.cents, each.method) for each in account.payments] == [
        (400, "MB Way"),
        (600, "cash"),
    ]
    assert paid(tournament.do(payments.set_paid, [1], False).snapshot) == {1: 400}


def test_a_list_read_again_after_a_rise_invents_no_money():
    listed = [sign_ups.SignUp(replace(each, paid=True)) for each in applications(3)]
    tournament = charging(1000, 2).do(sign_ups.take_in, listed)
    assert paid(tournament.snapshot) == {1: 1000, 2: 1000, 3: 1000}
    tournament.do(payments.set_fees, 1500, None).do(payments.refund, 2, 1000)
    assert paid(tournament.do(sign_ups.take_in, listed).snapshot) == {1: 1000, 3: 1000}


def test_what_a_removed_pair_paid_stays_under_its_name_until_it_is_given_back():
    tournament = charging(1000).do(payments.set_paid, [2], True).do(pairs.remove_pair, 2)
    row = tables.by_account(tournament.snapshot.books).rows[1].cells
    assert (row[1], row[3], row[-1]) == ("Equipa 2", 10, "Removed from the list")
    assert tournament.do(payments.refund, 2, 1000).snapshot.books.balance == 0
    with pytest.raises(Refusal, match="delete the refund first"):
        tournament.do(payments.take_back, 1)


def test_next_years_tournament_takes_the_fee_and_none_of_the_money():
    earlier = charging(1000).do(payments.set_paid, [1], True).snapshot
    first = event.carried_over(event.create("Festas de 2027", Regulation()), earlier)
    assert [getattr(edit.record, "fee_cents", None) for edit in first.edits] == [None, 1000]


@pytest.mark.parametrize("kind", ["pairs", "players"])
def test_the_commands_take_a_part_give_some_back_and_refuse_nonsense(run, tmp_path, kind):
    path = (Tournament if kind == "pairs" else Gathering)(5, path=tmp_path / "a.sueca").close()
    run("fee", path, "10")
    assert "Owes €2.50" in run("pay", path, 2, "7,50", "--method", "MB Way").out
    run("pay", path, 2, "1.5", "--refund")
    run("note-money", path, "30", "expense", "Cards")
    run("fee", path, "12")
    for arguments, sentence in (
        ((2, "-7,50"), "cannot be negative"),
        ((2, "0"), "from €0.01"),
        ((2, "9" * 5000), "up to €50000.00"),
        ((2, "dez"), "such as 10 or 7.50"),
        ((2, "6,01", "--refund"), "has paid €6.00, so €6.01 cannot be given back"),
        ((9, "5"), f"There is no {kind[:-1]} number 9"),
    ):
        assert sentence in run("pay", path, *arguments, status=1).err
    shown = run("show", path, "--json").json[kind]
    assert [(each["paid_cents"], each["owed_cents"]) for each in shown[:2]] == [
        (0, 1200),
        (600, 600),
    ]


def test_a_pair_that_withdraws_still_owes_only_if_it_has_played():
    tournament = charging(1000, 4).draw().result(1, "15-3")
    played, not_yet = (tournament.snapshot.match(match).pairs[0] for match in (1, 2))
    accounts = (
        tournament.do(absences.withdraw, played)
        .do(absences.withdraw, not_yet)
        .snapshot.books.accounts
    )
    assert (accounts[played].owed, accounts[not_yet].owed) == (1000, 0)
