"""A field that finds a pair by its number, name, players or club, whatever the accents or case."""

from collections.abc import Iterable

from sueca_torneio.language import _
from sueca_torneio.language.text import dotted
from sueca_torneio.tournament.pair import Pair
from sueca_torneio.tournament.records import PairNumber
from sueca_torneio.ui.kit.picker import Picker
from sueca_torneio.views.names import pair_number
from sueca_torneio.views.search import find_pairs


class PairPicker(Picker[PairNumber]):
    """A field that chooses a pair."""

    def __init__(self, pairs: Iterable[Pair] = ()) -> None:
        if_none = _("Choose a pair: type its number, its name or one of its players.")
        super().__init__(_("Number, name or player"), if_none)
        self.set_pairs(pairs)

    def set_pairs(self, pairs: Iterable[Pair]) -> None:
        """Sets the pairs to choose from, keeping what is typed."""
        listed = list(pairs)
        captions = {p.id: dotted(pair_number(p.id), p.name, p.players, p.club) for p in listed}
        self.set_choices(captions, lambda text: (pair.id for pair in find_pairs(listed, text)))
