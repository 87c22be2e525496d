"""Writing on a match: a hand of sueca italiana, or whatever pairs can with drawn partners."""

import re
from collections.abc import Callable
from functools import partial

from sueca_torneio.cli import console
from sueca_torneio.cli.commands.individuals.changing import change, pairs_handler, refuse_flags
from sueca_torneio.cli.declaring import Commands, Handler, Options, add_reason
from sueca_torneio.desk.individuals import IndividualsOperation, read_individuals
from sueca_torneio.game.cards import Suit
from sueca_torneio.game.plays import Ruling
from sueca_torneio.individuals.italiana import Bid, Foul, ItalianaPlay, Passed, TypedTotals
from sueca_torneio.individuals.kind import INDIVIDUALS
from sueca_torneio.individuals.operations import hands
from sueca_torneio.individuals.sittings import ItalianaSitting, PartnersSitting
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import dotted
from sueca_torneio.ledger.changes import Change
from sueca_torneio.views.individuals.hands import who_deals
from sueca_torneio.views.individuals.names import match_status
from sueca_torneio.views.individuals.rounds import result_text

_OF_A_MATCH = (
    *("hand", "redeal", "renuncia", "offence", "result", "running"),
    *("close", "no-show", "undo", "clear", "swap"),
)
_NAMING_A_SIDE = ("to", "against", "pair", "other")
_TOTAL = re.compile(r"[-+]?[0-9]{1,12}")


def declare(commands: Commands) -> None:
    """Adds `bid` and `foul`, and has the commands on a pairs' match work on both games."""
    summary = _("Record a hand of sueca italiana")
    command = commands.add("bid", _bid, summary, "match", kind=INDIVIDUALS)
    command.add_argument("--by", type=int, metavar="PLAYER", help=_("who won the auction"))
    command.add_argument("--bid", type=int, metavar="N")
    company = command.add_mutually_exclusive_group(required=True)
    company.add_argument("--partner", type=int, metavar="PLAYER")
    company.add_argument("--alone", action="store_true", help=_("the bidder held the called card"))
    company.add_argument("--pass", action="store_true", dest="passed", help=_("everybody passed"))
    command.add_argument("--points", type=int, metavar="N", help=_("those of the bidder's side"))
    command.add_argument("--trumps", type=str.upper, choices=[suit.value for suit in Suit])
    command.add_argument("--called", type=str.upper, default="", metavar="CARD")
    summary = _("Record a foul in sueca italiana, in place of the hand")
    foul = commands.add("foul", _foul, summary, "match", kind=INDIVIDUALS)
    foul.add_argument("--by", type=int, required=True, metavar="PLAYER")
    foul.add_argument("--note", default="", metavar="TEXT")
    for each in (command, foul):
        each.add_argument("--replace", type=int, metavar="N", help=_("correct this recorded hand"))
        add_reason(each)
    own = {
        "renuncia": _renuncia,
        "result": _result,
        "close": _close,
        "undo": _undo,
        "clear": _clear,
    }
    for name in _OF_A_MATCH:
        run = partial(_by_game, name, own.get(name), pairs_handler(commands, name))
        commands.extend(name, INDIVIDUALS, run)


def _by_game(name: str, italiana: Handler | None, partners: Handler, options: Options) -> None:
    match = read_individuals(options.file).match(options.match)
    if isinstance(match, PartnersSitting):
        # A side is named by either of its players.
        for flag in _NAMING_A_SIDE:
            if (player := getattr(options, flag, None)) is not None:
                setattr(options, flag, match.state.pairs[match.seat_of(player) % 2])
        partners(options)
    elif italiana:
        italiana(options)
    else:
        sentence = _("The command {command} does not apply to sueca italiana; see bid and foul.")
        raise Refusal(sentence.format(command=name))


def _write(options: Options, operation: IndividualsOperation) -> None:
    after = change(options, operation).after
    match = after.italiana_match(options.match)
    console.say(dotted(result_text(after, match), who_deals(after, match) or match_status(match)))


def _record(options: Options, play_at: Callable[[ItalianaSitting], ItalianaPlay]) -> None:
    replaced, reason = getattr(options, "replace", None), getattr(options, "reason", "")

    def operation(now: IndividualsSnapshot) -> Change:
        play = play_at(now.italiana_match(options.match))
        if replaced is None:
            return hands.record(now, options.match, play, reason=reason)
        return hands.correct_hand(now, options.match, replaced, play, reason)

    _write(options, operation)


def _bid(options: Options) -> None:
    given = {each is not None for each in (options.by, options.bid, options.points)}
    if given != {not options.passed} or (options.passed and (options.trumps or options.called)):
        options.misuse(_("give either --pass, or all of --by, --bid and --points"))

    def play_at(match: ItalianaSitting) -> ItalianaPlay:
        if options.passed:
            return Passed()
        partner = None if options.alone else match.seat_of(options.partner)
        named = Suit(options.trumps) if options.trumps else None, options.called
        return Bid(match.seat_of(options.by), options.bid, partner, options.points, *named)

    _record(options, play_at)


def _foul(options: Options) -> None:
    _record(options, lambda match: Foul(match.seat_of(options.by), note=options.note))


def _renuncia(options: Options) -> None:
    refuse_flags(options, "on_sheet")
    if options.ruling != Ruling.UPHELD:
        raise Refusal(_("In sueca italiana a renúncia is recorded only once it is upheld."))
    options.replace, options.reason = options.hand, options.note
    _record(options, lambda match: Foul(match.seat_of(options.against), True, options.note))


def _result(options: Options) -> None:
    words = " ".join(options.score).replace("−", "-").replace(",", " ").split()
    if not all(map(_TOTAL.fullmatch, words)):
        raise Refusal(_("Give each player's total in seat order, as in 144 -61 0 72 11."))
    _record(options, lambda _match: TypedTotals(tuple(map(int, words))))


def _close(options: Options) -> None:
    if options.score:
        _result(options)
    else:
        _write(options, lambda now: hands.close(now, options.match, options.reason))


def _undo(options: Options) -> None:
    _write(options, lambda now: hands.take_back(now, options.match, options.reason))


def _clear(options: Options) -> None:
    _write(options, lambda now: hands.clear(now, options.match, options.reason))
