"""A table before the deal: the secret is fixed, and people take seats and add their randomness."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from msgspec import structs

from kamchatka import bots
from kamchatka.game.game import Game
from kamchatka.game.players import Player, name_key, seated
from kamchatka.maps import Board
from kamchatka.messages import Message
from kamchatka.table import fairness
from kamchatka.table.chance import CountedChance
from kamchatka.table.game_table import GameTable
from kamchatka.table.membership import Member, Membership
from kamchatka.table.storage.saved_game import Progress, SavedGame, opening_of, summarise
from kamchatka.table.storage.store import Store
from kamchatka.table.table_spec import STAND_IN, TableSpec

LOBBY = "lobby"


class Lobby:
    """Like a `GameTable`, it either saves a change, or raises and makes none."""

    def __init__(self, store: Store, id: str, saved: SavedGame, membership: Membership) -> None:
        self.id = id
        self.membership = membership
        self.commitment = fairness.commitment_to(saved.secret)
        self.summary = saved.summary
        self._store = store
        self._secret = saved.secret
        self._progress = saved.progress

    @property
    def revision(self) -> int:
        return self._progress.revision

    def join(self, holder: str, name: str, entropy: str) -> None:
        """Take the first free seat; whoever holds one already keeps it."""
        own = self.membership.member(holder)
        others = [member for member in self.membership.members if member is not own]
        taken = {member.seat for member in others}
        free = [n for n, s in enumerate(self.membership.spec.seats) if not s.bot and n not in taken]
        if not free:
            raise ValueError(Message("table-seats-taken"))
        member = Member(own.seat if own else free[0], Player(name).name, holder, entropy)
        membership = self.membership.but(
            members=tuple(sorted([*others, member], key=lambda m: m.seat))
        )
        seated(seat.name for seat in _filled(membership).seats)
        self.save_membership(membership)

    def free(self, player: str) -> None:
        members = tuple(member for member in self.membership.members if member.name != player)
        self.save_membership(self.membership.but(members=members))

    def save_membership(self, membership: Membership) -> None:
        progress = self._progress.revised()
        self._store.advance(self.id, progress, membership=membership, summary=self.summary)
        self.membership, self._progress = membership, progress

    def dealer(self, board: Board) -> Callable[[], tuple[SavedGame, Game]]:
        """A job, which a worker can do, that deals to those now seated. Bots take free seats."""
        members = self.membership.members
        if not members:
            raise ValueError(Message("table-nobody-seated"))
        if missing := [member.name for member in members if member.entropy is None]:
            raise ValueError(Message("table-player-not-come", player=missing[0]))
        entropy = [member.entropy for member in members if member.entropy]
        spec = _filled(self.membership)
        # The plan's bots were checked when the table was made.
        own_bots = {seat.bot for seat in spec.seats if seat.bot} - set(bots.NAMES)
        return partial(_dealt_and_begun, spec, board, own_bots, self._secret, entropy)

    def begin(self, saved: SavedGame, game: Game) -> GameTable:
        """Save what the `dealer` gave."""
        saved = replace(saved, progress=self._progress.revised(counters=saved.progress.counters))
        membership = self.membership.charged(None, self._store.uptime())
        self._store.advance(
            self.id,
            saved.progress,
            summary=saved.summary,
            membership=membership,
            opening=saved.opening,
        )
        return GameTable(self._store, self.id, saved, game, membership)


def _dealt_and_begun(
    spec: TableSpec, board: Board, own_bots: Collection[str], secret: bytes, entropy: list[str]
) -> tuple[SavedGame, Game]:
    saved = dealt(spec, board, own_bots, secret, entropy)
    return saved, saved.start()


def dealt(
    spec: TableSpec, board: Board, own_bots: Collection[str], secret: bytes, entropy: list[str]
) -> SavedGame:
    chance = CountedChance(fairness.key_of(secret, entropy))
    game = spec.deal(chance, lambda _: board, own_bots)
    if not spec.real_dice:
        fairness.seal(game, secret, entropy)
    return SavedGame(opening_of(game), [], secret, summarise(game), Progress(chance.counters))


def undealt(spec: TableSpec, board: Board, own_bots: Collection[str], secret: bytes) -> SavedGame:
    """A trial deal, which is never played, finds the plan's faults now and keeps its board."""
    if spec.real_dice:
        raise ValueError(Message("table-real-dice-on-several-devices"))
    if all(seat.bot for seat in spec.seats):
        raise ValueError(Message("table-needs-person"))
    trial = spec.deal(CountedChance(b""), lambda _: board, own_bots)
    summary = summarise(trial) | {"phase": LOBBY, "to_move": None}
    return SavedGame(opening_of(trial), [], secret, summary)


def _filled(membership: Membership) -> TableSpec:
    """The plan with its members in their seats, and bots in the free ones."""
    names = {member.seat: member.name for member in membership.members}
    taken = set(map(name_key, names.values()))
    # Nobody sees a free seat's name, so it yields to a person's, for one that a person replaced.
    replaced = (membership.spec.seats[number].name for number in names)
    spare = (name for name in replaced if name_key(name) not in taken)
    seats = []
    for number, seat in enumerate(membership.spec.seats):
        if number in names:
            seats.append(structs.replace(seat, name=names[number]))
        else:
            gives_way = not seat.bot and name_key(seat.name) in taken
            name = next(spare) if gives_way else seat.name
            seats.append(structs.replace(seat, name=name, bot=seat.bot or STAND_IN))
    return structs.replace(membership.spec, seats=seats)
