"""What a column of a list can hold, and the heading that the program gives to each."""

from enum import Enum

from sueca_torneio.language import pgettext


class Role(Enum):
    """What a column holds, in the order in which a menu should offer them."""

    UNUSED = "unused"
    NUMBER = "number"  # Never entered, but it holds a pair's two rows together.
    NAME = "name"
    PLAYER1 = "player1"
    PLAYER2 = "player2"
    BOTH_PLAYERS = "both_players"
    ONE_PLAYER = "one_player"
    SURNAME = "surname"  # Of the player in the nearest column to its left.
    RESERVE = "reserve"
    CLUB = "club"
    SEED = "seed"
    CHECKED_IN = "checked_in"
    MEMBERS = "members"
    PAID = "paid"
    STATUS = "status"  # Such as "desistiu" or "em espera".
    PHONE = "phone"
    EMAIL = "email"
    NOTES = "notes"


PLAYER_ROLES = frozenset({Role.PLAYER1, Role.PLAYER2, Role.BOTH_PLAYERS, Role.ONE_PLAYER})

# The roles that at most one column may have.
SINGLE_ROLES = PLAYER_ROLES | {Role.NUMBER, Role.NAME, Role.RESERVE, Role.CLUB, Role.SEED}


def heading(role: Role) -> str:
    """Returns the heading that the program writes over a column with this role."""
    return {
        Role.UNUSED: pgettext("list column", "Not used"),
        Role.NUMBER: pgettext("list column", "No."),
        Role.NAME: pgettext("list column", "Pair"),
        Role.PLAYER1: pgettext("list column", "Player 1"),
        Role.PLAYER2: pgettext("list column", "Player 2"),
        Role.BOTH_PLAYERS: pgettext("list column", "Both players"),
        Role.ONE_PLAYER: pgettext("list column", "Player (one a row)"),
        Role.SURNAME: pgettext("list column", "Surname"),
        Role.RESERVE: pgettext("list column", "Reserve"),
        Role.CLUB: pgettext("list column", "Club"),
        Role.SEED: pgettext("list column", "Seed"),
        Role.CHECKED_IN: pgettext("list column", "Present"),
        Role.MEMBERS: pgettext("list column", "Members"),
        Role.PAID: pgettext("list column", "Paid"),
        Role.STATUS: pgettext("list column", "Status"),
        Role.PHONE: pgettext("list column", "Telephone"),
        Role.EMAIL: pgettext("list column", "Email"),
        Role.NOTES: pgettext("list column", "Notes"),
    }[role]
