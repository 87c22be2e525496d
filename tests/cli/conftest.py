import json
import sys
from dataclasses import dataclass

import pytest

from sueca_torneio.cli.main import main


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs a command in English, in a folder of its own, and checks its exit `status`."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0, language=("--lang", "en")):
        monkeypatch.setattr(sys, "argv", ["sueca-torneio", *language, *map(str, arguments)])
        try:
            code = main()
        except SystemExit as exit:
            code = exit.code
        ran = Ran(code, *capsys.readouterr())
        assert ran.status == status, ran.err
        assert "fault of its own" not in ran.err
        return ran

    return run
