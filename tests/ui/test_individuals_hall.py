import pytest

from sueca_torneio.ui.hall.projector.slides import Subject
from sueca_torneio.ui.session import Page
from tests.gatherings import ITALIANA, PARTNERS, Gathering


@pytest.mark.parametrize("game", [ITALIANA, PARTNERS])
def test_the_projector_follows_an_event_for_individuals_to_its_podium(start, tmp_path, game):
    gathering = Gathering(11, game + "rounds = 2", tmp_path / "serao.sueca")
    driver = start(gathering.draw().play_round().draw().close())
    driver.go(Page.HALL)
    slideshow, titles = driver.screen.projector.slideshow, []
    for _page in range(4):
        titles.append(slideshow.slide.title)
        driver.screen.projector.big_screen.grab()
        slideshow.turn()
    assert titles == ["Who sits where · Round 2", titles[1], "Standings", "Standings"]
    assert titles[1].startswith("Live scores")
    gathering.desk = driver.screen.server.desk
    gathering.finish()
    (podium,) = slideshow.deck.slides(Subject.PODIUM)
    assert podium.places[0][1] == driver.snapshot.name_of(driver.snapshot.ranking[0].player)
