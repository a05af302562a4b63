"""This install's speed beside another's, such as an earlier release. Both must be compiled.

python benchmarks/releases.py OTHER_PYTHON [--rounds N]

Each figure is the best of the rounds, in processor time. A share above 100% is faster.
"""

import asyncio
import resource
import subprocess
import sys
from functools import partial
from pathlib import Path

import click
import server
from engine import output_of

PROBE = """
import json, engine
from kamchatka import load_board
games = {"greedy": 500, "easy": 200, "medium": 10, "hard": 3, "expert": 1}
moves = {f"{bot}_move_ns": engine.match_speed(bot, n)["move_ns"] for bot, n in games.items()}
print(json.dumps(moves | engine.api_costs(load_board())))
"""


def start_ms(python: str) -> float:
    """The processor time of one whole `kamchatka odds 10 7`."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.check_output([python, "-m", "kamchatka", "odds", "10", "7"])
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


async def one_round(pythons: list[str]) -> list[dict[str, float]]:
    """Each install's costs. The two work at the same time, so that they share any noise."""
    probe = partial(output_of, PYTHONPATH=str(Path(__file__).parent))
    costs = await asyncio.gather(*(asyncio.to_thread(probe, p, "-c", PROBE) for p in pythons))
    loads = await asyncio.gather(*(server.load(100, 15, python=each) for each in pythons))
    starts = zip(*([*map(start_ms, pythons)] for _ in range(15)), strict=True)
    return [
        cost | {"served_move_ms": load["server_cpu_ms_per_move"], "odds_start_ms": min(start)}
        for cost, load, start in zip(costs, loads, starts, strict=True)
    ]


@click.command(help=__doc__)
@click.argument("other")
@click.option("--rounds", default=5, show_default=True)
def main(other: str, rounds: int) -> None:
    pairs = [asyncio.run(one_round([other, sys.executable])) for _ in range(rounds)]
    print(f"{'':<18}{'other':>12}{'this':>12}{'speed':>8}")
    for name in pairs[0][0]:
        theirs, ours = (min(pair[side][name] for pair in pairs) for side in (0, 1))
        print(f"{name:<18}{theirs:>12,.2f}{ours:>12,.2f}{theirs / ours:>8.0%}")


if __name__ == "__main__":
    main()
