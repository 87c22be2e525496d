import re

from installer import translations
from sueca_torneio.language.resources import resource
from sueca_torneio.ui.frame.manual import chapters

# Bold that is only emphasis, or a key; the rest of the bold text names something in the window.
NOT_CONTROLS = {"próximo passo", "Ctrl+Z", "ponto de acesso da organização, com palavra-passe"}


def manual_text():
    return "\n".join(path.read_text(encoding="utf-8") for path in chapters())


def test_f1_opens_the_manual_with_its_chapters_and_pictures(start):
    driver = start()

    def read(manual):
        assert manual.contents.count() == len(chapters()) > 5
        assert "Criar o torneio" in manual.page.toPlainText()
        assert not manual.page.loadResource(2, "novo.png").isNull()
        for _chapter in range(4):
            driver.press("Down")
        assert "Pare o jogo" in manual.page.toPlainText()
        driver.click("Close")

    driver.expect(read)
    driver.press("F1")


def test_the_manual_shows_exactly_the_pictures_that_it_ships():
    shown = set(re.findall(r"\]\((\w+\.png)\)", manual_text()))
    assert shown == {path.name for path in resource("manual").glob("*.png")}


def test_whatever_the_manual_tells_the_organiser_to_press_is_in_the_window():
    files = resource("translations", "pt").glob("*.po")
    in_window = [str(message.string) for path in files for message in translations.read(path)]
    named = {
        part
        for bold in re.findall(r"\*\*([^*]+)\*\*", manual_text())
        for part in bold.split(" › ")
        if not part.endswith(".")
    }
    missing = {name for name in named if not any(text.startswith(name) for text in in_window)}
    assert missing == NOT_CONTROLS
