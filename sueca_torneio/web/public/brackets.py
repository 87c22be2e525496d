"""The brackets of the public page and of the saved one."""

from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.results import bracket
from sueca_torneio.web.templates import render, static_text


def bracket_section(snapshot: Snapshot, *, served: bool = True) -> str:
    """Renders every bracket, the latest stage's first, with its own style and script.

    A link to `#path-7` on the page that holds it picks out pair 7's path.
    """
    trees = [
        (names.dotted(names.stage_title(snapshot, stage.number), tree.title), tree)
        for stage in reversed(snapshot.stages)
        for tree in bracket.trees(snapshot, stage.number)
    ]
    return render("bracket.html", trees=trees, served=served, style=static_text("bracket.css"))
