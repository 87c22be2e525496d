"""Groups: everybody meets everybody in the group, and all the rounds are drawn at once."""

from sueca_torneio.tournament.draw.seeding import circle_rounds, deal_into_groups
from sueca_torneio.tournament.formats.board import Board, Fixture
from sueca_torneio.tournament.records import PairNumber


def draw(board: Board) -> None:
    dealt = deal_into_groups(board.seeds, board.plan.groups, board.lot)
    for group, numbers in enumerate(sorted(dealt, key=len, reverse=True)):
        pairs = [PairNumber(number) for number in numbers]
        board.groups.update(dict.fromkeys(pairs, group))
        places = [*pairs, None]
        for number, ties in enumerate(circle_rounds(len(pairs), board.plan.legs), 1):
            for slot, (first, second) in enumerate(ties):
                board.add(Fixture(group, number, slot, places[first], places[second]))
