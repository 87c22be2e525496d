"""argparse's own phrases in the person's language. Python ships no translation of them."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from sueca_torneio.language import N_, _

_PHRASES = {
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("the following arguments are required: %s"),
    N_("one of the arguments %s is required"),
    N_("unrecognized arguments: %s"),
    N_("expected one argument"),
    N_("not allowed with argument %s"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("invalid %(type)s value: %(value)r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
}


@contextmanager
def translated_usage() -> Iterator[None]:
    """Has argparse speak the person's language, through its module's `_`: its only hook."""
    module = cast(Any, argparse)
    usual = module._
    module._ = lambda phrase: _(phrase) if phrase in _PHRASES else phrase
    try:
        yield
    finally:
        module._ = usual
