import pytest

from tests.tournaments import Tournament


@pytest.fixture
def path(tmp_path):
    return tmp_path / "festa de São João #1.sueca"


@pytest.fixture
def tournament(path):
    """Eight pairs, drawn, with the file open."""
    tournament = Tournament(8, path=path).draw()
    yield tournament
    tournament.close()
