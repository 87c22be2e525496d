import pytest

from sueca_torneio.language import current_language
from sueca_torneio.ui.application import start_window
from sueca_torneio.ui.frame.workspace import Workspace
from tests.tournaments import Tournament
from tests.ui.driver import Driver


@pytest.fixture
def start(qtbot, tmp_path, monkeypatch):
    """Opens the real window, on a file or on the welcome, and gives a `Driver` for it."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("HOME", str(tmp_path))
    # Each test would build every screen. The test of the real start-up still does.
    monkeypatch.setattr(Workspace, "build_ahead", lambda _workspace: None)
    drivers = []

    def start(path=None):
        drivers.append(Driver(qtbot, start_window(path, current_language())))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()


@pytest.fixture
def saved(tmp_path):
    """Makes a `Tournament` in a file; `.close()` gives the path for `start`."""
    return lambda *args, **kw: Tournament(*args, path=tmp_path / "torneio.sueca", **kw)
