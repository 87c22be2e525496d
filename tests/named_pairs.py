"""Pairs that go by their players' names, of the length that is usual in a hall."""

from sueca_torneio.tournament.pair import Application

_GIVEN = ["Fernanda", "Artur", "Conceição", "Joaquim", "Rosa", "Domingos", "Albertina"]
_FAMILY = ["Gil", "Melo", "Rodrigues", "Sá", "Carvalho", "Fernandes", "Pinto", "Teixeira", "Reis"]


def named_pairs(count):
    """The first is Fernanda Gil / Artur Melo. No two of the first 63 are alike."""
    people = [f"{_GIVEN[n % len(_GIVEN)]} {_FAMILY[n % len(_FAMILY)]}" for n in range(2 * count)]
    return [Application(*players) for players in zip(people[::2], people[1::2], strict=True)]
