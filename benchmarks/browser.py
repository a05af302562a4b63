"""How soon a click shows on the board, and how much a first visit downloads.

    python benchmarks/browser.py [--clicks N] [--json]

It starts its own server on loopback, and drives Chromium at 1440 x 900. A click is timed from
the browser's own stamp on it to the end of the first frame that has the new number of armies:
that includes the round trip and the commit to disk. Dice are set to `instant`, since at other
speeds they tumble for a while on purpose.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import click
from playwright.sync_api import Browser, Page, sync_playwright

from kamchatka import Game

WATCH = """() => {
    window.timing = new Promise((resolve) => {
        let start;
        addEventListener('click', (e) => { start = e.timeStamp; }, {capture: true, once: true});
        const tokens = [...document.querySelectorAll('.token text')];
        const armies = () => tokens.map((token) => token.textContent).join();
        const before = armies();
        const observer = new MutationObserver(() => {
            if (armies() === before) return;
            observer.disconnect();
            // A task that is queued in an animation frame runs once that frame is painted.
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        observer.observe(document.querySelector('.marks'), {subtree: true, characterData: true});
    });
}"""
# About as fast as a person clicks.
PAUSE_MS, PRESS_MS = 150, 70


@contextmanager
def server() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as data:
        arguments = ["-m", "kamchatka", "serve", "--no-open", "--port", "0", "--data", data]
        with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as process:
            try:
                assert process.stdout
                yield process.stdout.readline().decode().split()[-1]
            finally:
                process.terminate()


def new_page(browser: Browser, url: str) -> Page:
    page = browser.new_page(base_url=url, viewport={"width": 1440, "height": 900})
    page.add_init_script("localStorage.kamchatka = JSON.stringify({speed: 'instant'})")
    return page


def first_load_bytes(page: Page) -> int:
    """From an empty cache, through the home screen and Quick play, to the player's first move."""
    sizes: list[int] = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda each: sizes.append(each["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda frame: sizes.append(len(frame["response"]["payloadData"])),
    )
    page.goto("/", wait_until="networkidle")
    page.get_by_text("Quick play").click()
    page.wait_for_selector("[data-step=reinforce]")
    page.wait_for_load_state("networkidle")
    return sum(sizes)


def open_position(page: Page, armies: int, **turn: object) -> None:
    territories = {
        "alaska": ["Ann", armies],
        "kamchatka": ["Bo", armies],
        "peru": ["Cy", 1],
        "*": ["Bo", 2],
    }
    players = [{"name": name} for name in ("Ann", "Bo", "Cy")]
    game = Game.from_position({"players": players, "territories": territories} | turn)
    game.tags["seats"] = "human bot:easy bot:easy"
    page.goto(f"/games/{page.request.post('/api/records', data=game.record()).json()['id']}")


def time_clicks(page: Page, selector: str, clicks: int) -> list[float]:
    target, times = page.locator(selector), []
    target.hover()
    for _ in range(clicks):
        page.wait_for_timeout(PAUSE_MS)
        page.evaluate(WATCH)
        page.mouse.down()
        page.wait_for_timeout(PRESS_MS)
        page.mouse.up()
        times.append(page.evaluate("timing"))
    return times


def time_rolls(page: Page, armies: int, clicks: int) -> list[float]:
    """In battles between two such armies, each left before it can end."""
    times: list[float] = []
    while len(times) < clicks:
        open_position(page, armies, phase="attack")
        page.click('.token[data-id="kamchatka"]')
        rolls = min(clicks - len(times), armies // 2 - 2)
        times += time_clicks(page, ".controls button:has-text('Roll')", rolls)
    return times


def summary(times: list[float]) -> dict[str, float]:
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return {"median_ms": round(statistics.median(times), 1), "p95_ms": round(p95, 1)}


@click.command(help=__doc__)
@click.option("--clicks", type=click.IntRange(2, 1000), default=60, show_default=True)
@click.option("--json", "as_json", is_flag=True)
def main(clicks: int, as_json: bool) -> None:
    with server() as url, sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path)
        page = new_page(browser, url)
        results: dict[str, object] = {"first_load_kb": round(first_load_bytes(page) / 1000)}
        open_position(page, 10, phase="reinforce", to_place=clicks + 1)
        results["place"] = summary(time_clicks(page, '.token[data-id="alaska"]', clicks))
        results["roll_30"] = summary(time_rolls(page, 30, clicks))
        results["roll_200"] = summary(time_rolls(page, 200, clicks))
    lines = (f"{name}: {value}" for name, value in results.items())
    click.echo(json.dumps(results) if as_json else "\n".join(lines))


if __name__ == "__main__":
    main()
