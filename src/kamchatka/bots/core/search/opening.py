"""The searching bots' setup: the draft, and the starting armies."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.evaluator import Evaluator
from kamchatka.bots.core.evaluation.threats import ENTRANCE_BURDEN
from kamchatka.bots.core.expected_board import ExpectedBoard, expected_board_of
from kamchatka.bots.core.heuristics import entrances
from kamchatka.bots.core.search import placement
from kamchatka.engine import setup
from kamchatka.engine.chance import Generator
from kamchatka.engine.codes import NONE, UNCLAIMED
from kamchatka.engine.public import Public

BLOCKING: Final = 0.35  # what a rival's share of a continent costs, against what one's own gains
NEIGHBOUR: Final = 0.02  # for each own neighbour
NOISE: Final = 2e-5  # so that its drafts differ from game to game


def claim(
    public: Public, generator: Generator, teamwork: bool, tastes: vec[float], spoiling: float
) -> i64:
    """Build a share of a continent that pays well for its size, and spoil the others' shares.

    `tastes` multiply the appeal of each continent, and `spoiling` the worth of spoiling.
    """
    best, most = i64(NONE), -1e9
    for continent in range(i64(len(public.board.bonus))):
        appeal = tastes[continent] * _continent_score(public, continent, spoiling * BLOCKING)
        if teamwork and _is_teammates(public, continent, public.turn):
            appeal = 0.0
        for territory in public.board.members[continent]:
            if public.owner[territory] == UNCLAIMED:
                score = appeal + NOISE * float(generator.below(1000))
                for neighbour in public.exits(territory):
                    score += NEIGHBOUR * float(public.owner[neighbour] == public.turn)
                if score > most:
                    best, most = territory, score
    return best


def random_tastes(generator: Generator, continents: i64, whim: float) -> vec[float]:
    """A number for each continent, within `whim` of 1."""
    return vec[float](
        [1 + whim * (float(generator.below(1001)) / 500 - 1) for _ in range(continents)]
    )


def appeal_of(public: Public, continent: i64) -> float:
    """A continent's bonus, for its size and its ways in."""
    ways_in, size = float(len(entrances(public, continent))), len(public.board.members[continent])
    return float(public.board.bonus[continent]) / (1 + ENTRANCE_BURDEN * ways_in) / float(size)


def claim_score(size: float, own: float, rivals: float, strongest: float, blocking: float) -> float:
    """The worth of a claim in a continent, by who has how many of its territories."""
    building = (1 + 2 * own) / size * (1 - rivals / (size + 1))
    rivals_progress = strongest / max(1.0, size - 1)
    spoiling = rivals_progress * rivals_progress if own == 0 else 0.0
    return building + blocking * spoiling + 0.3


def deploy(evaluator: Evaluator) -> i64:
    """Where the rest of its armies would stand best, once the others have placed theirs."""
    public = evaluator.public
    expected = once_deployed(public, evaluator.seat)
    return placement.best_placement(evaluator, expected, float(public.to_deploy[evaluator.seat]))


def deploy_neutral(evaluator: Evaluator) -> i64:
    public = evaluator.public
    expected = once_deployed(public, NONE)
    best, most = i64(NONE), -1.0
    for territory in setup.deploy_targets(public):
        expected.armies[territory] += 3.0
        value = evaluator.value(expected)
        expected.armies[territory] -= 3.0
        if value > most:
            best, most = territory, value
    return best


def once_deployed(public: Public, apart_from: i64) -> ExpectedBoard:
    """The board with each player's remaining armies spread as those already deployed are."""
    expected = expected_board_of(public, public.turn)
    for seat in range(public.options.players):
        deployed = float(public.total_armies(seat)) - 0.9 * float(public.held[seat])
        for territory in public.territories_of(seat):
            if seat != apart_from:
                share = (float(public.armies[territory]) - 0.9) / deployed
                expected.armies[territory] += share * float(public.to_deploy[seat])
    return expected


def _is_teammates(public: Public, continent: i64, seat: i64) -> bool:
    """Whether a teammate has more of a continent, which an army of this seat would deny them."""
    lead: i64 = 0
    for member in public.board.members[continent]:
        if public.options.are_allied(seat, public.owner[member]):
            lead += -1 if public.owner[member] == seat else 1
    return lead > 0


def _continent_score(public: Public, continent: i64, blocking: float) -> float:
    board = public.board
    counts = [0] * public.options.players
    for member in board.members[continent]:
        if public.owner[member] < public.options.players:
            counts[public.owner[member]] += 1
    size, own = float(len(board.members[continent])), float(counts.pop(public.turn))
    score = claim_score(size, own, float(sum(counts)), float(max(counts)), blocking)
    return appeal_of(public, continent) * score
