"""A pair with its players' names: as it asks to be registered, and as it is shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sueca_torneio.ledger.records import Player
from sueca_torneio.tournament.records import PairDetails, PairRecord, Substitution


@dataclass(frozen=True, slots=True)
class Application:
    """A pair as it asks to be registered. It is stored as a pair, its players and a contact."""

    player1: str
    player2: str
    name: str = ""
    club: str = ""
    reserve: str = ""
    phone: str = ""
    email: str = ""
    notes: str = ""
    paid: bool = False
    members: int = 0
    seed: int = 0
    checked_in: bool = False


@dataclass(frozen=True, kw_only=True)
class Pair(PairDetails):
    """A pair with its players' names looked up. An operation edits its `record`."""

    record: PairRecord
    player1: str
    player2: str
    reserve: str

    @property
    def players(self) -> str:
        """Both names, as in "Ana Reis / Rui Mota"."""
        return f"{self.player1} / {self.player2}"

    @property
    def title(self) -> str:
        """What the pair is called: its own name, or else its players'."""
        return self.name or self.players

    @property
    def badge(self) -> str:
        """The number that it is shown with, as text. Empty where people know it by none."""
        return str(self.id)


def named(record: PairRecord, players: Mapping[int, Player]) -> Pair:
    """Looks up the names of a stored pair's players."""
    return Pair(
        **{name: getattr(record, name) for name in PairDetails.__annotations__},
        record=record,
        player1=players[record.player1].name,
        player2=players[record.player2].name,
        reserve=players[record.reserve].name if record.reserve else "",
    )


def lined_up(record: PairRecord, substitutions: Sequence[Substitution], match: int) -> PairRecord:
    """Returns a stored pair with the players of one match, given all of its substitutions."""
    seats = {1: record.player1, 2: record.player2}
    seats |= {
        each.seat: each.leaving for each in substitutions[::-1] if match in each.played_before
    }
    seats |= {each.seat: each.joining for each in substitutions if each.match == match}
    return replace(record, player1=seats[1], player2=seats[2])
