import pytest
from browser.driving import launch
from browser.windows import Windows
from playwright.sync_api import sync_playwright
from web.conftest import own_server, server

__all__ = ["own_server", "server"]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def windows(browser, server):
    return Windows(browser, server.url)


@pytest.fixture
def visit(windows, server):
    """Opens the game in a new window. A console error, as of an outside request, fails the test."""
    players = []

    def open_window(size="desktop", at=server, is_host=True, **options):
        players.append(windows.open(at.url, size, **options))
        if is_host:
            players[-1].context.request.post("/api/host", data={"token": at.token})
        return players[-1]

    yield open_window
    faults = [fault for player in players for fault in player.faults]
    for player in players:
        windows.close(player)
    assert faults == []


@pytest.fixture(params=["desktop", "phone"])
def player(request, visit):
    return visit(request.param)
