"""Where pairs go in a bracket or a group. It knows numbers and a lot, and no tournament."""

from sueca_torneio.tournament.draw.seeding.bracket import pair_by_lot, place_in_bracket
from sueca_torneio.tournament.draw.seeding.groups import circle_rounds, deal_into_groups
from sueca_torneio.tournament.draw.seeding.seed import Seed

__all__ = ["Seed", "circle_rounds", "deal_into_groups", "pair_by_lot", "place_in_bracket"]
