"""An event for individuals in its file: drafts, tables, undo, backups, contacts and kills."""

import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from sueca_torneio.desk.backup_restore import check_file, erase_contacts, restore, take_backup
from sueca_torneio.desk.individuals import as_pairs_desk, open_individuals, read_individuals
from sueca_torneio.desk.kinds import EVENT_KINDS
from sueca_torneio.desk.undo import CannotUndo
from sueca_torneio.game.cards import Suit
from sueca_torneio.game.plays import PointsHand
from sueca_torneio.individuals import records
from sueca_torneio.individuals.draft import make_draft, swap, waiting_draft
from sueca_torneio.individuals.italiana import Bid, Foul, Passed
from sueca_torneio.individuals.operations import draws, hands, players, standings, tables
from sueca_torneio.individuals.operations.players import PlayerApplication
from sueca_torneio.language import Refusal
from sueca_torneio.ledger.history import Author, AuthorKind
from sueca_torneio.storage.schema import ROW_OF
from sueca_torneio.system.atomic_write import journal_of
from sueca_torneio.tournament.operations import absences, entries, payments
from sueca_torneio.tournament.operations import draws as pairs_draws
from sueca_torneio.views import names
from sueca_torneio.views.individuals import rounds
from sueca_torneio.views.individuals.history import history_table
from tests.gatherings import ITALIANA, PARTNERS, Gathering
from tests.tournaments import WINDOW, records_of

BERTA = Author(AuthorKind.JUDGE, "Berta")
both_games = pytest.mark.parametrize("game", [ITALIANA, PARTNERS], ids=["italiana", "partners"])


@pytest.fixture
def path(tmp_path):
    return tmp_path / "serao.sueca"


def tables_of(gathering):
    return [match.table for match in gathering.snapshot.matches.values()]


def test_every_kind_of_record_comes_back_from_the_file_and_every_action_is_undone(path):
    gathering = Gathering(5, ITALIANA + "rounds = 1\nfinal = true", path)
    desk, seen = gathering.desk, []
    for operation, *args in (
        (players.edit, 1, PlayerApplication("Ana Sá", "Lar", "912345678", member=True)),
        (payments.set_fees, 300, 150),
        (payments.set_paid, [1], True),
        (players.check_in, 2),
        (lambda now: draws.publish(now, make_draft(now, 1)),),
        (hands.record, 1, Bid(0, 61, None, 70, Suit.HEARTS, "AH")),
        (hands.record, 1, Passed()),
        (hands.record, 1, Foul(1, True, "<b>ouros</b>")),
        (tables.move, 1, 4),
        (hands.close, 1, "Hora de fechar"),
        (lambda now: standings.settle_by_lot(now, standings.ties(now)[0], 3),),
        (standings.adjust, 1, -5, "Atraso"),
        (lambda now: draws.keep(now, make_draft(now, 1)),),
    ):
        seen.append(records_of(desk.snapshot))
        gathering.do(operation, *args)
    stored = records_of(check_file(path, EVENT_KINDS))
    assert stored == records_of(desk.snapshot)
    assert {kind for kind in ROW_OF if kind.__module__ == records.__name__} <= stored.keys()
    assert [desk.snapshot.books.account(n).owed for n in (1, 2)] == [0, 300]
    for before in reversed(seen):
        assert records_of(desk.undo().after) == before
    desk.undo()
    assert not desk.snapshot.players
    assert "bid 61, alone" in str(history_table(desk.snapshot, desk.history()))
    gathering.close()


@both_games
def test_a_draft_is_kept_changed_by_hand_and_spoilt_by_a_late_player(path, game):
    gathering = Gathering(11, game, path).draw().play_round()
    draft, (rested, *_others) = (
        make_draft(gathering.snapshot, 5),
        gathering.snapshot.rounds[1].resting,
    )
    assert draft == make_draft(gathering.snapshot, 5) != make_draft(gathering.snapshot, 6)
    gathering.do(draws.keep, draft).do(draws.keep, changed := swap(draft, rested, draft.resting[0]))
    assert waiting_draft(read_individuals(path)) == changed
    assert "rests again" in rounds.draft_notes(gathering.snapshot, changed)[-1]
    assert "then changed by hand" in rounds.draw_method(gathering.snapshot, changed)
    by_name = rounds.seats_by_name(rounds.as_published(gathering.snapshot, changed), 2)
    assert [row.cells[2] == "Rests" for row in by_name.rows if row.key == rested] == [True]
    with pytest.raises(Refusal, match="changed since this draft"):
        gathering.arrive().do(draws.publish, changed)
    before = records_of(gathering.do(draws.discard).snapshot)
    assert records_of(gathering.draw().do(draws.take_back).snapshot) == before
    with pytest.raises(Refusal, match="Match 1 has begun"):
        gathering.do(draws.take_back)
    with pytest.raises(Refusal, match="already in the draw"):
        gathering.do(players.remove_player, rested)
    gathering.do(players.remove_player, 12).close()


def test_with_too_few_tables_matches_queue_and_an_undo_leaves_one_that_has_begun(path):
    gathering = Gathering(15, ITALIANA + "[venue]\ntables = 2", path).draw()
    desk = gathering.desk
    assert tables_of(gathering.result(1, [1, 2, 3, 4, 5])) == [1, 2, 1]
    desk.undo()
    assert tables_of(gathering) == [1, 2, None]
    gathering.result(1, [1, 2, 3, 4, 5])
    desk.do(partial(hands.record, match=3, play=Passed(), judge="Berta"), BERTA)
    desk.undo()
    assert tables_of(gathering) == [None, 2, 1]
    with pytest.raises(Refusal, match="A match has begun at table 1"):
        gathering.do(tables.move, 1, 1)
    with pytest.raises(CannotUndo):
        desk.undo()
    assert tables_of(gathering.do(tables.move, 1, 2)) == [2, None, 1]
    gathering.close()


def test_the_pairs_code_works_on_drawn_partners_through_the_one_door(path):
    gathering = Gathering(8, PARTNERS, path).draw()
    desk, heard = as_pairs_desk(gathering.desk), []
    desk.subscribe(lambda: heard.append(True))
    after = desk.do(partial(entries.record, match=1, play=PointsHand(95))).after
    a, b, c, d = map(gathering.snapshot.name_of, gathering.snapshot.match(1).players)
    assert names.versus(after, after.match(1)) == f"{a} / {c} × {b} / {d}"
    assert (gathering.snapshot.match(1).state.score.sets, heard) == (((2, 0),), [True])
    assert not desk.undo().after.match(1).entries
    for operation in (partial(absences.withdraw, number=1), pairs_draws.take_back):
        with pytest.raises(Refusal, match="does not apply to an event for individuals"):
            desk.do(operation)
    desk.close()
    open_individuals(path, WINDOW).close()


@both_games
def test_a_backup_is_restored_and_contacts_are_erased_from_the_bytes(path, game):
    gathering = Gathering(9, game, path)
    gathering.do(players.register, [PlayerApplication("Olga Sá", phone="919876543")]).draw()
    backup, then = take_backup(gathering.desk), records_of(gathering.snapshot)
    restore(gathering.arrive().finish().desk, backup)
    assert records_of(gathering.snapshot) == then
    assert not erase_contacts(gathering.desk)
    assert b"919876543" not in gathering.close().read_bytes() + backup.read_bytes()


@both_games
def test_a_writer_killed_in_mid_write_loses_nothing_that_it_acknowledged(path, game):
    Gathering(400, game + "rounds = 9\n[italiana]\nhands = 2", path).close()
    command = [sys.executable, "-m", "tests.individuals.writer", str(path)]
    root = Path(__file__).parents[2]
    # The first is killed in the draw, and the second among the hands.
    for steps in (0, 3):
        with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as child:
            said = "".join(child.stdout.readline() for _step in range(1 + steps))
            while not journal_of(path).exists() and child.poll() is None:
                pass
            assert child.poll() is None
            child.kill()
            acknowledged = int((said + child.stdout.read()).split()[-1])
        snapshot = check_file(path, EVENT_KINDS)
        assert len(history_of(path)) - acknowledged in (0, 1)
        assert sum(len(match.players) for match in snapshot.matches.values()) in (0, 400)


def history_of(path):
    with open_individuals(path, WINDOW) as desk:
        return desk.history()
