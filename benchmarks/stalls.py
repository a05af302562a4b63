"""How long one table or visitor can hold up the other tables.

A bystanders' table makes a move every 20 ms at a server on loopback, as in server.py, while another
process asks that server for something costly. Each line gives the bystanders' slowest move.
"""

import asyncio
import base64
import gc
import json
import multiprocessing
import socket
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import click
import httpx
from maps import conquest
from server import Json, Table, serving
from websockets.sync.client import ClientConnection, connect

from kamchatka import Game, Rules, bots
from kamchatka.maps import read_map

PAUSE = 0.02
PATIENCE = 300


class Host:
    """The other process's client, with the rights of the server's host."""

    def __init__(self, url: str, authorization: str) -> None:
        self.url, self.headers = url, {"authorization": authorization}
        self.http = httpx.Client(
            base_url=url, headers=self.headers, timeout=PATIENCE, trust_env=False
        )

    def get(self, path: str) -> httpx.Response:
        return self.http.get(path).raise_for_status()

    def post(self, path: str, **body: Any) -> Json:
        answer: Json = self.http.post(path, **body).raise_for_status().json()
        return answer

    def set_up(self, position: Json) -> str:
        """A game in which Ann is about to attack Bo, a bot."""
        game = Game.from_position(position | {"players": ["Ann", "Bo"], "phase": "attack"}, seed=1)
        game.tags["seats"] = "human bot:easy"
        return str(self.post("/api/records", content=game.record())["id"])

    def start_on(self, territories: int) -> str:
        """A game of four bots on an uploaded map of that size."""
        upload = {"map": base64.b64encode(conquest(territories)).decode(), "filename": "big.map"}
        key = self.post("/api/boards", json=upload)["key"]
        seats = [{"name": name, "bot": "easy"} for name in "ABCD"]
        plan = {"seats": seats, "rules": {"setup": "auto"}, "board": key}
        return str(self.post("/api/games", json=plan)["id"])

    @contextmanager
    def join(self, id: str) -> Iterator[ClientConnection]:
        address = f"{self.url.replace('http', 'ws')}/api/games/{id}/socket"
        with connect(
            address, additional_headers=self.headers, max_size=None, proxy=None, ping_interval=None
        ) as link:
            yield link


def next_update(link: ClientConnection) -> Json:
    while (message := json.loads(link.recv(PATIENCE)))["type"] != "update":
        if message["type"] in ("refused", "gone"):
            raise RuntimeError(message)
    return dict(message)


def play(link: ClientConnection, update: Json, move: str) -> Json:
    request = {"type": "move", "request": str(update["version"]), "player": "Ann", "move": move}
    link.send(json.dumps(request | {"version": update["version"]}))
    return next_update(link)


def idle(_: Host) -> str:
    time.sleep(5)
    return "nothing else going on"


def blitz(host: Host) -> str:
    held = {"alaska": ["Ann", 10**6], "kamchatka": ["Bo", 10**6], "*": ["Bo", 1]}
    with host.join(host.set_up({"territories": held})) as link:
        update = next_update(link)
        for _ in range(20):
            offers = (o for o in update["offers"] if o.get("target") == "kamchatka")
            stop = next(o["least"] for o in offers if o["verb"] == "blitz")
            update = play(link, update, f"blitz alaska kamchatka stop {stop}")
    return "20 of the longest blitzes, with a million armies a side"


def paths(host: Host) -> str:
    board = read_map(conquest(500)).board
    first, *_ = board.territories.values()
    source = first.neighbours[0]
    held = {first.id: ["Bo", 50], source: ["Ann", 50], "*": ["Ann", 3]}
    position = {"board": board.to_dict(), "rules": {"fortify": "connected"}, "territories": held}
    with host.join(host.set_up(position)) as link:
        update = next_update(link)
        for _ in range(5):
            update = play(link, update, f"attack {source} {first.id}")
    return f"5 moves with {len(update['offers']):,} offers each, not in compact form"


def forecasts(host: Host) -> str:
    id = host.set_up({"territories": {"alaska": ["Ann", 9], "*": ["Bo", 1]}})
    host.get(f"/api/games/{id}/record")
    address = httpx.URL(host.url)
    for number in range(40):
        with socket.create_connection((address.host, address.port)) as link:
            query = f"attackers={2_000_000 - number}&defenders=2000000"
            head = f"GET /api/forecast?{query} HTTP/1.1\r\nHost: {address.netloc.decode()}\r\n\r\n"
            link.sendall(head.encode())
            time.sleep(0.02)
    began = time.perf_counter()
    host.get(f"/api/games/{id}/record")
    return f"40 abandoned forecasts; an export then took {time.perf_counter() - began:.2f} s"


def drawings(host: Host) -> str:
    path = f"/api/games/{host.start_on(500)}/geometry"
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(host.get, [path] * 200))
    return "200 requests, 8 at a time, for the drawing of 500 territories"


def large_bots(host: Host) -> str:
    with host.join(host.start_on(2000)) as link:
        updates, times = [next_update(link), next_update(link)], []
        for _ in range(100):
            began = time.perf_counter()
            link.send(json.dumps({"type": "seen", "version": updates[-1]["version"]}))
            updates.append(next_update(link))
            times.append(time.perf_counter() - began)
    return f"bots on 2,000 territories, at {1000 * statistics.fmean(times):.0f} ms a move"


def largest_start(host: Host) -> str:
    with host.join(host.start_on(10_000)) as link:
        for _ in range(10):
            next_update(link)
    return "uploading and starting 10,000 territories"


def long_record(host: Host) -> str:
    game, bot = (
        Game.new(list("ABCD"), Rules(card_values="none"), seed=1),
        bots.create("random", seed=1),
    )
    for _ in range(30_000):
        if player := game.to_move:
            game.play(bot.choose(game.view(player)))
    id = host.post("/api/records", content=game.record())["id"]
    with host.join(id) as link:
        next_update(link)
    host.get(f"/api/games/{id}/record")
    host.http.delete(f"/api/games/{id}").raise_for_status()
    return f"importing, opening, exporting and deleting {len(game.steps):,} moves"


CASES: dict[str, Callable[[Host], str]] = {
    case.__name__: case
    for case in (idle, blitz, paths, forecasts, drawings, large_bots, largest_start, long_record)
}


def disturb(name: str, url: str, authorization: str) -> str:
    return CASES[name](Host(url, authorization))


async def measure(name: str, other: ProcessPoolExecutor) -> str:
    with serving() as server:
        table, stop = Table(server), asyncio.Event()
        await table.begin()
        gc.freeze()
        playing = asyncio.create_task(table.play(PAUSE, stop))
        job = other.submit(disturb, name, server.url, server.http.headers["authorization"])
        description = await asyncio.wrap_future(job)
        stop.set()
        await playing
    slowest, median = max(table.times), statistics.median(table.times)
    return f"{name:14} slowest {slowest:5.0f} ms, median {median:4.1f} ms: {description}"


@click.command(help=__doc__)
@click.argument("cases", nargs=-1, type=click.Choice(list(CASES)))
def main(cases: tuple[str, ...]) -> None:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as other:
        other.submit(int).result()
        for name in cases or CASES:
            click.echo(asyncio.run(measure(name, other)))


if __name__ == "__main__":
    main()
