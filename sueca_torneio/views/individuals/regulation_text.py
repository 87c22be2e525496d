"""An individuals' regulation in plain words, made from the settings so that both agree."""

from collections.abc import Iterator, Sequence

from sueca_torneio.game.rules import Direction
from sueca_torneio.individuals.italiana import AllPass, ItalianaRules, Stake
from sueca_torneio.individuals.measures import ranking_order
from sueca_torneio.individuals.regulation import Game, IndividualsRegulation, SeatingRule
from sueca_torneio.language import _, ngettext
from sueca_torneio.language.text import listing
from sueca_torneio.tournament.regulation.settings import LastResort, Measure
from sueca_torneio.views.individuals.names import write_gain
from sueca_torneio.views.individuals.standings import measure_phrase, shown_measures
from sueca_torneio.views.regulation import rules_text, stages_text
from sueca_torneio.views.regulation.full_text import (
    Section,
    Topic,
    closing_sections,
    describe_topics,
)


def describe_regulation(
    regulation: IndividualsRegulation, clauses: str = "", prizes: Sequence[str] = ()
) -> list[Section]:
    """Returns every section, then the `prizes`, and last the organiser's `clauses`."""
    return [
        *describe_game(regulation),
        Section(_("Rounds and tables"), list(_rounds(regulation))),
        Section(_("Standings"), list(_standings(regulation))),
        Section(_("Punctuality and absences"), list(_absences(regulation))),
        *closing_sections(clauses, prizes),
    ]


def describe_game(regulation: IndividualsRegulation) -> list[Section]:
    """Returns the sections on the cards and on scoring a match."""
    if regulation.individuals.game is Game.PARTNERS:
        topics = Topic.CARDS, Topic.MATCH, Topic.RENUNCIA, Topic.CONDUCT
        return describe_topics(regulation.shared, *topics)
    return [
        Section(_("The cards and the deal"), list(_cards(regulation))),
        Section(_("The auction"), list(_auction(regulation.italiana))),
        Section(_("Scoring a match"), describe_scoring(regulation.italiana)),
    ]


def describe_scoring(rules: ItalianaRules) -> list[str]:
    """Returns the sentences on what a hand of sueca italiana is worth, as for a scoresheet."""
    if rules.stake is Stake.BID:
        stake = _("A hand's stake is the bid.")
    elif rules.raises:
        stake = _("A hand's stake is 1, and 1 more for each of these that the bid reaches: {bids}.")
    else:
        stake = _("A hand's stake is 1, whatever the bid.")
    sentences = [
        _("A bid is made if the bidder's side takes at least that many card points."),
        stake.format(bids=listing(sorted(rules.raises))),
        _("If it is made, the stake is multiplied by: {shares}.").format(
            shares=_shares(rules.made)
        ),
        _("If it fails: {shares}.").format(shares=_shares(rules.failed)),
        _("Made alone: {shares}.").format(shares=_shares(rules.made_alone)),
        _("Failed alone: {shares}.").format(shares=_shares(rules.failed_alone)),
    ]
    if rules.capote > 1:
        capote = _("A hand in which the bidder's side takes all 120 points counts {times} times.")
        sentences.append(capote.format(times=rules.capote))
    foul = _(
        "A renúncia or another foul takes the place of the hand: "
        "{offender} for the offender, and {others} for each other player."
    )
    offender, others = map(write_gain, rules.foul)
    return [*sentences, foul.format(offender=offender, others=others)]


def _shares(times: Sequence[int]) -> str:
    bidder, *partner, opponent = map(write_gain, times)
    text = _("{bidder} for the bidder, and {opponent} for each opponent")
    if partner:
        text = _(
            "{bidder} for the bidder, {partner} for the partner, and {opponent} for each opponent"
        )
    return text.format(bidder=bidder, partner="".join(partner), opponent=opponent)


def _cards(regulation: IndividualsRegulation) -> Iterator[str]:
    cards = regulation.shared.cards
    yield rules_text.describe_pack(cards.pack)
    yield _("Five players get eight cards each; at a table of four, each gets ten.")
    if cards.direction is Direction.CLOCKWISE:
        yield _("The first dealer is drawn by lot. The deal and the play go clockwise.")
    else:
        yield _("The first dealer is drawn by lot. The deal and the play go anticlockwise.")
    yield from rules_text.describe_tricks()


def _auction(rules: ItalianaRules) -> Iterator[str]:
    opening = _("The player after the dealer bids first. The lowest bid is {lowest}.")
    yield opening.format(lowest=rules.lowest_bid)
    if rules.bid_step > 1:
        yield _("Bids go up in steps of {step}.").format(step=rules.bid_step)
    yield _(
        "The highest bidder chooses trumps and calls a card, whose holder is the secret partner "
        "for that hand. A bidder who holds the called card plays alone."
    )
    yield _("If everybody passes, the same dealer deals again, and that deal is not counted.")
    if rules.all_pass is AllPass.DOUBLE:
        yield _("The hand after a passed deal counts twice, however many were passed.")


def _rounds(regulation: IndividualsRegulation) -> Iterator[str]:
    programme, hands = regulation.individuals, regulation.italiana.hands
    italiana = programme.game is Game.ITALIANA
    yield ngettext(
        "Players enter alone, and play {count} round.",
        "Players enter alone, and play {count} rounds.",
        programme.rounds,
    ).format(count=programme.rounds)
    if italiana:
        yield ngettext(
            "Each table plays {count} hand in a round.",
            "Each table plays {count} hands in a round.",
            hands,
        ).format(count=hands)
        yield _("There are as many tables of five as possible, and the others are of four.")
    else:
        yield _("Each round gives every player a new partner, for as long as that is possible.")
    if programme.seating is SeatingRule.STANDINGS:
        yield _("The first round is drawn by lot. After it, the tables follow the standings.")
    else:
        yield _(
            "The tables are drawn by lot, so that each player meets as many others as possible."
        )
    yield _("Anybody left over rests, and nobody rests twice before everybody has rested once.")
    if programme.final and italiana:
        yield _("The best five then play one more table, which decides those places.")
    elif programme.final:
        yield _(
            "The best four then play one more match, the first and fourth against the second and "
            "third. Its winners take the first two places."
        )
    if programme.final:
        yield _("Those who are level in the final keep their order in the standings.")


def _standings(regulation: IndividualsRegulation) -> Iterator[str]:
    programme, points = regulation.individuals, regulation.italiana.table_points
    if programme.game is Game.PARTNERS:
        yield _("Each player takes the result of their side.")
        if {Measure.LEAGUE_POINTS, Measure.BUCHHOLZ} & {*ranking_order(regulation)}:
            yield stages_text.describe_league_points(regulation.shared)
    elif points:
        sentence = _(
            "The places at a table are worth {points} table points. Level players take the higher."
        )
        yield sentence.format(points=listing(points))
    else:
        yield _("A player's round is worth the sum of their hands.")
    yield _("A rest counts as the player's own average round.")
    if programme.drop_worst:
        yield ngettext(
            "Each player's worst round is left out.",
            "Each player's {count} worst rounds are left out.",
            programme.drop_worst,
        ).format(count=programme.drop_worst)
    first, *others = (measure_phrase(each, regulation) for each in shown_measures(regulation))
    yield _("Players are ranked by {measure}.").format(measure=first)
    if others:
        ties = _("Ties are broken by these, in turn: {measures}.")
        yield ties.format(measures="; ".join(others))
    if regulation.shared.standings.last_resort is LastResort.LOT:
        yield _("Players who are still level are separated by lot.")
    else:
        yield _("Players who are still level share the place, unless the organiser parts them.")
        if programme.final:
            yield _("If a seat in the final depends on it, the lot decides.")


def _absences(regulation: IndividualsRegulation) -> Iterator[str]:
    yield _("Players may arrive or leave between rounds. A round that is missed counts nothing.")
    yield _("A player who leaves keeps what they have scored. One who is disqualified comes last.")
    if regulation.individuals.game is Game.PARTNERS:
        yield from stages_text.describe_no_shows(regulation.shared)
