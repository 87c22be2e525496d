"""What every other part needs in order to speak to a person."""

from sueca_torneio.language.catalogue import (
    LANGUAGES,
    N_,
    _,
    current_language,
    ngettext,
    pgettext,
    set_language,
)
from sueca_torneio.language.errors import FileInUse, NotSaved, Problem, Refusal, SystemFailure

__all__ = [
    "LANGUAGES",
    "N_",
    "FileInUse",
    "NotSaved",
    "Problem",
    "Refusal",
    "SystemFailure",
    "_",
    "current_language",
    "ngettext",
    "pgettext",
    "set_language",
]
