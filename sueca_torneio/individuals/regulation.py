"""The regulation of an event for individuals, as values."""

from dataclasses import dataclass
from enum import StrEnum

from sueca_torneio.individuals.italiana import ItalianaRules
from sueca_torneio.tournament.formats.rounds import PairingRule, Rounds
from sueca_torneio.tournament.regulation.settings import Regulation

MAX_PLAYERS = 2_048
MAX_ROUNDS = 99
SMALL_TABLE = 4

# To the pairs' code, the matches of drawn partners are one stage of rounds for all.
ONE_STAGE = (Rounds(pairing=PairingRule.LOT),)


class Game(StrEnum):
    """What is played."""

    ITALIANA = "italiana"
    PARTNERS = "partners"

    @property
    def full_table(self) -> int:
        """The most players at a table."""
        return 5 if self is Game.ITALIANA else SMALL_TABLE


class SeatingRule(StrEnum):
    """What decides who sits together."""

    MIXED = "mixed"
    STANDINGS = "standings"


@dataclass(frozen=True, slots=True)
class Programme:
    """The [individuals] section: the game and its rounds. Each field is a key."""

    game: Game = Game.ITALIANA
    rounds: int = 3  # not counting the final
    seating: SeatingRule = SeatingRule.MIXED
    drop_worst: int = 0
    final: bool = False


@dataclass(frozen=True, slots=True)
class IndividualsRegulation:
    """Every setting. `shared` has the name, and the sections that pairs have too."""

    individuals: Programme = Programme()
    italiana: ItalianaRules = ItalianaRules()
    shared: Regulation = Regulation(stages=ONE_STAGE)
