"""The master's draft: each likely claim is tried by playing out the rest and valuing the board."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.evaluator import Evaluator
from kamchatka.bots.core.expected_board import ExpectedBoard, expected_board_of
from kamchatka.bots.core.master.deployment import before_first_turn
from kamchatka.bots.core.search.opening import (
    BLOCKING,
    NEIGHBOUR,
    appeal_of,
    claim_score,
    random_tastes,
)
from kamchatka.engine.chance import Generator
from kamchatka.engine.codes import NONE, UNCLAIMED
from kamchatka.engine.topology import zeros

MOST_CANDIDATES: Final = 12
WHIM: Final = 0.25  # how far the players' liking for each continent is taken to vary
COMMITMENT: Final = 1.6  # how much better the bot likes a continent once it has chosen it
TASTE: Final = 3.0  # a taste of 1 more counts as a quarter more chance of winning
NOISE: Final = 1e-5


def claim(evaluator: Evaluator, generator: Generator, tastes: vec[float], drafts: i64) -> i64:
    """The best claim, by about so many imagined drafts. The worse half is dropped after each round.

    `tastes` say how well it likes each continent.
    """
    board, draft = evaluator.board, _Draft(evaluator)
    candidates = draft.candidates(min(i64(MOST_CANDIDATES), drafts))
    totals = dict.fromkeys(candidates, 0.0)
    rounds = int(len(candidates) - 1).bit_length()
    for done in range(rounds):
        for _ in range(max(int(done == 0), drafts // (rounds * len(candidates)))):
            future = generator.split()
            for territory in candidates:
                totals[territory] += draft.value_of(territory, future.copy())
        candidates.sort(key=lambda each: -totals[each] * (TASTE + tastes[board.continent[each]]))
        candidates = candidates[: (len(candidates) + 1) // 2]
    return candidates[0]


@final
class _Draft:
    """Plays out drafts in which everybody claims as the lesser bots do, each to their own taste."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.public = public = evaluator.public
        self.board = public.board
        self.players = public.options.players
        self.continents = evaluator.totals.continents
        self.appeal = vec[float]([appeal_of(public, each) for each in range(self.continents)])
        self.expected = expected_board_of(public, public.turn)
        self.unclaimed = zeros(self.continents)
        self.counts = zeros(self.continents * self.players)  # by continent and seat
        self.scores = zeros(self.continents * self.players)
        self._begin()

    def candidates(self, most: i64) -> list[int]:
        """The best territory of each continent, the most appealing first; then the second best."""
        seat, ranked = self.public.turn, []
        for continent in range(self.continents):
            score = self.scores[continent * self.players + seat]
            members = [int(each) for each in self.board.members[continent]]
            free = [each for each in members if self.expected.owner[each] == UNCLAIMED]
            free.sort(key=lambda each: -self._neighbours(each, seat))
            ranked += [(rank, -score, each) for rank, each in enumerate(free[:3])]
        return [territory for _, _, territory in sorted(ranked)[:most]]

    def value_of(self, territory: i64, generator: Generator) -> float:
        """The mover's value of the board on which a draft with this claim ends."""
        self._begin()
        seat = self.public.turn
        tastes = [random_tastes(generator, self.continents, WHIM) for _ in range(self.players)]
        tastes[seat][self.board.continent[territory]] *= COMMITMENT
        self._take(seat, territory)
        while self.expected.held[UNCLAIMED] > 0:
            seat = self.public.after(seat)
            self._take(seat, self._choice(seat, tastes[seat], generator))
        for seat in range(self.players):
            claims = self.expected.held[seat] - self.public.held[seat]
            self.expected.armies[self._base(seat)] += float(self.public.to_deploy[seat] - claims)
        return self.evaluator.value(before_first_turn(self.expected))

    def _begin(self) -> None:
        self.expected = expected_board_of(self.public, self.public.turn)
        self.unclaimed, self.counts = zeros(self.continents), zeros(len(self.counts))
        for continent in range(self.continents):
            for member in self.board.members[continent]:
                owner = self.expected.owner[member]
                if owner == UNCLAIMED:
                    self.unclaimed[continent] += 1.0
                elif owner < self.players:
                    self.counts[continent * self.players + owner] += 1.0
            self._score(continent)

    def _take(self, seat: i64, territory: i64) -> None:
        expected, continent = self.expected, self.board.continent[territory]
        expected.owner[territory], expected.armies[territory] = seat, 1.0
        expected.held[UNCLAIMED] -= 1
        expected.held[seat] += 1
        self.unclaimed[continent] -= 1.0
        self.counts[continent * self.players + seat] += 1.0
        self._score(continent)

    def _score(self, continent: i64) -> None:
        first, size = continent * self.players, self.evaluator.totals.size[continent]
        for seat in range(self.players):
            own, strongest = self.counts[first + seat], 0.0
            for other in range(self.players):
                if other != seat:
                    strongest = max(strongest, self.counts[first + other])
            rivals = size - self.unclaimed[continent] - own
            score = claim_score(size, own, rivals, strongest, BLOCKING)
            self.scores[first + seat] = self.appeal[continent] * score

    def _choice(self, seat: i64, tastes: vec[float], generator: Generator) -> i64:
        liked, best, most = i64(NONE), i64(NONE), -1e9
        for continent in range(self.continents):
            score = tastes[continent] * self.scores[continent * self.players + seat]
            if self.unclaimed[continent] > 0 and score > most:
                liked, most = continent, score
        most = -1.0
        for member in self.board.members[liked]:
            if self.expected.owner[member] == UNCLAIMED:
                score = NEIGHBOUR * self._neighbours(member, seat)
                score += NOISE * float(generator.below(1000))
                if score > most:
                    best, most = member, score
        return best

    def _neighbours(self, territory: i64, seat: i64) -> float:
        count = 0.0
        for other in self.public.exits(territory):
            count += float(self.expected.owner[other] == seat)
        return count

    def _base(self, seat: i64) -> i64:
        """Where a player would pile up: on the front of the continent most nearly theirs."""
        expected, best, most = self.expected, i64(NONE), -1e9
        for territory in expected.territories_of(seat):
            continent = self.board.continent[territory]
            held = self.counts[continent * self.players + seat]
            score = self.appeal[continent] * held * held / self.evaluator.totals.size[continent]
            score += _openness(expected, territory)
            if score > most:
                best, most = territory, score
        return best


def _openness(expected: ExpectedBoard, territory: i64) -> float:
    """A little for each enemy beside a territory, most in its continent; much less for none."""
    public, score = expected.public, 0.0
    for other in public.exits(territory):
        if public.may_attack(expected.owner[territory], expected.owner[other]):
            is_inside = public.board.continent[other] == public.board.continent[territory]
            score += 0.004 if is_inside else 0.001
    return score if score > 0 else -100.0
