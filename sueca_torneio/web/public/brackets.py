"""The brackets of the public page and of the saved one."""

from sueca_torneio.language.text import fold
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.results.bracket import trees
from sueca_torneio.views.results.bracket_layout import Drawing, halves, lay_out
from sueca_torneio.web.templates import render, static_text

# The letters that bracket.css has room for on each line of a name: in its usual type, and smaller.
_USUAL_LINE, _LONG_LINE = 19, 23


def bracket_section(snapshot: Snapshot, *, served: bool = True) -> str:
    """Renders every bracket, the latest stage's first, with its own style and script.

    A link to `#path-7` on the page that holds it picks out pair 7's path.
    """
    found = [
        (stage.number, tree)
        for stage in (*reversed(snapshot.stages), *filter(None, [snapshot.consolation]))
        for tree in trees(snapshot, stage.number)
    ]
    several_stages = len({stage for stage, _tree in found}) > 1
    shown = []
    for stage, tree in found:
        named = several_stages or not tree.title
        title = names.dotted(names.stage_title(snapshot, stage) if named else "", tree.title)
        shown.append((stage, title, lay_out(tree), tree.live_column))
    pairs = {pair.id: pair for _stage, tree in found for pair in tree.pairs}
    return render(
        "bracket.html",
        trees=shown,
        pairs=sorted(pairs.values(), key=lambda pair: fold(pair.title)),
        served=served,
        length_class=_length_class,
        most_sets=_most_sets,
        style=static_text("bracket.css"),
        script=static_text("bracket.js"),
    )


def _length_class(name: str) -> str:
    letters = max(map(len, halves(name)))
    return " longest" if letters > _LONG_LINE else " long" if letters > _USUAL_LINE else ""


def _most_sets(drawing: Drawing) -> int:
    slots = (slot for _column, place in drawing.places() for slot in place.box.slots)
    return max(len(slot.score.split()) for slot in slots) or 1
