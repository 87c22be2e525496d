"""What the editor calls each setting of [individuals] and [italiana], and each of its values."""

from sueca_torneio.individuals.italiana import AllPass, Stake
from sueca_torneio.individuals.regulation import Game, SeatingRule
from sueca_torneio.language import _
from sueca_torneio.views.format_words import Setting
from sueca_torneio.views.individuals.names import game_title


def programme_settings() -> list[Setting]:
    """Returns the settings of [individuals]."""
    seatings = {
        SeatingRule.MIXED: _("Mixed, to meet as many others as possible"),
        SeatingRule.STANDINGS: _("By the standings, from the second round"),
    }
    return [
        Setting("game", _("Game"), {game: game_title(game) for game in Game}),
        Setting("rounds", _("Number of rounds")),
        Setting("seating", _("Who sits together"), seatings),
        Setting("drop_worst", _("Worst rounds left out"), blank=_("all count")),
        Setting("final", _("The best play a final table")),
    ]


def italiana_settings() -> list[Setting]:
    """Returns the settings of [italiana]."""
    stakes = {Stake.BID: _("The bid itself"), Stake.GAMES: _("One game, or more for high bids")}
    passes = {AllPass.REDEAL: _("Deal again"), AllPass.DOUBLE: _("The next hand is worth double")}
    with_partner = dict(enumerate((_("Bidder"), _("Partner"), _("Each opponent"))))
    alone = dict(enumerate((_("Bidder"), _("Each opponent"))))
    fouls = dict(enumerate((_("Offender"), _("Each other player"))))
    by_place = _("By place at the table, such as 5, 4, 3, 2, 1.")
    return [
        Setting("hands", _("Hands at each table")),
        Setting("lowest_bid", _("Lowest bid")),
        Setting("bid_step", _("Bids go up by")),
        Setting("stake", _("A hand's stake"), stakes),
        Setting("raises", _("One more game from"), blank="71, 81"),
        Setting("all_pass", _("If everybody passes"), passes),
        Setting("table_points", _("Table points"), blank=_("none: add the hands"), hint=by_place),
        Setting("made", _("Bid made"), with_partner, hint=_("Times the stake."), rare=True),
        Setting("failed", _("Bid failed"), with_partner, rare=True),
        Setting("made_alone", _("Made alone"), alone, rare=True),
        Setting("failed_alone", _("Failed alone"), alone, rare=True),
        Setting("capote", _("120 points multiply by"), rare=True),
        Setting("foul", _("Renúncia or foul"), fouls, rare=True),
    ]
