"""Seeded lists in people's styles give the right pairs or a question, and seldom a question."""

from random import Random

import pytest

from sueca_torneio.lists import grid_from_text, read_grid
from tests.lists.writing import chat, form, numbered_list


def outcome(written):
    """Returns the sign-ups that are sure, and the true ones that are asked about."""
    parsed = read_grid(grid_from_text("\n".join(written.lines)))
    assert all(problem.line for problem in parsed.problems), parsed.problems
    sure = {
        (pair.player1, pair.player2): (pair.name, each.place.name, pair.paid)
        for each in parsed.sign_ups.values()
        for pair in [each.application]
    }
    return sure, {written.where.get(problem.line) for problem in parsed.problems} - {None}


@pytest.mark.parametrize("style", [numbered_list, chat, form])
def test_a_list_gives_its_pairs_or_a_question_and_under_five_in_a_hundred_are_asked(style):
    real = questioned = 0
    for seed in range(120):
        written = style(Random(seed))
        sure, asked = outcome(written)
        assert sure == {key: said for key, said in written.truth.items() if key not in asked}, seed
        real, questioned = real + len(written.truth), questioned + len(asked)
    assert questioned < 0.05 * real
