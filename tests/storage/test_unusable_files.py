import sqlite3
from contextlib import closing
from random import Random

import pytest

from sueca_torneio.desk.backup_restore import check_file
from sueca_torneio.desk.kinds import EVENT_KINDS, open_pairs
from sueca_torneio.storage.errors import UnusableFile
from tests.tournaments import WINDOW, Tournament


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "festa.sueca"
    return Tournament(8, path=path).draw().play_round().close().read_bytes()


def assert_refused_untouched(path, cause):
    data = path.read_bytes()
    for attempt in (lambda: open_pairs(path, WINDOW), lambda: check_file(path, EVENT_KINDS)):
        with pytest.raises(UnusableFile, match=cause):
            attempt()
    assert path.read_bytes() == data
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: b"Ana;Rui\n" * 50, "not a Sueca Torneio tournament"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:8192] + bytes(len(data) - 8192), "damaged"),
    ],
)
def test_a_file_with_the_wrong_bytes_is_refused_untouched(sound, tmp_path, spoil, cause):
    (tmp_path / "festa.sueca").write_bytes(spoil(sound))
    assert_refused_untouched(tmp_path / "festa.sueca", cause)


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("PRAGMA application_id = 7; PRAGMA journal_mode = WAL", "not a Sueca Torneio"),
        ("PRAGMA user_version = 99", "newer version"),
        ("UPDATE about SET kind_of_event = 'players'", "newer version"),
        ("DROP TABLE seating", "damaged"),
        ("DELETE FROM pair WHERE id = 3", "damaged"),
        ("DELETE FROM event", "damaged"),
        ("DELETE FROM registration", "damaged"),
        ("DELETE FROM entrant", "damaged"),
        ("UPDATE event SET regulation = 'match = 1'", "damaged"),
        ("UPDATE entry SET play = 'bisca'", "damaged"),
        ("UPDATE entry SET sets = NULL", "damaged"),
        ("UPDATE draw SET stage = 4", "damaged"),
    ],
)
def test_a_file_with_the_wrong_rows_is_refused_untouched(sound, tmp_path, sql, cause):
    (path := tmp_path / "festa.sueca").write_bytes(sound)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(sql)
    assert_refused_untouched(path, cause)


def test_stray_bytes_anywhere_are_harmless_or_reported_as_damage(sound, tmp_path):
    lot, found = Random(1), 0
    used = [index for index, byte in enumerate(sound) if byte]
    for number in range(60):
        data = bytearray(sound)
        for index in lot.sample(used, 3):
            data[index] = lot.randrange(256)
        (path := tmp_path / f"{number}.sueca").write_bytes(data)
        try:
            assert len(check_file(path, EVENT_KINDS).pairs) == 8
        except UnusableFile:
            found += 1
    assert found > 30
