"""Installs the real program with pip, borrowing this environment's libraries: no network."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from PIL import Image

from installer.bundle.trial import holds_demo
from installer.environment import ROOT

OFFLINE = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]


def run(*command, folder, **variables):
    outside = {
        name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))
    }
    done = subprocess.run(command, cwd=folder, env=outside | variables, capture_output=True)
    assert done.returncode == 0, done.stderr.decode(errors="replace")


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, folder=ROOT)
    (built,) = folder.glob("*.whl")
    return built


def git_url(folder):
    """Of a new repository, so that work not yet committed is tested too."""
    source = folder / "source"
    for name in ("sueca_torneio", "resources"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        run(*git, *step, folder=source)
    return f"git+{source.as_uri()}"


def names_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_plays_the_demonstration_and_opens_its_window(source, tmp_path):
    prefix = tmp_path / "environment"
    venv.create(prefix, symlinks=os.name != "nt")
    places = sysconfig.get_paths("venv", vars={"base": prefix, "platbase": prefix})
    scripts, libraries = Path(places["scripts"]), Path(places["purelib"])
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    install = [scripts / "python", "-m", "pip", "install", "--no-compile", *OFFLINE]
    run(*install, source(tmp_path), folder=tmp_path)
    assert names_in(libraries / "sueca_torneio" / "resources") == names_in(ROOT / "resources")

    run(scripts / "sueca-torneio", "demo", "São João", folder=tmp_path)
    assert holds_demo(tmp_path / "São João")

    showing = {"QT_QPA_PLATFORM": "offscreen", "SUECA_TORNEIO_START_AND_QUIT": "window.png"}
    run(scripts / "sueca-torneio", "São João/demo.sueca", folder=tmp_path, **showing)
    with Image.open(tmp_path / "window.png") as window:
        assert window.entropy() > 2


def test_a_refusal_is_in_the_exit_status_of_the_module_too():
    command = [sys.executable, "-m", "sueca_torneio", "show", "absent.sueca"]
    assert subprocess.run(command, cwd=ROOT, capture_output=True).returncode == 1
