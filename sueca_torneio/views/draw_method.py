"""What really decided a draw: the lot, the seeding, the standings, or papers from a hat."""

from enum import Enum

from sueca_torneio.language import N_, _
from sueca_torneio.tournament.records import Draw, DrawMethod
from sueca_torneio.tournament.regulation.stage_plan import Seeding
from sueca_torneio.tournament.snapshot import Snapshot


class Basis(Enum):
    """What put the pairs of a draw in their places, before any change by hand."""

    LOT = N_("by lot, seed {seed}")
    SEEDED = N_("by lot with seeded pairs, seed {seed}")
    ENTRY = N_("in order of entry, seed {seed}")
    STANDINGS = N_("by the standings of the stage before, seed {seed}")
    SWISS = N_("by the standings (Swiss), seed {seed}")
    HAT = N_("drawn by hand and typed in")


def basis_of(snapshot: Snapshot, draw: Draw) -> Basis:
    """Returns the basis of a draw, whether it is published, a draft, or was thrown away."""
    if draw.method is DrawMethod.TYPED:
        return Basis.HAT
    if draw.stage > min(len(snapshot.regulation.stages), len(snapshot.stages) + 1):
        return Basis.LOT
    plan = snapshot.regulation.stages[draw.stage - 1]
    if draw.round > 1:
        return Basis.SWISS if plan.pairs_by_standings else Basis.LOT
    if draw.stage > 1:
        if len(snapshot.outcome(draw.stage - 1).going_on) < 2:
            return Basis.LOT
        ranked = Basis.STANDINGS
    elif plan.seeding is Seeding.ENTRY:
        ranked = Basis.ENTRY
    else:
        return Basis.SEEDED if any(pair.seed for pair in snapshot.admitted) else Basis.LOT
    # A first round for all uses the order only to keep its better half apart.
    return Basis.SEEDED if plan.paired_each_round else ranked


def draw_method(snapshot: Snapshot, draw: Draw) -> str:
    """Says in a few words how a draw was made, with the seed that would repeat it."""
    method = _(basis_of(snapshot, draw).value).format(seed=draw.seed)
    if draw.method is DrawMethod.CHANGED:
        return _("{method}, then changed by hand").format(method=method)
    return method
