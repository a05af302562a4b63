"""One pass over an expected board, counting all that the evaluation asks about."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.heuristics import entrances, foes
from kamchatka.engine.codes import OWNERS
from kamchatka.engine.public import Public
from kamchatka.engine.topology import zeros


@final
class BoardTotals:
    """Totals for the board last counted. Tables are flat, with the owner as the last index.

    That index has `owners` values: the seats, and then one for all that no player holds. Without
    `teamwork`, teammates are just players who cannot be attacked.
    """

    def __init__(self, public: Public, teamwork: bool = True) -> None:
        board, players = public.board, public.options.players
        self.owners = owners = players + 1
        self.in_teams = teamwork and public.options.teams > 0
        self.land = float(board.size - len(public.blizzards))
        self.public = public
        self._turn, self._truces = public.turns_ended, public.truces
        self.continents: i64 = len(board.bonus)
        self.entrances = vec[vec[i64]]([entrances(public, c) for c in range(self.continents)])
        # The engine is asked once, since `count` is the innermost loop of every search.
        self.exits = vec[vec[i64]]([public.exits(each) for each in range(board.size)])
        self.attackable = vec[i64]([foes(public, owner) for owner in range(i64(OWNERS))])
        self.size = vec[float]([float(len(members)) for members in board.members])
        self.armies = zeros(owners)
        self.stack = zeros(owners)  # the largest that can attack
        self.fronts = zeros(owners)
        self.thin_fronts = zeros(owners)  # those with a single army
        self.idle = zeros(owners)  # spare armies with nothing to attack
        self.weakest_target = zeros(owners)
        self.loners = zeros(owners)  # territories with no friendly neighbour
        self.facing = zeros(
            players * owners
        )  # by victim and owner: the spare armies beside the victim
        self.peak = zeros(players * owners)  # and the largest stack among them
        self.armies_in = zeros(self.continents * owners)
        self.held_in = zeros(self.continents * owners)
        self.total_in = zeros(self.continents)

    def is_for(self, public: Public) -> bool:
        """Whether it still knows the borders and sides of this game."""
        is_same_turn = self.public is public and self._turn == public.turns_ended
        return is_same_turn and self._truces is public.truces

    def count(self, expected: ExpectedBoard) -> None:
        self._clear()
        board, owners, exits = self.public.board, expected.owner, self.exits
        stride = self.owners
        for territory in range(board.size):
            owner, armies = owners[territory], expected.armies[territory]
            continent, attackable = board.continent[territory], self.attackable[owner]
            if owner >= stride:
                owner = stride - 1
            self.armies[owner] += armies
            self.total_in[continent] += armies
            self.armies_in[continent * stride + owner] += armies
            self.held_in[continent * stride + owner] += 1.0
            weakest = self.weakest_target[owner]
            beside: i64 = 0  # a bit for each owner
            for neighbour in exits[territory]:
                bit = 1 << owners[neighbour]
                beside |= bit
                if bit & attackable:
                    weakest = min(weakest, expected.armies[neighbour])
            self.weakest_target[owner] = weakest
            enemies = beside & attackable
            if enemies == beside:
                self.loners[owner] += 1.0
            if not enemies:
                self.idle[owner] += armies - 1.0
                continue
            self.fronts[owner] += 1.0
            if armies < 2.0:
                self.thin_fronts[owner] += 2.0 - armies
            if armies > 1.0:
                self._count_spare(owner, armies - 1.0, enemies)

    def _count_spare(self, owner: i64, spare: float, enemies: i64) -> None:
        if spare > self.stack[owner]:
            self.stack[owner] = spare
        pair, stride = owner, self.owners
        enemies &= (1 << (stride - 1)) - 1
        while enemies:
            if enemies & 1:
                self.facing[pair] += spare
                if spare > self.peak[pair]:
                    self.peak[pair] = spare
            enemies >>= 1
            pair += stride

    def _clear(self) -> None:
        for owner in range(self.owners):
            self.armies[owner] = self.stack[owner] = self.idle[owner] = 0.0
            self.fronts[owner] = self.thin_fronts[owner] = self.loners[owner] = 0.0
            self.weakest_target[owner] = 1e9
        self.facing, self.peak = zeros(len(self.facing)), zeros(len(self.peak))
        self.armies_in, self.held_in = zeros(len(self.armies_in)), zeros(len(self.held_in))
        self.total_in = zeros(self.continents)
