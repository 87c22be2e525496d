"""Plays simulated evenings under each pace: how long they take, and how well that is foretold."""

from statistics import fmean

from sueca_torneio.tournament.formats.adviser import estimate
from sueca_torneio.tournament.regulation.toml_file import read_regulation
from tests.evenings import Evening, groups

EVENINGS = 100
HALLS = ((24, 4, 12), (23, 4, 8), (40, 8, 12))  # pairs, groups, tables
KNOCKOUT = '[[stage]]\nkind = "knockout"\nthird_place = true'
# Each is a title, the pairs, the rules and a match's mean minutes.
OTHERS = (
    ("24, 4, 8, then a knockout of 8", 24, groups(4, 8, "flow", f"qualify = 2\n{KNOCKOUT}"), 45),
    ("24, 4, 12, matches of 30 min", 24, groups(4, 12, "flow"), 30),
    ("24, 4, 12, matches of 70 min", 24, groups(4, 12, "flow"), 70),
    ("Five Swiss rounds, 32 on 16", 32, '[[stage]]\nkind = "rounds"', 45),
    ("Knockout, 32 on 8", 32, f"venue.tables = 8\n{KNOCKOUT}", 45),
    ("Knockout, 16 on 8", 16, f"venue.tables = 8\n{KNOCKOUT}", 45),
)


def hours(minutes):
    return f"{round(minutes) // 60} h {round(minutes) % 60:02}"


def play(title, pairs, rules, minutes=45):
    played = [Evening(pairs, rules, seed=n, minutes=minutes).play_out() for n in range(EVENINGS)]
    regulation = read_regulation(rules)
    venue = regulation.venue
    advised = estimate(regulation.stages, pairs, venue.tables, minutes, venue.pace).minutes
    print(
        f"{title:32} {hours(fmean(each.minutes for each in played)):>7}"
        f"  against the bound {against_the_bound(played):.3f}  adviser {hours(advised):>7}"
        f"  forecast within 10%: {foretold(played):4.0%}"
        f" (bias {fmean(each.error for each in played):+.1%})",
        flush=True,
    )
    return played


def against_the_bound(played):
    return fmean(each.minutes / each.bound for each in played)


def foretold(played):
    return fmean(abs(each.error) <= 0.1 for each in played)


def run():
    flowing = []
    for pairs, count, tables in HALLS:
        play(f"{pairs}, {count}, {tables}, by rounds", pairs, groups(count, tables, "rounds"))
        flowing += play(
            f"{pairs}, {count}, {tables}, flowing", pairs, groups(count, tables, "flow")
        )
    print(f"Flowing, against the bound: {against_the_bound(flowing):.3f} (target 1.10)")
    print(f"Flowing, forecast within 10%: {foretold(flowing):.0%} (target 90%)")
    for other in OTHERS:
        play(*other)
