import shutil
import sys

import pytest

from installer import system_packages
from installer.notices import SetupError

UPDATE = "apt-get update"
INSTALL = "apt-get install -y --no-install-recommends libbaralho1"


@pytest.fixture
def missing():
    return system_packages.missing_libraries({"libbaralho.so.1": "libbaralho1"})


@pytest.fixture
def computer(monkeypatch):
    """Returns the commands that would have been run on it."""

    def make(manager, root, failing=()):
        commands = []

        def succeeds(command, variables=None):
            commands.append(" ".join(command))
            return commands[-1] not in failing

        monkeypatch.setattr(shutil, "which", lambda name: name if name == manager else None)
        monkeypatch.setattr(system_packages, "_is_root", lambda: root)
        monkeypatch.setattr(system_packages, "succeeds", succeeds)
        return commands

    return make


def test_nothing_is_run_when_nothing_is_missing(computer):
    commands = computer("apt-get", root=True)
    system_packages.install([])
    assert commands == []


def test_root_installs_what_is_missing_even_if_one_source_is_dead(computer, missing):
    commands = computer("apt-get", root=True, failing=[UPDATE])
    system_packages.install(missing)
    assert commands == [UPDATE, INSTALL]


def test_a_sudo_that_asks_for_no_password_is_used(computer, missing):
    commands = computer("apt-get", root=False)
    system_packages.install(missing)
    assert commands[1:] == [f"sudo {UPDATE}", f"sudo {INSTALL}"]


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", f"sudo {UPDATE}; sudo {INSTALL}"),
        ("dnf", "sudo dnf install -y 'libbaralho.so.1()(64bit)'"),
    ],
)
def test_somebody_who_may_not_install_is_given_the_command(computer, missing, manager, command):
    commands = computer(manager, root=False, failing=["sudo -n true"])
    with pytest.raises(SetupError) as error:
        system_packages.install(missing)
    assert str(error.value).splitlines()[-1].strip() == command
    assert commands == ["sudo -n true"]


def test_an_install_that_fails_gives_the_command_too(computer, missing):
    computer("apt-get", root=True, failing=[INSTALL])
    with pytest.raises(SetupError, match=INSTALL):
        system_packages.install(missing)


def test_a_python_without_ensurepip_needs_its_venv_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    (package,) = system_packages.missing_venv()
    assert package.apt == f"python3.{sys.version_info.minor}-venv"
