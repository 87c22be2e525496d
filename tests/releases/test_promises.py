"""What release 1.0.0 offered to scripts still holds. A later release may add, and never change."""

import json
import tomllib
from pathlib import Path

import pytest

from tests.releases import record

RELEASE = json.loads(Path(__file__).with_name("1.0.0.json").read_text(encoding="utf-8"))


def as_far_as(now, then):
    """`now` without the keys that have been added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_far_as(now[key], then[key]) for key in now.keys() & then.keys()}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(as_far_as, now, then))
    return now


@pytest.mark.parametrize("played", RELEASE["tournaments"])
def test_the_same_seeds_and_results_give_the_same_draws_standings_and_json(tmp_path, played):
    path = record.begin(tmp_path, played["rules"], played["pairs"])
    for command in played["commands"]:
        record.run_on(path, command)
    assert as_far_as(record.shown(path), played["json"]) == played["json"]


def test_every_command_is_still_there_with_its_flags():
    now = record.flags()
    assert len(RELEASE["flags"]) > 50
    for command, flags in RELEASE["flags"].items():
        assert set(flags) <= set(now[command]), command


def test_every_preset_still_has_its_settings(tmp_path):
    assert len(RELEASE["presets"]) == 19
    for preset, text in RELEASE["presets"].items():
        then, now = tomllib.loads(text), tomllib.loads(record.preset_regulation(tmp_path, preset))
        assert as_far_as(now, then) == then, preset
