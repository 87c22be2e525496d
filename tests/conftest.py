import os

import pytest
from hypothesis import HealthCheck, settings

from sueca_torneio.language import set_language

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english():
    set_language("en")


@pytest.fixture
def portuguese(english):
    set_language("pt")


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """Preferences and logs go to a folder of the test's own."""
    monkeypatch.setenv("SUECA_TORNEIO_HOME", str(tmp_path_factory.mktemp("home")))
