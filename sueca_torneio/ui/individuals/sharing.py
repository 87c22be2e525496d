"""Opens the Share dialog on an event for individuals."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.sharing.dialog import Edition, ShareDialog
from sueca_torneio.views.sharing.individuals import individuals_post


def share(parent: QWidget | None, snapshot: IndividualsSnapshot) -> None:
    """Offers the event as it stands, or says why there is nothing to share."""
    with showing_problems(parent):
        post = individuals_post(snapshot)
        ShareDialog(parent, [Edition(post.title, lambda: post, partial(_page, snapshot))]).run()


def _page(snapshot: IndividualsSnapshot) -> str:
    from sueca_torneio.web.individuals.public_pages import standalone_page

    return standalone_page(snapshot)
