"""The rules of one match in plain words: the cards, the scoring, renúncia and conduct."""

from sueca_torneio.game.cards import POINTS
from sueca_torneio.game.rules import (
    AppliesTo,
    Bandeira,
    ClaimTime,
    Direction,
    MatchRules,
    Pack,
    Penalty,
    Rules,
    Signal,
    Tie,
)
from sueca_torneio.language import _, ngettext
from sueca_torneio.language.text import dotted
from sueca_torneio.tournament.regulation.settings import Words
from sueca_torneio.views.match.cards import rank_name
from sueca_torneio.views.regulation.words import (
    NO_LOCAL_WORDS,
    amount,
    capitalised,
    counted,
    local_words,
)


def describe_cards(rules: Rules) -> list[str]:
    """Returns the sentences on the pack, the deal and the tricks."""
    return [describe_pack(rules.cards.pack), *describe_deal(rules), *describe_tricks()]


def describe_pack(pack: Pack) -> str:
    """Returns the sentence on the cards' order and points."""
    order = ", ".join(
        f"{rank_name(rank, pack)} ({points})" if points else rank
        for rank, points in POINTS[pack].items()
    )
    return _(
        "The pack has 40 cards and 120 points. "
        "From the highest down, each suit ranks (points in brackets): {order}."
    ).format(order=order)


def describe_deal(rules: Rules) -> list[str]:
    """Returns the sentences on shuffling, cutting, dealing and trumps."""
    cards = rules.cards
    sentences = [
        _("The first dealer is drawn by lot. The deal and the play go clockwise.")
        if cards.direction is Direction.CLOCKWISE
        else _("The first dealer is drawn by lot. The deal and the play go anticlockwise."),
        _(
            "The player after the dealer shuffles, in plain sight, and leads; "
            "that player's partner cuts. The cards are dealt ten at a time."
        ),
        _("Trumps are cut from the twelve cards that are left out of the pack.")
        if cards.pack is Pack.AZORES
        else _("The dealer turns up the top or the bottom card, and its suit is trumps."),
    ]
    if cards.melar:
        sentences.append(
            _("A leader who holds under 10 points may have the same dealer deal again (melar).")
        )
    return sentences


def describe_tricks() -> list[str]:
    """Returns the sentences on following suit and taking a trick."""
    return [
        _("A player must follow the suit led if able, and never has to trump or to win the trick."),
        _(
            "The highest trump takes the trick, or else the highest card of the suit led. "
            "Whoever takes it leads next."
        ),
    ]


def describe_match(rules: Rules, words: Words = NO_LOCAL_WORDS) -> list[str]:
    """Returns the sentences on a match's length and what each hand is worth."""
    match = rules.match
    sentences = [_length(match, words)]
    if match.hands:
        sentences.append(
            _("If the pairs are level, they play one hand at a time until they are not.")
            if rules.needs_winner
            else _("A match can be drawn, except in a knockout, where further hands decide it.")
        )
    if match.by_points:
        return [*sentences, _("Each pair adds up the card points that it takes in every hand.")]
    plain, double, bandeira = (amount(marks, match, words) for marks in match.marks)
    return [
        *sentences,
        _("A hand won with 61 to 90 points is worth {plain}; with 91 or more, {double}.").format(
            plain=plain, double=double
        ),
        (
            _("Taking all ten tricks (a bandeira) is worth {amount}.")
            if match.bandeira is Bandeira.TRICKS
            else _("Taking all 120 points (a bandeira) is worth {amount}.")
        ).format(amount=bandeira),
        {
            Tie.VOID: _("At 60–60 the hand is void, and the same dealer deals again."),
            Tie.STANDS: _("At 60–60 nobody scores, and play goes on."),
            Tie.CARRY: _("At 60–60 nobody scores, and the next hand won is worth {amount} more."),
            Tie.DOUBLE: _("At 60–60 nobody scores, and the next hand won is worth double."),
        }[match.tie].format(amount=amount(1, match, words)),
    ]


def describe_renuncia(rules: Rules, words: Words = NO_LOCAL_WORDS) -> list[str]:
    """Returns the sentences on claiming a renúncia, its penalty, and a false claim."""
    renuncia = rules.renuncia
    sentences = [
        _(
            "A renúncia is failing to follow suit while holding it, even by accident. "
            "It is punished when the rivals claim it and the judge upholds the claim."
        ),
        _("Call the judge as soon as it is noticed, and leave the tricks as they are.")
        if renuncia.claim is ClaimTime.AT_ONCE
        else _("Call the judge at the end of the hand, and leave the tricks as they are."),
        _("Any earlier hand of the match may still be challenged.")
        if renuncia.late_claims
        else _("A hand can no longer be challenged once the next deal has begun."),
        renuncia_penalty(rules, words),
    ]
    if renuncia.penalty is not Penalty.SET:
        sentences.append(
            _("The penalty takes the place of that hand, unless the hand gave the rivals more.")
        )
    if renuncia.penalty is Penalty.SUBTRACT:
        sentences.append(_floor(rules))
    false_claim = (
        _("If the claim is false, the accused pair gets {amount}, and the hand stands.")
        if renuncia.false_claim
        else _("If the claim is false, there is no penalty, and the hand stands.")
    )
    return [*sentences, false_claim.format(amount=amount(renuncia.false_claim, rules.match, words))]


def describe_conduct(rules: Rules, words: Words = NO_LOCAL_WORDS) -> list[str]:
    """Returns the sentences on talk, signals and other offences."""
    conduct = rules.conduct
    sentences = [
        _(
            "During a hand nobody may talk, with onlookers either, show cards or play out of turn. "
            "A player may ask what is trumps."
        ),
        _talk(rules, words),
        _signal(rules, words),
    ]
    if rules.talk_amount or not isinstance(conduct.signal, Signal):
        sentences.append(
            _("These amounts come off the pair's total in the standings, not off the match.")
            if conduct.applies_to is AppliesTo.STANDINGS
            else _floor(rules)
        )
    return [
        *sentences,
        _("For any other offence the judge chooses a warning, a penalty or the loss of the match."),
    ]


def match_length(match: MatchRules, words: Words = NO_LOCAL_WORDS) -> str:
    """Returns a phrase such as "To 15 marks", "Best of 3, to 4 marks" or "4 hands"."""
    if match.hands:
        local = local_words(words)
        return counted(match.hands, local.hand, local.hands)
    text = _("Best of {sets}, to {amount}") if match.most_sets > 1 else _("To {amount}")
    return text.format(sets=match.most_sets, amount=amount(match.target, match, words))


def scoring_in_one_line(rules: Rules, words: Words = NO_LOCAL_WORDS) -> str:
    """Returns a match's length, values and penalty, short enough for a scoresheet."""
    match = rules.match
    penalty = {
        Penalty.ADD: _("Renúncia: +{amount} for the rivals"),
        Penalty.SUBTRACT: _("Renúncia: −{amount}"),
        Penalty.HAND: _("Renúncia: loses the hand"),
        Penalty.SET: _("Renúncia: loses the set")
        if match.most_sets > 1
        else _("Renúncia: loses the match"),
    }[rules.renuncia.penalty].format(amount=amount(rules.renuncia_amount, match, words))
    if match.by_points:
        return dotted(match_length(match, words), _("Card points are added up"), penalty)
    tie = {
        Tie.VOID: _("60–60: deal again"),
        Tie.STANDS: _("60–60: nobody scores"),
        Tie.CARRY: _("60–60: +1 on the next"),
        Tie.DOUBLE: _("60–60: the next is doubled"),
    }[match.tie]
    plain, double, bandeira = match.marks
    return dotted(
        match_length(match, words),
        f"61–90: {plain}",
        f"91–120: {double}",
        f"{capitalised(local_words(words).bandeira)}: {bandeira}",
        tie,
        penalty,
    )


def _length(match: MatchRules, words: Words) -> str:
    if match.hands:
        return ngettext(
            "A match is {count} hand, and the higher score wins.",
            "A match is {count} hands, and the higher total wins.",
            match.hands,
        ).format(count=match.hands)
    sentence = (
        _("A set is won by the first pair to reach {amount}, and a match by winning {sets} sets.")
        if match.sets_to_win > 1
        else _("A match is won by the first pair to reach {amount}.")
    )
    return sentence.format(amount=amount(match.target, match, words), sets=match.sets_to_win)


def renuncia_penalty(rules: Rules, words: Words) -> str:
    """Returns the sentence that says what a renúncia costs."""
    match = rules.match
    won_hand = 120 if match.by_points else match.marks[0]
    count = won_hand if rules.renuncia.penalty is Penalty.HAND else rules.renuncia_amount
    return {
        Penalty.ADD: _("A renúncia gives the rivals {amount}."),
        Penalty.SUBTRACT: _("A renúncia takes {amount} from the pair that made it."),
        Penalty.HAND: _("A renúncia loses the hand, which gives the rivals {amount}."),
        Penalty.SET: _("A renúncia loses the set.")
        if match.most_sets > 1
        else _("A renúncia loses the match."),
    }[rules.renuncia.penalty].format(amount=amount(count, match, words))


def _floor(rules: Rules) -> str:
    if rules.renuncia.below_zero:
        return _("Penalties can take a score below zero.")
    return _("Penalties never take a score below zero.")


def _talk(rules: Rules, words: Words) -> str:
    warnings = rules.conduct.warnings
    if not rules.talk_amount:
        return _("A pair that talks is warned.")
    sentence = _("Each time that a pair talks it loses {amount}.")
    if warnings:
        sentence = ngettext(
            "A pair that talks gets {count} warning in each match; then it loses {amount} a time.",
            "A pair that talks gets {count} warnings in each match; then it loses {amount} a time.",
            warnings,
        )
    return sentence.format(count=warnings, amount=amount(rules.talk_amount, rules.match, words))


def _signal(rules: Rules, words: Words) -> str:
    signal = rules.conduct.signal
    if not isinstance(signal, Signal):
        cost = amount(signal, rules.match, words)
        return _("Signals are forbidden, and each one costs {amount}.").format(amount=cost)
    return {
        Signal.MATCH: _("Signals are forbidden: a pair that makes one loses the match."),
        Signal.TALK: _("Signals are forbidden, and are punished as talk."),
        Signal.ALLOWED: _("Signals between partners are allowed."),
    }[signal]
