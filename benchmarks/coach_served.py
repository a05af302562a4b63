"""Whether a review on the server holds up another table. Run it on a compiled install.

It starts a server on loopback, as the tests do, and times moves and hints at other tables, first
alone and then while a whole game is reviewed.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from coach import turns_of

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from web.serving import Client, Server, front

SEATS = "human bot:easy bot:easy"


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def review(server: Server, id: str) -> None:
    turn = 1
    while turn:
        path = f"/api/games/{id}/review/mistakes?from={turn}"
        turn = server.visitor.get(path, headers=server.as_host).json()["next"]


def probe(server: Server, client: Client, hinted: str, goes_on: Callable[[int], bool]) -> str:
    moves, hints = [], []
    while goes_on(len(hints)):
        for _ in range(10):
            moves.append(1000 * seconds(lambda: client.play("Ann", "place alaska 1")))
            time.sleep(0.03)
        path = f"/api/games/{hinted}/hint"
        hints.append(1000 * seconds(lambda p=path: server.http.post(p, json={}).raise_for_status()))
    return f"a move {median(moves):.1f} ms (worst {max(moves):.0f}), a hint {median(hints):.0f} ms"


def main() -> None:
    games = (list(turns_of(["easy"] * 6, seed)) for seed in range(99))
    game = next(turns[60] for turns in games if len(turns) > 61)
    game.tags["seats"] = " ".join(["bot:easy"] * 6)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        reviewed = server.http.post("/api/records", content=game.record()).json()["id"]
        played = server.set_up(front(phase="reinforce", to_place=5000), seats=SEATS)
        hinted = server.set_up(front(), seats=SEATS)
        with server.join(played) as client, ThreadPoolExecutor(1) as reviewer:
            print("Alone:", probe(server, client, hinted, lambda hints: hints < 10))
            spent = reviewer.submit(seconds, lambda: review(server, reviewed))
            during = probe(server, client, hinted, lambda _: not spent.done())
            print(f"During a review of 60 turns, which took {spent.result():.1f} s:", during)


if __name__ == "__main__":
    main()
