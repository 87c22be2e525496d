"""Finds resources/: inside the package when installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"


def resource(*parts: str) -> Path:
    """Returns the path of a file under resources/."""
    return _ROOT.joinpath(*parts)
