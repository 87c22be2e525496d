"""The form in which those who are level are put in order."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.views import names

T = TypeVar("T")


class OrderForm(Form, Generic[T]):
    """A list for each place. Choosing somebody swaps them with whoever had the place."""

    def __init__(self, options: Sequence[tuple[T, str]]) -> None:
        super().__init__()
        self.order = [value for value, _text in options]
        self._places = [
            self.add(names.place_label(place), Choice(options, value))
            for place, value in enumerate(self.order, 1)
        ]
        for index, place in enumerate(self._places):
            place.changed.connect(partial(self._swap, index))

    def _swap(self, index: int) -> None:
        chosen, order = self._places[index].value(), self.order
        other = order.index(chosen)
        order[index], order[other] = chosen, order[index]
        self._places[other].set_value(order[other])
