"""A whole board guessed from what one seat sees and remembers in fog."""

from typing import final

from mypy_extensions import i64

from kamchatka.engine import setup, turns
from kamchatka.engine.army_guess import ArmyGuess
from kamchatka.engine.chance import Generator
from kamchatka.engine.codes import (
    DEFENDING,
    DEPLOYING,
    HIDDEN,
    NEUTRAL,
    NONE,
    OCCUPYING,
    REINFORCING,
)
from kamchatka.engine.public import EVERYBODY, Public
from kamchatka.engine.window import Memory, Window


def guessed_window(window: Window, generator: Generator, earlier: Public | None = None) -> Window:
    """The window with a guess in the place of all that the fog hides on the board.

    The guess is a possible game, which would give the seat this very window. It keeps what was last
    seen, or else all that can still be true of `earlier`, a guess made in the same turn.
    """
    if not window.public.is_fogged():
        return window
    return window.on_board(_Guess(window, generator, earlier).complete())


@final
class _Guess:
    def __init__(self, window: Window, generator: Generator, earlier: Public | None) -> None:
        self.seen = seen = window.public
        self.generator = generator
        self.board = Public(seen.board, seen.options)
        self.board.copy_public(seen)
        self.board.fully_seen = EVERYBODY
        self.unseen = [int(t) for t in range(seen.board.size) if not seen.sees(t)]
        self.rivals = [
            int(seat)
            for seat in range(seen.options.players)
            if seen.is_playing(seat) and not seen.sees_all_of(seat)
        ]
        self.is_first = earlier is None
        self.memory: Memory = window.memory
        if earlier is not None:
            self.memory = {
                t: (earlier.owner[t], earlier.armies[t], seen.round) for t in self.unseen
            }

    def complete(self) -> Public:
        board = self.board
        for territory in self.unseen:
            board.armies[territory] = 1
        if board.phase == DEFENDING or board.phase == OCCUPYING:
            self._guess_battle()
        self._guess_owners()
        self._guess_armies()
        if board.phase == DEPLOYING:
            for owner in setup.deploying_owners(board):
                if not self.seen.sees_all_of(owner):
                    board.to_deploy[owner] = setup.armies_to_deploy(board, owner)
        elif board.phase == REINFORCING and board.turn in self.rivals:
            board.to_place = board.income(board.turn)
        return board

    def _any(self, choices: list[int]) -> int:
        return choices[self.generator.below(len(choices))]

    def _guess_battle(self) -> None:
        """Find a border that fits what is seen of the battle, and make it so."""
        board = self.board
        sources = self.unseen if board.source == NONE else [int(board.source)]
        borders = [
            (source, int(target))
            for source in sources
            for target in board.exits(source)
            if board.owner[source] in (board.turn, HIDDEN) and self._could_be_target(target)
        ]
        board.source, board.target = borders[self.generator.below(len(borders))]
        board.hand_over(board.source, board.turn)
        board.armies[board.source] = max(board.armies[board.source], 2)
        if board.phase == OCCUPYING:
            board.hand_over(board.target, board.turn)
            board.armies[board.target] = 0
            board.least_occupation = max(board.least_occupation, 1)
            board.captured = True
            if board.options.has_trench:
                board.taken = tuple(sorted({*board.taken, int(board.target)}))
            return
        if board.owner[board.target] == HIDDEN:
            enemies = [seat for seat in self.rivals if board.may_attack(board.turn, seat)]
            board.hand_over(
                board.target, self._any([s for s in enemies if board.held[s] == 0] or enemies)
            )
        board.armies[board.target] = max(board.armies[board.target], 2)

    def _could_be_target(self, territory: i64) -> bool:
        seen, owner = self.seen, self.seen.owner[territory]
        if seen.target != NONE or seen.sees(territory):
            return territory == seen.target
        if seen.phase == OCCUPYING:
            return owner == seen.turn or owner == HIDDEN
        return owner != NEUTRAL and seen.may_attack(seen.turn, owner)

    def _guess_owners(self) -> None:
        """Keep the owners that were last seen, and share the rest out."""
        board = self.board
        for rival in self.rivals:
            if board.held[rival] == 0:
                self._give_one(rival)
        is_placing = board.phase == REINFORCING and board.turn in self.rivals
        if is_placing and not turns.has_room_to_place(board):
            self._give_one(board.turn)
        for territory in self._hidden():
            if self._last_owner(territory) != NONE:
                board.hand_over(territory, self._last_owner(territory))
        hidden = self._hidden()
        while hidden:
            territory = hidden.pop(self.generator.below(len(hidden)))
            board.hand_over(territory, self._likely_owner(territory))

    def _hidden(self) -> list[int]:
        return [territory for territory in self.unseen if self.board.owner[territory] == HIDDEN]

    def _give_one(self, rival: int) -> None:
        """Give a rival a hidden territory, against memory only if there is no other way."""
        hidden = self._hidden()
        theirs = [each for each in hidden if self._last_owner(each) == rival]
        unknown = [each for each in hidden if self._last_owner(each) == NONE]
        if hidden:
            self.board.hand_over(self._any(theirs or unknown or hidden), rival)

    def _last_owner(self, territory: int) -> int:
        """The owner that was last seen, if it can still be; otherwise NONE."""
        owner = self.memory[territory][0] if territory in self.memory else NONE
        return owner if owner == NEUTRAL or owner in self.rivals else NONE

    def _likely_owner(self, territory: int) -> int:
        """The smallest owner. Once play has joined holdings into blocks, the smallest neighbour."""
        board = self.board
        owners = [*self.rivals, NEUTRAL] if board.options.has_neutral else self.rivals or [NEUTRAL]
        if board.phase == DEPLOYING:
            # A territory takes a starting army, and the mover must have one left.
            most = setup.starting_armies(board)
            owners = [
                o for o in owners if board.total_armies(o) + i64(o == board.turn) < most
            ] or owners
        if board.round > 1:
            beside = [int(board.owner[other]) for other in board.entries(territory)]
            owners = [owner for owner in owners if owner in beside] or owners
        return min(owners, key=lambda owner: int(board.held[owner]))

    def _guess_armies(self) -> None:
        for owner in [*self.rivals, NEUTRAL]:
            # A territory that has just fallen stays empty.
            lands = [
                t for t in self.unseen if self.board.owner[t] == owner and self.board.armies[t]
            ]
            armies = ArmyGuess(self.board, owner, lands, self.memory)
            armies.recall()
            if self.is_first:
                armies.fit_total(self.seen, self.generator)
