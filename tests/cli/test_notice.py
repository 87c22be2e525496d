from tests.tournaments import LEAGUE, Tournament


def test_the_notice_is_of_the_latest_round_or_of_the_one_asked_for(run, tmp_path):
    league = Tournament(4, LEAGUE, path=tmp_path / "t.sueca").draw()
    file = league.play_round().play_round().close()
    assert "Results · Round 2" in run("notice", file).out
    first = run("notice", file, "--round", 1, "--for", "whatsapp").out
    assert "*Standings* · After Round 1" in first
    assert "*Next matches* · Round 2" in first
    assert "Round 4 has not been drawn" in run("notice", file, "--round", 4, status=1).err
    assert "--round" in run("notice", file, "--stage", 1, status=1).err
