"""Gives each column a role: by its heading where there is one, and otherwise by what it holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from sueca_torneio.lists import names, values
from sueca_torneio.lists.readings import pair_readings
from sueca_torneio.lists.roles import PLAYER_ROLES, SINGLE_ROLES, Role
from sueca_torneio.lists.spreadsheet.headings import is_bare_name, role_of
from sueca_torneio.lists.statuses import EMAIL, PHONE, Status, statuses

# By how much one pair of columns must look more like the players than any other.
_CLEAR_LEAD = 0.25


@dataclass(frozen=True, slots=True)
class Column:
    """A column's heading and a sample of its cells, from which its role is judged."""

    heading: str
    cells: tuple[str, ...]  # From the opening rows of the list, the empty ones too.

    def share(self, test: Callable[[str], object]) -> float:
        """Returns the share of the filled cells that pass `test`, from 0 to 1."""
        filled = [cell for cell in self.cells if cell]
        return sum(bool(test(cell)) for cell in filled) / len(filled) if filled else 0

    @property
    def holds_text(self) -> bool:
        """Whether most cells are words, and not contacts, dates or ticks."""
        return self.share(_is_text) > 0.5

    @property
    def holds_people(self) -> bool:
        """Whether at least half of the cells open with a given name."""
        return self.share(names.starts_with_given_name) >= 0.5

    @property
    def holds_two_people(self) -> bool:
        """Whether most cells could be split into two players."""
        return self.share(pair_readings) > 0.5

    @property
    def holds_numbering(self) -> bool:
        """Whether nearly all the cells are whole numbers."""
        return self.share(lambda cell: values.whole_number(cell) is not None) > 0.8

    @property
    def repetition(self) -> float:
        """The share of the filled cells that repeat another."""
        filled = [cell for cell in self.cells if cell]
        return 1 - len(set(filled)) / len(filled) if filled else 0

    @property
    def likeness_to_players(self) -> float:
        """A score up to 1: higher for given names, lower for gaps and repeats."""
        gaps = self.cells.count("") / max(1, len(self.cells))
        people = self.share(names.starts_with_given_name) - self.share(names.looks_like_team)
        return people - gaps - self.repetition


def assign_roles(columns: Sequence[Column]) -> tuple[tuple[Role, ...], bool, bool]:
    """Decides what each column holds, and says if the players' were inferred, and are in doubt."""
    roles = [role_of(column.heading) for column in columns]
    for index, column in enumerate(columns):
        # "Tens parceiro?" is answered with a yes or a no.
        if roles[index] in PLAYER_ROLES and column.share(values.yes_or_no) > 0.5:
            roles[index] = Role.UNUSED
    for index, column in enumerate(columns):
        if roles[index] is Role.UNUSED and sum(role in PLAYER_ROLES for role in roles) < 2:
            loose = role_of(column.heading, column.holds_people)
            roles[index] = loose if column.holds_people else Role.UNUSED
    _settle_players(columns, roles)
    for index, column in enumerate(columns):
        if roles[index] is Role.NAME and column.holds_numbering and Role.NUMBER not in roles:
            roles[index] = Role.NUMBER
        elif not column.heading and roles[index] is Role.UNUSED:
            roles[index] = _role_by_content(column, first=index == 0)
    inferred = PLAYER_ROLES.isdisjoint(roles)
    sure = _infer_players(columns, roles) if inferred else True
    for index, role in enumerate(roles):
        # Two lists side by side keep their players' roles, so that neither is lost unseen.
        if role in SINGLE_ROLES - PLAYER_ROLES and role in roles[:index]:
            roles[index] = Role.UNUSED
    return tuple(roles), inferred, not sure


def _is_text(cell: str) -> bool:
    return (
        names.has_letters(cell)
        and not EMAIL.search(cell)
        and not values.is_date(cell)
        and values.yes_or_no(cell) is None
        and not PHONE.fullmatch(values.phone_number(cell) or "")
    )


def _role_by_content(column: Column, first: bool) -> Role:
    if column.share(EMAIL.fullmatch) > 0.5:
        return Role.EMAIL
    if column.share(lambda cell: PHONE.match(values.phone_number(cell) or "")) > 0.5:
        return Role.PHONE
    if column.share(lambda cell: statuses(cell) & {Status.PAID, Status.OWING}) >= 0.5:
        return Role.PAID
    return Role.NUMBER if first and column.holds_numbering else Role.UNUSED


def _settle_players(columns: Sequence[Column], roles: list[Role]) -> None:
    """Decides what "Nome", "Jogador" and "Jogadores" mean beside the other headings."""
    players = [index for index, role in enumerate(roles) if role in PLAYER_ROLES]
    vague = [index for index in players if roles[index] in (Role.ONE_PLAYER, Role.BOTH_PLAYERS)]
    bare = [index for index in vague if is_bare_name(columns[index].heading)]
    if Role.PLAYER1 in roles and Role.PLAYER2 in roles:
        spare = vague
    elif any(columns[index].holds_two_people for index in vague if index not in bare):
        spare = bare
    else:
        spare = bare[:1] if len(players) == 3 and bare[:1] == players[:1] else []
    for index in spare:
        # A form may record the name of whoever filled it in.
        names_pair = index in bare and Role.NAME not in roles and not columns[index].holds_people
        roles[index] = Role.NAME if names_pair else Role.UNUSED
        players.remove(index)
    if len(players) == 1:
        _settle_lone_column(columns, roles, players[0])
    elif len(players) == 2:
        swapped = roles[players[0]] is Role.PLAYER2 and roles[players[1]] is not Role.PLAYER2
        roles[players[swapped]], roles[players[not swapped]] = Role.PLAYER1, Role.PLAYER2


def _settle_lone_column(columns: Sequence[Column], roles: list[Role], index: int) -> None:
    column, beside = columns[index], columns[index + 1 : index + 2]
    if roles[index] is Role.PLAYER2:
        return
    if column.holds_two_people or (
        roles[index] is Role.BOTH_PLAYERS and column.share(pair_readings)
    ):
        roles[index] = Role.BOTH_PLAYERS
    elif beside and beside[0].holds_text and _is_partners_column(beside[0], roles[index + 1]):
        roles[index : index + 2] = Role.PLAYER1, Role.PLAYER2
    elif roles[index] is not Role.PLAYER1 and any(column.cells):
        roles[index] = Role.ONE_PLAYER


def _is_partners_column(column: Column, role: Role) -> bool:
    """Whether it lies under a merged "Jogadores", or is headed "Par" and holds people."""
    return not column.heading or (role is Role.NAME and column.likeness_to_players > 0.5)


def _infer_players(columns: Sequence[Column], roles: list[Role]) -> bool:
    """Finds the players among the columns of text, and says whether the evidence was clear."""
    texts = [
        index
        for index, role in enumerate(roles)
        if role in (Role.UNUSED, Role.NAME) and columns[index].holds_text
    ]
    free = [index for index in texts if roles[index] is Role.UNUSED]
    sure = True
    people = [i for i in free if columns[i].holds_people and not columns[i].holds_two_people]
    if len(people) < 2 and (doubles := [i for i in texts if columns[i].holds_two_people]):
        chosen = [max(doubles, key=lambda index: columns[index].likeness_to_players)]
        roles[chosen[0]] = Role.BOTH_PLAYERS
    elif len(free) == 2 and _holds_a_pairs_name_for_two_rows(columns[free[0]]):
        chosen = free[1:]
        roles[chosen[0]] = Role.ONE_PLAYER
    elif len(free) >= 2:
        neighbours = pairwise(people if len(people) > 1 else free)
        ranked = sorted(
            ((sum(columns[i].likeness_to_players for i in two), two) for two in neighbours),
            reverse=True,
        )
        chosen = list(ranked[0][1])
        roles[chosen[0]], roles[chosen[1]] = Role.PLAYER1, Role.PLAYER2
        first, second = (columns[index].likeness_to_players for index in chosen)
        lead = ranked[0][0] - ranked[1][0] if len(ranked) > 1 else _CLEAR_LEAD
        # Pairs' names beside their captains, or players beside their parish, are not partners.
        sure = lead >= _CLEAR_LEAD and abs(first - second) <= 1
    else:
        return True
    for index in free:
        if index not in chosen and not columns[index].heading:
            roles[index] = _role_of_other_text(columns[index], before=index < chosen[0])
    return sure


def _holds_a_pairs_name_for_two_rows(column: Column) -> bool:
    tops, bottoms = column.cells[::2], column.cells[1::2]
    return len(bottoms) > 1 and all(
        bottom in ("", top) for top, bottom in zip(tops, bottoms, strict=False)
    )


def _role_of_other_text(column: Column, before: bool) -> Role:
    if column.share(names.looks_like_team) >= 0.3:
        return Role.NAME
    if column.repetition > 0.2 and not _holds_a_pairs_name_for_two_rows(column):
        return Role.CLUB
    return Role.NAME if before else Role.UNUSED
