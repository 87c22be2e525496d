"""Opens the Share dialog on a tournament of pairs."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.sharing.dialog import Edition, ShareDialog
from sueca_torneio.views.sharing.occasions import (
    Occasion,
    as_it_stood,
    latest_occasion,
    occasion_title,
    occasions,
)
from sueca_torneio.views.sharing.pairs import pairs_post


def share(parent: QWidget | None, snapshot: Snapshot) -> None:
    """Offers every round, the last first, and opens on the latest; or says why there is none."""
    with showing_problems(parent):
        listed = occasions(snapshot)[::-1]
        editions = [
            Edition(
                occasion_title(snapshot, each),
                partial(pairs_post, snapshot, each),
                partial(_page, snapshot, each),
            )
            for each in listed
        ]
        ShareDialog(parent, editions, listed.index(latest_occasion(snapshot))).run()


def _page(snapshot: Snapshot, occasion: Occasion) -> str:
    from sueca_torneio.web.public.pages import standalone_page

    # The latest page is the live one, which also has whatever has been drawn since.
    latest = occasion == latest_occasion(snapshot)
    return standalone_page(snapshot if latest else as_it_stood(snapshot, occasion))
