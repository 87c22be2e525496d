import json

from tests.reports.reading import text_of
from tests.tournaments import SWISS, Tournament


def test_a_script_calls_the_pairs_and_prints_each_sheet_once(run, tmp_path):
    file = Tournament(8, "venue.tables = 2", tmp_path / "festa.sueca").draw().close()
    assert run("calls", file, "--dismiss").out.count(" × ") == 2
    run("print", file, "scoresheets", "--sheets", "new", "-o", "a.pdf")
    again = run("print", file, "scoresheets", "--sheets", "new", "-o", "b.pdf", status=1)
    assert "have all been printed" in again.err
    run("result", file, 1, "15-3")
    shown = json.loads(run("show", file, "--json").out)
    first, _second, third, fourth, *_later = shown["matches"]
    assert (shown["calls"], shown["queue"], fourth["called"]) == ([3], [4], None)
    assert first["called"] <= first["ended"] <= third["called"]
    run("print", file, "scoresheets", "--sheets", "new", "-o", "b.pdf")
    sheets = text_of((tmp_path / "b.pdf").read_bytes())
    assert {n for n in range(1, 9) if f"Equipa {n}" in sheets} == {*third["pairs"]}
    assert run("calls", file, "--again").out.count(" × ") == 2


def test_a_script_reads_the_forecast_and_takes_an_offer(run, tmp_path):
    def foretold():
        return json.loads(run("forecast", file, "--json").out)["forecast"]

    file = Tournament(8, SWISS, tmp_path / "festa.sueca").close()
    assert foretold() is None
    run("draw", file)
    before = foretold()
    assert {each["remedy"] for each in before["savings"]} == {"shorter-matches", "round-fewer"}
    assert "round-fewer: Play one round fewer · Saves" in run("forecast", file).out
    run("shorten", file, "round-fewer")
    assert foretold()["ends"] < before["ends"]
    assert "No match for third place" in run("shorten", file, "no-third-place", status=1).err
