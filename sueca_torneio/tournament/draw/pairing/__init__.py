"""The pairing of one round of a `rounds` stage, Swiss or by lot."""

from sueca_torneio.tournament.draw.pairing.contender import Contender
from sueca_torneio.tournament.draw.pairing.round import Pairing, pair_round

__all__ = ["Contender", "Pairing", "pair_round"]
