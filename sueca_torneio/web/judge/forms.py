"""Reads what a judge filled in. Nothing that comes from a phone is taken on trust."""

import datetime as dt
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeVar

from sueca_torneio.game.cards import Suit, cards_of, pile_points, scoring_ranks
from sueca_torneio.game.dealing import SEATS
from sueca_torneio.game.plays import (
    SIDES,
    Claim,
    MarksHand,
    NoShow,
    Offence,
    OffenceKind,
    Play,
    PointsHand,
    Redeal,
    Ruling,
    RunningScore,
    Sanction,
    SetScore,
    Side,
    TypedScore,
)
from sueca_torneio.game.replay import Deal
from sueca_torneio.game.rules import HAND_POINTS, Pack, Rules
from sueca_torneio.game.validation import points_hand
from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.operations.checks import within

Option = TypeVar("Option", bound=StrEnum)

_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,10}")


class JudgeAction(StrEnum):
    """What a judge's form asks for."""

    MARKS = "marks"
    POINTS = "points"
    PILE = "pile"
    REDEAL = "redeal"
    RESULT = "result"
    RUNNING = "running"
    CLAIM = "claim"
    OFFENCE = "offence"
    NO_SHOW = "no_show"
    RULE = "rule"
    TRICKS = "tricks"
    DEALER = "dealer"
    UNDO = "undo"


class OnPaper(StrEnum):
    """What a judge says of a match that has no hands on record, before a penalty."""

    AS_RECORDED = "as_recorded"
    TYPED = "typed"
    NOTED = "noted"  # the penalty is already on the sheet


class MalformedRequest(Refusal):
    """A request that no page of ours would send."""

    def __init__(self) -> None:
        super().__init__(_("The laptop could not read that; reload the page and try again."))


@dataclass(frozen=True, slots=True)
class Form:
    """The fields that a phone sent. Each reader refuses a value that is not of its kind."""

    fields: Mapping[str, str]

    @property
    def action(self) -> JudgeAction:
        """What the form asks for."""
        return self.option("action", JudgeAction)

    def text(self, name: str) -> str:
        """Reads a field as text; empty if it is missing."""
        return self.fields.get(name, "").strip()

    def number(self, name: str) -> int:
        """Reads a whole number, which must be there."""
        if not _WHOLE_NUMBER.fullmatch(self.text(name)):
            raise Refusal(_("A whole number is missing; fill it in."))
        return int(self.text(name))

    def optional_number(self, name: str) -> int | None:
        """Reads a whole number; None if the field is blank."""
        return self.number(name) if self.text(name) else None

    def option(self, name: str, options: type[Option]) -> Option:
        """Reads one of an enum's values."""
        try:
            return options(self.text(name))
        except ValueError:
            raise MalformedRequest from None

    def tapped(self, now: dt.datetime) -> dt.datetime:
        """Returns when the judge tapped, which is earlier if the entry waited for the network."""
        return now - dt.timedelta(seconds=max(self.optional_number("waited") or 0, 0))

    @property
    def on_sheet(self) -> bool:
        """Whether a penalty is only to be noted."""
        return bool(self.text("on_sheet")) or self.text("paper") == OnPaper.NOTED

    def side(self) -> Side:
        """Reads which pair was chosen."""
        if self.text("side") not in ("0", "1"):
            raise Refusal(_("Choose the pair."))
        return SIDES[self.number("side")]


def read_play(form: Form, rules: Rules) -> Play:
    """Reads the play that a form describes. Whether the match takes it is checked later."""
    match form.action:
        case JudgeAction.MARKS:
            return MarksHand(form.side(), form.number("marks"))
        case JudgeAction.POINTS:
            return _hand(form, within(form.number("points"), 0, HAND_POINTS), rules)
        case JudgeAction.PILE:
            return _hand(form, read_pile(form, rules.cards.pack), rules)
        case JudgeAction.REDEAL:
            return Redeal()
        case JudgeAction.RESULT:
            return TypedScore(_sets(form, rules))
        case JudgeAction.RUNNING:
            return read_running_score(form, rules)
        case JudgeAction.CLAIM:
            return _claim(form)
        case JudgeAction.OFFENCE:
            return _offence(form)
        case JudgeAction.NO_SHOW:
            return NoShow(None if form.text("side") == "both" else form.side())
    raise MalformedRequest


def read_running_score(form: Form, rules: Rules) -> RunningScore:
    """Reads how a match stands on its sheet."""
    return RunningScore(_sets(form, rules), form.number("hands") if rules.match.hands else 0)


def read_pile(form: Form, pack: Pack) -> int:
    """Adds up the points of the cards counted in a form."""
    counts = {
        rank: within(form.optional_number(f"count-{rank}") or 0, 0, len(Suit))
        for rank in scoring_ranks(pack)
    }
    return pile_points(counts, pack)


def read_tricks(form: Form, pack: Pack) -> Deal | None:
    """Reads the cards tapped in so far; None until trumps and the leader are chosen."""
    if not form.text("trumps") or not form.text("leader"):
        return None
    known, words = {str(card): card for card in cards_of(pack)}, form.text("cards").split()
    if len(set(words)) < len(words) or not known.keys() >= set(words):
        raise MalformedRequest
    leader = within(form.number("leader"), 0, SEATS - 1)
    return Deal(form.option("trumps", Suit), tuple(known[word] for word in words), leader)


def _hand(form: Form, points: int, rules: Rules) -> PointsHand:
    all_tricks = {"yes": True, "no": False}.get(form.text("all_tricks"))
    return points_hand(form.side(), points, all_tricks, rules.match)


def _sets(form: Form, rules: Rules) -> tuple[SetScore, ...]:
    names = [(f"set-{index}-0", f"set-{index}-1") for index in range(rules.match.most_sets)]
    filled = [both for both in names if any(map(form.text, both))] or names[:1]
    return tuple((form.number(first), form.number(second)) for first, second in filled)


def _claim(form: Form) -> Claim:
    return Claim(
        form.side(),
        form.option("ruling", Ruling),
        form.optional_number("hand"),
        form.on_sheet,
        form.text("player"),
        form.optional_number("trick"),
        form.option("suit", Suit).value if form.text("suit") else "",
        form.text("note"),
    )


def _offence(form: Form) -> Offence:
    kind = form.option("kind", OffenceKind)
    offence = Offence(form.side(), kind, on_sheet=form.on_sheet)
    if kind is not OffenceKind.OTHER:
        return offence
    sanction = form.option("sanction", Sanction)
    amount = form.number("amount") if sanction is Sanction.AMOUNT else 0
    return replace(offence, sanction=sanction, amount=amount, note=form.text("note"))
