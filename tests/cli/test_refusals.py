"""Exit statuses, and refusals that are one sentence and change nothing."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sueca_torneio.cli.main import main
from sueca_torneio.cli.parser import command_names
from sueca_torneio.desk.kinds import open_pairs
from tests.tournaments import WINDOW, Tournament

ROOT = Path(__file__).parents[2]
NUMBERED = [
    *("hand F N 70", "hand F 2 N", "hand F 2 --marks N --to 2", "hand F 2 --marks 1 --to N"),
    *("hand F 2 70 --replace N", "result F N 15-0", "no-show F 2 N", "undo F N", "draw F --seed N"),
    *("renuncia F 2 --against 2 --ruling upheld --hand N", "withdraw F N", "settle F 1 N"),
    *("renuncia F 2 --against 2 --ruling false --hand N --on-sheet", "move F 2 N", "why F 1 N"),
    *("offence F 2 --against 2 --kind other --amount N --reason x", "history F --pair N"),
    *("running F 2 3-2 --hands N", "close-table F N", "reopen-table F N", "open-round F N"),
    *("add F a b --seeded N", "substitute F 1 N Zé", "fix-table F 1 N", "put-back F N 4"),
    *("adjust F 1 N --reason x", "take-out F N", "remove F N"),
]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """Pair 1 has won match 1; match 2 is between 2 and 3; the final waits."""
    path = tmp_path_factory.mktemp("original") / "F"
    return Tournament(4, '[[stage]]\nseeding = "entry"', path).draw().result(1, "15-3").close()


@pytest.fixture
def refused(run, original):
    shutil.copy(original, "F")

    def refused(line):
        ran = run(*line.split(), status=1)
        assert (ran.out, ran.err.count("\n")) == ("", 1)
        assert ran.err.endswith(".\n")
        assert [path.name for path in Path().iterdir()] == ["F"]
        assert Path("F").read_bytes() == original.read_bytes()
        return ran.err

    return refused


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new F", "already exists"),
        ("new G --rules nothing", "no regulation called"),
        ("new G --rules F", "regulation"),
        ("new nowhere/G", "folder is missing"),
        ("show G", "no file G"),
        ("add G Ana Rui", "no file G"),
        ("check .", "not a Sueca Torneio tournament"),
        ("add F Ana Rui", "no bye"),
        ("add F Ana " + "x" * 121, "longer than 120"),
        ("draw F", "no result yet"),
        ("hand F 2 121", "0 to 120"),
        ("hand F 2 119", "cannot be made"),
        ("hand F 1 70", "finished"),
        ("hand F 3 70", "waits for a pair"),
        ("hand F 9 70", "no match number 9"),
        ("result F 2 14-3", "must reach 15"),
        ("result F 2 quinze", "not a score"),
        ("result F 1 3-15", "give a reason"),
        ("no-show F 2 1", "between 2 and 3"),
        ("undo F 2", "no entry"),
        ("settle F 2 3", "when the stage is over"),
        ("rules F league", "already drawn"),
        ("restore F G", "no file G"),
        ("replay G", "could not be read"),
        ("replay F", "too large"),
    ],
)
def test_a_refusal_names_its_cause(refused, line, cause):
    assert cause in refused(line)


@pytest.mark.parametrize("line", NUMBERED)
def test_a_huge_or_negative_number_is_refused(refused, line):
    for number in ("-7", "9" * 30):
        assert "too large or a text" not in refused(line.replace("N", number))


@pytest.mark.parametrize(
    "line",
    [
        *("dance", "hand F", "hand F 2", "hand F 2 many", "hand F 2 70 --marks 1 --to 2"),
        *("hand F 2 --marks 1", "renuncia F 2 --against 2", "settle F 1", "--lang fr show F"),
        "offence F 2 --against 2 --kind talk --amount 3",
    ],
)
def test_wrong_usage_exits_with_2(run, line):
    assert "usage" in run(*line.split(), status=2).err


def test_flags_may_come_before_the_last_number(run, refused):
    run("hand", "F", 2, "--all-tricks", 120)
    assert run("show", "F", "--json").json["matches"][1]["sets"] == [[4, 0]]


def test_every_command_has_help_and_is_documented(run):
    manual = "".join(path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md"))
    for command in command_names():
        assert f"sueca-torneio {command}" in run(command, "--help").out
        assert f"`{command}" in manual


def test_a_command_is_told_who_has_the_file_and_can_still_read_it(run, refused):
    with open_pairs(Path("F"), WINDOW):
        assert "in a window" in run("result", "F", 2, "15-0", status=1).err
        run("check", "F")
        assert len(run("show", "F", "--json").json["pairs"]) == 4


def test_the_language_of_one_call_is_forgotten_by_the_next(run, refused):
    english, default, spanish, portuguese = (
        run("undo", "F", 2, status=1, language=flag).err
        for flag in (["--lang", "en"], [], ["--lang=es"], ["--lang", "pt"])
    )
    assert default == portuguese
    assert len({english, spanish, portuguese}) == 3


def test_a_command_works_with_no_streams_at_all(run, refused):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", ["sueca-torneio", "result", "F", "2", "15-0"])
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        assert main() == 0
        sys.stdout.close()
        sys.stderr.close()
    assert run("show", "F", "--json").json["matches"][1]["winner"] == 2


def test_the_real_program_imports_no_window_and_survives_an_ascii_terminal(original):
    command = [sys.executable, "-X", "importtime", "-m", "sueca_torneio", "show", str(original)]
    ran = subprocess.run(
        command, cwd=ROOT, env={"PYTHONIOENCODING": "ascii"}, capture_output=True, text=True
    )
    assert (ran.returncode, "Equipa 1" in ran.stdout) == (0, True)
    assert not any(name in ran.stderr for name in ("PySide6", "reportlab", "flask", "networkx"))


def test_a_preset_keeps_the_halls_tables_and_words_and_an_empty_file_is_refused(run):
    Path("ours.toml").write_text('[venue]\ntables = 7\n[words]\nmark = "traço"', "utf-8")
    Path("empty.toml").touch()
    run("new", "T", "--rules", "ours.toml")
    run("rules", "T", "league")
    run("rules", "T", "empty.toml", status=1)
    kept = run("rules", "T").out
    assert all(line in kept for line in ("tables = 7", 'mark = "traço"', 'kind = "groups"'))
