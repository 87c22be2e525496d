"""Says why a line cannot be taken as it was read, in a sentence that names the true cause."""

import re
from collections.abc import Sequence

from sueca_torneio.language import _
from sueca_torneio.lists import names, values
from sueca_torneio.lists.fields import Cells
from sueca_torneio.lists.grid import Reading, Row
from sueca_torneio.lists.names import Likeness, likeness
from sueca_torneio.lists.remarks import Cell, Remark
from sueca_torneio.lists.roles import Role
from sueca_torneio.lists.statuses import Status, is_explained, opens_with_status, statuses
from sueca_torneio.lists.vocabulary import LONGEST_LINE, vocabulary, words
from sueca_torneio.tournament.limits import MAX_NAME

# By how much a reading must outweigh the next.
CLEAR_LEAD = 3

_JOINED_SURNAMES = vocabulary("names", "joined_surnames")
_LOST_LETTER = re.compile(r"\ufffd|[^\W\d]\?{1,3}[a-z]")


def damage(rows: Sequence[Row], seats: Sequence[Cell], cells: Cells) -> Remark | None:
    """Finds a name that was spoilt when the file was saved, and has to be typed again."""
    for row in rows:
        if row.overflows:
            sentence = _(
                "Line {line} has more fields than the list has columns. "
                "If a name contains the separator, put the name in quotation marks."
            )
            return Cell(row.text, row.line).remark(sentence)
    for cell in (*seats, *cells[Role.NAME]):
        text, player = cell.text, cell in seats
        if text == values.UNCALCULATED:
            sentence = _(
                "Line {line}: the formula under “{column}” was saved without its result. "
                "Open the file in a spreadsheet program and save it again."
            )
        elif player and values.SPREADSHEET_ERROR.fullmatch(text):
            sentence = _(
                "Line {line}: {text} under “{column}” looks like a spreadsheet's error. "
                "Type the right value."
            )
        elif _LOST_LETTER.search(text):
            sentence = _("Line {line}: a letter of {text} was lost in saving. Type it again.")
        elif player and text.startswith('"') and text.count('"') == 1:
            sentence = _("Line {line}: the quotation mark in {text} is never closed. Remove it.")
        elif player and len(text) > (LONGEST_LINE if len(seats) == 1 else MAX_NAME):
            return too_long(cell)
        elif player and len(seats) > 1 and words(text) and not names.has_letters(text):
            sentence = _("Line {line}: {text} is not a player's name. Type the name.")
        else:
            continue
        return cell.remark(sentence)
    return None


def too_long(cell: Cell) -> Remark:
    """Says that a name is longer than a tournament's file takes."""
    sentence = _("Line {line}: {text} is longer than {limit} characters. Shorten it.")
    return cell.remark(sentence, limit=MAX_NAME)


def doubt_of_pair(readings: Sequence[Reading], row: Row, regular: bool) -> str:
    """Gives the cause for doubting the first of a line's readings, or nothing if it is sure.

    `regular` says that the line has the shape of its neighbours, which vouches for unusual names.
    """
    best, *rivals = readings
    first, second = best.players
    weaker, stronger = sorted(map(likeness, best.players))
    two_ands = best.joiner == "e" and {"e", "y"} & {*f"{first} {second}".lower().split()[1:-1]}
    if rivals and (two_ands or best.weight - rivals[0].weight < CLEAR_LEAD) and not best.crowded:
        return _(
            "Line {line}: {text} can be split into two players in more than one way. "
            "Put a / between the two names, and nothing else with them."
        )
    if best.crowded:
        return _("Line {line}: {text} names more than two people. Keep only the two players.")
    if best.chatty or (not row.listed and not regular and _is_small_talk(best.asides)):
        return may_be_talk()
    if best.joiner == "e" and " " in first and " ".join(words(second)) in _JOINED_SURNAMES:
        return unclear()  # "Rui Sousa e Silva" may well be one man.
    if best.joiner == "columns":
        return "" if regular or stronger >= Likeness.SURNAME else unclear()
    if weaker >= Likeness.SURNAME and (stronger > weaker or weaker > Likeness.SURNAME or regular):
        return ""
    if best.joiner in ",-":  # "Trunfo Seco - Rui Mota" is a pair's name and one player.
        return "" if weaker >= Likeness.UNKNOWN and (regular or weaker == stronger) else unclear()
    if weaker < Likeness.UNKNOWN:
        talk = any(
            names.looks_like_talk(name) or names.looks_like_team(name) for name in best.players
        )
        return "" if row.listed and not talk else unclear()
    vouched = row.listed or regular or best.name or (stronger > weaker and not row.sender)
    return "" if vouched else may_be_talk()


def unclear() -> str:
    """The sentence for a line that may or may not hold two names."""
    return _(
        "Line {line}: it is not clear that {text} names two players. "
        "Give both names, in their own columns or with a / between them."
    )


def may_be_talk() -> str:
    """The sentence for a line that names people, and may not be signing them up."""
    return _("Line {line}: {text} may be a pair, or only talk. Keep just the names, or remove it.")


def _is_small_talk(asides: Sequence[str]) -> bool:
    """Whether there are words beside the names, and none of them is about signing up."""
    worded = [aside for aside in asides if sum(map(str.isalpha, aside)) > 1 and "@" not in aside]
    if any(opens_with_status(aside) and statuses(aside) - {Status.ELSEWHERE} for aside in worded):
        return False
    return any(is_explained(a) or names.looks_like_talk(a) or a.islower() for a in worded)
