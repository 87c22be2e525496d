"""What a format does with real pairs: its draw, its outcome and its late entries."""

from abc import abstractmethod
from collections.abc import Container, Iterable, Mapping, Sequence, Set
from dataclasses import field, fields
from typing import NamedTuple, TypeVar

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Edit
from sueca_torneio.tournament.formats.draw_sheet import DrawSheet
from sueca_torneio.tournament.layout import Layout
from sueca_torneio.tournament.matches import MatchState, fill_empty_side
from sueca_torneio.tournament.records import PairNumber
from sueca_torneio.tournament.regulation.allowed_values import Allowed
from sueca_torneio.tournament.regulation.stage_plan import StagePlan
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.tournament.standings.outcome import Outcome, RankingContext

T = TypeVar("T")


class LatePlace(NamedTuple):
    """A place for a pair that comes after the draw, and the edits that put it in its matches."""

    group: int = 0
    edits: tuple[Edit, ...] = ()
    rival: PairNumber | None = None  # the pair whose bye it takes
    takes_a_win: bool = False  # that bye is already scored


class Format(StagePlan):
    """A way of playing a stage. Each is a frozen dataclass whose own fields are made by `key`."""

    @classmethod
    def own_keys(cls) -> dict[str, Allowed]:
        """Returns the keys that this format adds to a [[stage]], with the values they allow."""
        return {each.name: each.metadata["allowed"] for each in fields(cls) if each.metadata}

    @classmethod
    def suggestions(cls, pairs: int) -> Iterable[Sequence[StagePlan]]:
        """Returns lists of alternatives, of which the adviser offers the best of each.

        The adviser puts a knockout after a plan that sends on only some of its pairs.
        """
        return [[cls()]]

    @abstractmethod
    def draw(self, sheet: DrawSheet) -> None:
        """Writes the next draw's matches on `sheet`."""

    @abstractmethod
    def outcome(self, stage: Stage, context: RankingContext) -> Outcome:
        """Ranks the stage as it stands, and says who goes on."""

    def is_fully_drawn(
        self, layout: Layout, states: Sequence[MatchState], withdrawn: Container[PairNumber]
    ) -> bool:
        """Whether no round is left to draw."""
        return (states[-1].match.round if states else 0) >= layout.rounds

    def still_in(self, stage: Stage) -> Set[PairNumber]:
        """Returns the pairs that the stage's next round would take, withdrawals aside."""
        return stage.pairs

    def lives_left(self, stage: Stage) -> Mapping[PairNumber, int]:
        """Returns how many defeats would put each pair out, where people need to be told."""
        return {}

    def late_places(self, stage: Stage, pair: PairNumber) -> list[LatePlace]:
        """Returns the places that a late pair could take, the fairest first; or refuses it.

        Unless a format says otherwise, it joins the next round that is drawn, or plays the pair
        that has this round's bye.
        """
        places = [] if stage.fully_drawn else [LatePlace()]
        if byes := stage.byes_open_to(pair):
            edits = tuple(fill_empty_side(bye.match, pair) for bye in byes)
            places.append(LatePlace(0, edits, byes[0].pairs[0], takes_a_win=True))
        if not places:
            raise Refusal(
                _("Every round is already drawn; take the last draw back to let a pair in.")
            )
        return places


def key(default: T, allowed: Allowed) -> T:
    """Declares a format's own key of the regulation, as a dataclass field."""
    return field(default=default, metadata={"allowed": allowed})


def format_of(plan: StagePlan) -> Format:
    """Returns `plan` as the `Format` that it is, which the modules below this one cannot name."""
    assert isinstance(plan, Format)
    return plan
