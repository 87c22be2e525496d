"""A match that is kept on paper: the record knows neither its score nor which hand it is."""

from collections.abc import Sequence

from sueca_torneio.game.plays import Claim, Hand, Offence, Play, Ruling, RunningScore
from sueca_torneio.game.rules import Rules
from sueca_torneio.game.score import Effect
from sueca_torneio.game.scoring import score_match


def may_be_on_paper(plays: Sequence[Play]) -> bool:
    """Whether no hand has been recorded since the match began, or since its score was typed."""
    scores = [play for play in plays if isinstance(play, Hand | RunningScore)]
    return not scores or isinstance(scores[-1], RunningScore)


def needs_sheet_score(earlier: Sequence[Play], play: Play, rules: Rules) -> bool:
    """Whether `play` is a penalty that would move a score which the record may not have.

    Then the judge gives the sheet's score, or notes the penalty as already on the sheet.
    """
    if not isinstance(play, Claim | Offence) or not may_be_on_paper(earlier):
        return False
    if isinstance(play, Claim) and play.ruling is Ruling.FALSE and not rules.renuncia.false_claim:
        return False
    return score_match([*earlier, play], rules).steps[-1].effect is Effect.SCORED


def score_on_record(plays: Sequence[Play], rules: Rules) -> RunningScore:
    """Returns how the record has the match, in the form in which a sheet's score is given."""
    score = score_match(plays, rules)
    return RunningScore(score.sets_so_far, score.hands_played if rules.match.hands else 0)


def in_uncounted_hand(plays: Sequence[Play], index: int) -> bool:
    """Whether the play at `index` is a claim on a hand in play whose number nobody has counted."""
    claim = plays[index]
    if not isinstance(claim, Claim) or claim.hand is not None:
        return False
    typed_before = any(isinstance(play, RunningScore) for play in plays[:index])
    scores = [play for play in plays if isinstance(play, Hand | RunningScore)]
    return typed_before or not scores or isinstance(scores[0], RunningScore)
