"""The manual, and what the program says about itself."""

from PySide6.QtWidgets import QWidget

from sueca_torneio import __version__
from sueca_torneio.language import _
from sueca_torneio.ui.kit.boxes import tell


def open_manual(parent: QWidget) -> None:
    from sueca_torneio.ui.frame.manual import Manual

    Manual(parent).run()


def about(parent: QWidget) -> None:
    text = _(
        "Runs a sueca tournament, from the entries to the printed standings. It needs no internet."
    )
    credit = _("It uses Qt, under the LGPL 3, and the Liberation fonts, under the OFL 1.1.")
    tell(parent, f"Sueca Torneio {__version__}", f"{text}\n\n{credit}")
