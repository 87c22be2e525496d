"""Matches written in the shorthand of scoring.toml, and admitted entry by entry."""

from sueca_torneio.game.plays import (
    Claim,
    MarksHand,
    Offence,
    OffenceKind,
    PointsHand,
    Ruling,
    Side,
    TypedScore,
)
from sueca_torneio.game.scoring import score_match
from sueca_torneio.game.validation import check_new_entry
from sueca_torneio.game.written_scores import parse_sets
from sueca_torneio.tournament.regulation.toml_file import read_regulation

A, B = Side
SIDE = {"A": A, "B": B}
LEAGUE = '\nstage = [{ kind = "groups" }]'


def rules(text=""):
    return read_regulation(text).rules()


def play(written):
    """Also "upheld A 3", about the third hand, and "= 15-11", a typed score."""
    if not isinstance(written, str):
        return written
    match written.replace(":", " ", written[0] in SIDE).split():
        case ["=", *sets]:
            return TypedScore(parse_sets(" ".join(sets)))
        case [side, marks] if side in SIDE:
            return MarksHand(SIDE[side], int(marks))
        case ["talk" | "signal" as kind, side]:
            return Offence(SIDE[side], OffenceKind(kind))
        case [ruling, side, *hand]:
            return Claim(SIDE[side], Ruling(ruling), *map(int, hand))
    return PointsHand(int(written.rstrip("!")), written.endswith("!"))


def scored(under, *entries):
    under = rules(under) if isinstance(under, str) else under
    plays = []
    for entry in map(play, entries):
        check_new_entry(plays, entry, under)
        plays.append(entry)
    return score_match(plays, under)
