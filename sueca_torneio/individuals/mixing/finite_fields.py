"""Just enough of the finite fields to lay out rounds: adding, and multiplying by a generator.

An element is a number whose digits, in the base of the field's prime, are a polynomial's terms.
"""

from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True, slots=True)
class Field:
    """A finite field. `powers` are those of a generator: every element but zero."""

    prime: int
    powers: tuple[int, ...]

    def add(self, one: int, other: int) -> int:
        """Returns the sum of two elements."""
        return _add(one, other, self.prime)

    def power(self, exponent: int) -> int:
        """Returns the generator to that power."""
        return self.powers[exponent % len(self.powers)]


@cache
def field_of(order: int) -> Field | None:
    """Returns the field with `order` elements; None unless that is a power of a prime."""
    prime = next((each for each in range(2, order + 1) if order % each == 0), None)
    if prime is None or prime**order % order:
        return None
    # Multiplying by x shifts the digits, and the one that falls off stands for `remainder`.
    for remainder in range(1, order):
        powers = [1]
        for _exponent in range(order - 1):
            overflow, element = divmod(powers[-1] * prime, order)
            for _each in range(overflow):
                element = _add(element, remainder, prime)
            if element == 1:
                break
            powers.append(element)
        if len(powers) == order - 1:
            return Field(prime, tuple(powers))
    return None


def _add(one: int, other: int, prime: int) -> int:
    total, place = 0, 1
    while one or other:
        total += (one + other) % prime * place
        one, other, place = one // prime, other // prime, place * prime
    return total
