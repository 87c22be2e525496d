"""Shipped in the Windows packages, where the launchers call it."""

import ctypes
import sys
import traceback

_APOLOGY = "O Sueca Torneio não conseguiu arrancar. Instale-o de novo: os torneios não se perdem."
_ERROR_ICON = 0x10


def start() -> None:
    # sys.executable is the launcher, which runs this program and no other script.
    vars(sys)["frozen"] = True
    unheard = sys.stderr is None
    try:
        from sueca_torneio.cli.main import main

        sys.exit(main())
    except Exception:
        # Otherwise a double click on a damaged copy would seem to do nothing.
        if unheard and sys.platform == "win32":
            text = f"{_APOLOGY}\n\n{traceback.format_exc(limit=-2)}"
            ctypes.windll.user32.MessageBoxW(None, text, "Sueca Torneio", _ERROR_ICON)
        raise
