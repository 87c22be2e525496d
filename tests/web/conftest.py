import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.web.halls import MADE_UP_NAME, Hall, Phone


@pytest.fixture
def open_hall(tmp_path):
    """Makes a `Hall`: a drawn tournament in a file, with its server on loopback."""
    halls = []

    def open_hall(*args, **kw):
        halls.append(Hall(tmp_path / f"torneio-{len(halls)}.sueca", *args, **kw))
        return halls[-1]

    yield open_hall
    for hall in halls:
        hall.close()


@pytest.fixture
def hall(open_hall):
    return open_hall()


@pytest.fixture(scope="module")
def browser():
    """Under a made-up name the page is no secure context, as on a real phone."""
    rules = f"--host-resolver-rules=MAP {MADE_UP_NAME} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[rules, "--no-proxy-server"]
        )


@pytest.fixture
def pick_up(browser, open_hall):
    """Gives a `Phone` that has opened `path` in a hall."""
    phones = []

    def pick_up(hall, path, **options):
        phones.append(Phone(browser, hall, path, **options))
        return phones[-1]

    yield pick_up
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []
