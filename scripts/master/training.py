"""The master's training: generations of games, and what is learned from each.

The first games are among the older bots, and it imitates `expert`'s guesses. Then it plays, and
learns quickly and roughly. Last it learns with far less noise, which matters more for choosing
among plans than for guessing who will win. Further networks go on from there, each in one kind of
game.
"""

from collections import deque
from typing import Any

import numpy as np
from learner import FOLDER

from kamchatka.bots.core.master.evaluation.network import DeepNetwork
from master import league
from master.fitting import Fitter, random_weights, saved_weights
from master.league import Course, Outcome, Table

GAMES, GAMES_IN_A_JOB, COURSES_IN_A_PASS = 200, 10, 1500
# The generations at which it begins to play, and to learn finely, and at which it ends.
PLAYING, REFINING, GENERATIONS = 5, 100, 120
SETTLING_PASSES = 60
SPECIAL_GENERATIONS = {"fog": 24, "capitals": 60}

Played = list[tuple[list[Course], Outcome]]


class Run:
    """All that a run has come to. The next generation's games are played with `weights`."""

    name, tables, generations = "master", league.TABLES, GENERATIONS

    def __init__(self, seed: int) -> None:
        self.seed, rng = seed, np.random.default_rng(seed)
        self.fitter = Fitter(random_weights(rng), rng, averaging=0.0015, decay=0.05)
        self.weights = self.fitter.in_steps()
        self.generation = 0
        self.memory: deque[list[Course]] = deque(maxlen=80)  # by generation

    def learn(self, played: Played) -> float:
        """Learn from a generation's games and those before, and return the loss."""
        if self.generation == REFINING:
            weights, rng = self.fitter.plain(self.fitter.average), self.fitter.rng
            self.fitter = Fitter(weights, rng, averaging=0.0007, penalty=2e-5)
            self.memory = deque(self.memory, maxlen=130)
        self.memory.append([course for courses, _ in played for course in courses])
        known = [course for courses in self.memory for course in courses]
        if self.generation == 0:
            self.fitter.whiten(known)
        if self.generation == PLAYING:
            for course in known:
                course.expert_guesses = None
        rates, patience = self._passes()
        for rate in rates:
            chosen = self.fitter.rng.permutation(len(known))[:COURSES_IN_A_PASS]
            loss = self.fitter.learn([known[each] for each in chosen], rate, patience)
        self.generation += 1
        return loss

    def _passes(self) -> tuple[list[float], float]:
        """The learning rate of each pass in this generation, and lambda."""
        if self.generation < REFINING:
            rate = 0.001 / (1 + self.generation / 80)
            return ([rate] * 8, 0.3) if self.generation < PLAYING else ([rate] * 3, 0.7)
        if self.generation == REFINING:
            return np.linspace(0.0015, 0.0003, SETTLING_PASSES).tolist(), 0.15
        return [0.0003] * 4, 0.15


class SpecialRun(Run):
    """Goes on from the shipped network of a whole `Run`, in one kind of game."""

    def __init__(self, seed: int, kind: str) -> None:
        super().__init__(seed)
        self.name, self.tables = f"{Run.name}-{kind}", [league.SPECIAL_TABLES[kind]]
        self.generations = GENERATIONS + SPECIAL_GENERATIONS[kind]
        weights = saved_weights(FOLDER / f"{Run.name}.json")
        self.fitter = Fitter(weights, self.fitter.rng, averaging=0.005, penalty=1e-5)
        self.weights, self.generation = self.fitter.in_steps(), GENERATIONS

    def _passes(self) -> tuple[list[float], float]:
        return [0.0005] * 4, 0.3


def play_some(weights: Any, tables: list[Table], seed: int, generation: int, first: int) -> Played:
    network, games = DeepNetwork(*weights), range(first, first + GAMES_IN_A_JOB)
    is_watching = generation < PLAYING
    return [league.play(network, tables, is_watching, (seed, generation, each)) for each in games]
