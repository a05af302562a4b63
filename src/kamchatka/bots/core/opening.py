"""The searching bots' setup: the draft, and the starting armies."""

from typing import Final

from mypy_extensions import i64

from kamchatka.bots.core import stations
from kamchatka.bots.core.evaluation import Judge
from kamchatka.bots.core.sketch import Sketch, sketch_of
from kamchatka.bots.core.terrain import on_front
from kamchatka.engine.chance import Generator
from kamchatka.engine.codes import NEUTRAL, NONE, UNCLAIMED
from kamchatka.engine.public import Public

BLOCKING: Final = 0.35  # what a rival's share of a continent costs, against what one's own gains
COMPANY: Final = 0.02  # for each own neighbour
CANDIDATES: Final = 4
WHIM: Final = 2e-5  # so that its drafts differ from game to game


def claim(public: Public, generator: Generator) -> i64:
    """Build a share of a continent that pays well for its size, and spoil the others' shares."""
    return _preferences(public, generator)[0]


def claim_with_foresight(judge: Judge, generator: Generator, drafts: i64) -> i64:
    """Finish the draft several times after each likely claim, and judge the boards that result."""
    candidates = _preferences(judge.public, generator)[:CANDIDATES]
    totals = dict.fromkeys(candidates, 0.0)
    for _ in range(max(i64(1), drafts // len(candidates))):
        future = generator.split()
        for territory in candidates:
            totals[territory] += _draft_value(judge, territory, future.copy())
    return max(candidates, key=lambda territory: totals[territory])


def _preferences(public: Public, generator: Generator) -> list[int]:
    """The best empty territory of each continent, the best first."""
    ranked: list[tuple[float, int]] = []
    for continent in range(i64(len(public.board.bonus))):
        best, most = i64(NONE), -1.0
        for territory in public.board.members[continent]:
            if public.owner[territory] == UNCLAIMED:
                score = WHIM * float(generator.below(1000))
                for neighbour in public.board.neighbours[territory]:
                    score += COMPANY * float(public.owner[neighbour] == public.turn)
                if score > most:
                    best, most = territory, score
        if best != NONE:
            ranked.append((-most - _continent_score(public, continent, public.turn), best))
    return [territory for _, territory in sorted(ranked)]


def _draft_value(judge: Judge, territory: i64, generator: Generator) -> float:
    public = Public(judge.board, judge.public.options)
    public.copy_public(judge.public)
    while True:
        public.hand_over(territory, public.turn)
        public.armies[territory] = 1
        public.to_deploy[public.turn] -= 1
        if public.held[UNCLAIMED] == 0:
            break
        public.turn = public.after(public.turn)
        territory = claim(public, generator)
    sketch = sketch_of(public, (public.first + judge.players - 1) % judge.players)
    for seat in range(judge.players):
        sketch.armies[_home(public, seat)] += float(public.to_deploy[seat])
    return judge.value(sketch)


def _home(public: Public, seat: i64) -> i64:
    """A front in the continent that this player is likeliest to go for."""
    scores = [_continent_score(public, c, seat) for c in range(len(public.board.bonus))]
    best, most = i64(NONE), -1.0
    for territory in public.territories_of(seat):
        score = scores[public.board.continent[territory]] * float(on_front(public, territory))
        if score > most:
            best, most = territory, score
    return best


def deploy(judge: Judge, public: Public) -> i64:
    """Where the rest of its armies would stand best, once the others have placed theirs."""
    sketch = _once_deployed(public, judge.seat)
    return stations.best_station(judge, sketch, float(public.to_deploy[judge.seat]))


def deploy_neutral(judge: Judge, public: Public) -> i64:
    sketch = _once_deployed(public, NONE)
    best, most = i64(NONE), -1.0
    for territory in public.territories_of(NEUTRAL):
        sketch.armies[territory] += 3.0
        value = judge.value(sketch)
        sketch.armies[territory] -= 3.0
        if value > most:
            best, most = territory, value
    return best


def _once_deployed(public: Public, apart_from: i64) -> Sketch:
    """Each player's remaining armies, spread as those already deployed are."""
    sketch = sketch_of(public, public.turn)
    for seat in range(public.options.players):
        deployed = float(public.total_armies(seat)) - 0.9 * float(public.held[seat])
        for territory in public.territories_of(seat):
            if seat != apart_from:
                share = (float(public.armies[territory]) - 0.9) / deployed
                sketch.armies[territory] += share * float(public.to_deploy[seat])
    return sketch


def _continent_score(public: Public, continent: i64, seat: i64) -> float:
    board = public.board
    counts = [0] * public.options.players
    gates = 0
    for member in board.members[continent]:
        if public.owner[member] < public.options.players:
            counts[public.owner[member]] += 1
        gates += any(board.continent[other] != continent for other in board.approaches[member])
    size = float(len(board.members[continent]))
    appeal = float(board.bonus[continent]) / (1 + 0.3 * gates) / size
    own = float(counts.pop(seat))
    rivals, strongest = float(sum(counts)), float(max(counts))
    building = (1 + 2 * own) / size * (1 - rivals / (size + 1))
    spoiling = (strongest / (size - 1 + 1e-9)) * (strongest / (size - 1 + 1e-9)) * float(own == 0)
    return appeal * (building + BLOCKING * spoiling + 0.3)
