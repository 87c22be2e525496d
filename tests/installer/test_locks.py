import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from installer.environment import PROGRAM_LOCK, ROOT, TEST_LOCK

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def pins(lock):
    return [line for line in lock.read_text().splitlines() if not line.startswith("#")]


@pytest.mark.parametrize("lock", [PROGRAM_LOCK, TEST_LOCK])
def test_a_lock_holds_exact_versions_and_no_address(lock):
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+( ; .+)?", pin) for pin in pins(lock))
    assert "://" not in lock.read_text()


def test_the_tests_run_on_the_versions_that_organisers_get():
    assert set(pins(PROGRAM_LOCK)) < set(pins(TEST_LOCK))


@pytest.mark.parametrize(
    ("lock", "wanted"),
    [
        (PROGRAM_LOCK, PROJECT["dependencies"]),
        (TEST_LOCK, PROJECT["optional-dependencies"]["test"]),
    ],
)
def test_a_lock_meets_every_requirement_of_the_project(lock, wanted):
    locked = [pin.split(" ;")[0].split("==") for pin in pins(lock)]
    for requirement in map(Requirement, wanted):
        versions = [v for name, v in locked if name == canonicalize_name(requirement.name)]
        assert versions and all(map(requirement.specifier.contains, versions)), requirement
