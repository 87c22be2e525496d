"""Gives each column a role: by its heading where there is one, and otherwise by what it holds."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from sueca_torneio.lists import about, names, values
from sueca_torneio.lists.grid import PLAYER_ROLES, SINGLE_ROLES, Role
from sueca_torneio.lists.readings import pair_readings
from sueca_torneio.lists.spreadsheet.headings import is_bare_name, role_of

# By how much one pair of columns must look more like the players than any other.
_CLEAR_LEAD = 0.25


class Column:
    """A column's heading, and what a sample of its cells shows."""

    def __init__(self, heading: str, cells: Sequence[str]) -> None:
        self.heading, self.filled = heading, [cell for cell in cells if cell]
        self.holds_text = self.share(_is_text) > 0.5
        self.holds_couples = self.share(pair_readings) > 0.5
        self.holds_people = self.share(names.starts_with_given_name) >= 0.5
        self.holds_numbering = self.share(lambda cell: values.whole_number(cell) is not None) > 0.8
        self.repetition = 1 - len(set(self.filled)) / len(self.filled) if self.filled else 0
        twos = zip(cells[::2], cells[1::2], strict=False)
        self.spans_two_rows = len(cells) > 3 and all(lower in ("", upper) for upper, lower in twos)
        # Up to 1: higher for given names, lower for pairs' names, gaps and repeats.
        people = self.share(names.starts_with_given_name) - self.share(names.looks_like_team)
        self.like_players = people - cells.count("") / max(1, len(cells)) - self.repetition

    def share(self, test: Callable[[str], object]) -> float:
        """Returns the share of the filled cells that pass `test`, from 0 to 1."""
        return sum(bool(test(cell)) for cell in self.filled) / max(1, len(self.filled))


def assign_roles(columns: Sequence[Column]) -> tuple[tuple[Role, ...], bool, bool]:
    """Decides what each column holds, and says if the players' were inferred, and are in doubt."""
    roles = [_own_role(column, first=column is columns[0]) for column in columns]
    for index, column in enumerate(columns):
        found = [columns[at] for at, role in enumerate(roles) if role in PLAYER_ROLES]
        lacking = sum(1 + each.holds_couples for each in found) < 2
        if lacking and roles[index] is Role.UNUSED and column.share(names.is_known) >= 0.25:
            roles[index] = role_of(column.heading, over_people=True)
    _settle_players(columns, roles)
    inferred = PLAYER_ROLES.isdisjoint(roles)
    sure = not inferred or _infer_players(columns, roles)
    for index, role in enumerate(roles):
        if role is Role.NAME and columns[index].holds_numbering and Role.NUMBER not in roles:
            roles[index] = Role.NUMBER
        # Two lists side by side keep their players' roles, so that neither is lost unseen.
        elif role in SINGLE_ROLES - PLAYER_ROLES and role in roles[:index]:
            roles[index] = Role.UNUSED
    return tuple(roles), inferred, not sure


def _is_text(cell: str) -> bool:
    tick = values.yes_or_no(cell) is not None or about.statuses(cell)
    return names.has_letters(cell) and not (tick or "@" in cell or _is_phone(cell))


def _is_phone(cell: str) -> bool:
    return bool(about.PHONE.match(values.phone_number(cell) or ""))


def _own_role(column: Column, first: bool) -> Role:
    if column.heading:
        role = role_of(column.heading)
        yes_or_no = column.share(values.yes_or_no) > 0.5  # As under "Tens parceiro?".
        return Role.UNUSED if role in PLAYER_ROLES and yes_or_no else role
    if column.share(about.EMAIL.fullmatch) > 0.5 or column.share(_is_phone) > 0.5:
        return Role.PHONE if column.share(_is_phone) else Role.EMAIL
    if column.share(lambda cell: about.statuses(cell) and about.is_explained(cell)) >= 0.5:
        return Role.STATUS
    return Role.NUMBER if first and column.holds_numbering else Role.UNUSED


def _settle_players(columns: Sequence[Column], roles: list[Role]) -> None:
    """Decides what "Nome", "Jogador" and "Jogadores" mean beside the other headings."""
    players = [index for index, role in enumerate(roles) if role in PLAYER_ROLES]
    vague = [index for index in players if roles[index] in (Role.ONE_PLAYER, Role.BOTH_PLAYERS)]
    spare = [index for index in vague if is_bare_name(columns[index].heading)]
    if Role.PLAYER1 in roles and Role.PLAYER2 in roles:
        spare = vague
    elif not any(columns[index].holds_couples for index in vague if index not in spare):
        spare = spare[:1] if len(players) == 3 and spare[:1] == players[:1] else []
    for index in spare:
        # A form may record the name of whoever filled it in.
        names_pair = is_bare_name(columns[index].heading) and not columns[index].holds_people
        roles[index] = Role.NAME if names_pair and Role.NAME not in roles else Role.UNUSED
        players.remove(index)
    if len(players) == 2:
        swapped = roles[players[0]] is Role.PLAYER2 and roles[players[1]] is not Role.PLAYER2
        roles[players[swapped]], roles[players[not swapped]] = Role.PLAYER1, Role.PLAYER2
    elif len(players) == 1 and roles[at := players[0]] is not Role.PLAYER2:
        column, beside = columns[at], columns[min(at + 1, len(columns) - 1)]
        # The partner may lie under a merged "Jogadores", or be headed "Par".
        headed_pair = role_of(beside.heading) is Role.NAME and beside.like_players > 0.5
        if column.share(pair_readings) >= 0.5:
            roles[at] = Role.BOTH_PLAYERS
        elif beside.holds_text and (headed_pair or not beside.heading):
            roles[at : at + 2] = Role.PLAYER1, Role.PLAYER2
        elif roles[at] is not Role.PLAYER1 and column.filled:
            roles[at] = Role.ONE_PLAYER


def _infer_players(columns: Sequence[Column], roles: list[Role]) -> bool:
    """Finds the players among the columns of text, and says whether the evidence was clear."""
    like = {i: each.like_players for i, each in enumerate(columns) if each.holds_text}
    free = [index for index in like if roles[index] is Role.UNUSED]
    couples = [i for i in like if columns[i].holds_couples and roles[i] in (Role.UNUSED, Role.NAME)]
    singles = [index for index in free if index not in couples]
    sure = True
    if couples and sum(columns[index].holds_people for index in singles) < 2:
        roles[first := max(couples, key=like.__getitem__)] = Role.BOTH_PLAYERS
    elif len(free) == 2 and columns[free[0]].spans_two_rows:
        roles[first := free[1]] = Role.ONE_PLAYER
    elif ranked := sorted(((like[a] + like[b], a, b) for a, b in pairwise(singles)), reverse=True):
        (score, first, second), *rivals = ranked
        roles[first], roles[second] = Role.PLAYER1, Role.PLAYER2
        # Pairs' names beside their captains, or players beside their parish, are not partners.
        alike = abs(like[first] - like[second]) <= 1
        sure = alike and all(score - rival[0] >= _CLEAR_LEAD for rival in rivals)
    else:
        return True
    for index in free:
        if roles[index] is Role.UNUSED and not (column := columns[index]).heading:
            teams = column.share(names.looks_like_team) >= 0.3
            if column.repetition > 0.2 and not (teams or column.spans_two_rows):
                roles[index] = Role.CLUB
            elif teams or index < first:
                roles[index] = Role.NAME
    return sure
