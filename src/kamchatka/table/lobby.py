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
from kamchatka.table.membership import Member, Party
from kamchatka.table.storage.saved_game import Progress, Saved, opening_of, summarise
from kamchatka.table.storage.store import Store
from kamchatka.table.table import Table
from kamchatka.table.table_spec import STAND_IN, Plan

LOBBY = "lobby"


class Lobby:
    """Like a `Table`, it either saves a change, or raises and makes none."""

    def __init__(self, store: Store, id: str, saved: Saved, party: Party) -> None:
        self.id = id
        self.party = party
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
        own = self.party.member(holder)
        others = [member for member in self.party.members if member is not own]
        taken = {member.seat for member in others}
        free = [n for n, s in enumerate(self.party.plan.seats) if not s.bot and n not in taken]
        if not free:
            raise ValueError(Message("table-seats-taken"))
        member = Member(own.seat if own else free[0], Player(name).name, holder, entropy)
        party = self.party.but(members=tuple(sorted([*others, member], key=lambda m: m.seat)))
        seated(seat.name for seat in _filled(party).seats)
        self.keep(party)

    def free(self, player: str) -> None:
        members = tuple(member for member in self.party.members if member.name != player)
        self.keep(self.party.but(members=members))

    def keep(self, party: Party) -> None:
        progress = self._progress.revised()
        self._store.advance(self.id, progress, party=party, summary=self.summary)
        self.party, self._progress = party, progress

    def dealer(self, board: Board) -> Callable[[], tuple[Saved, Game]]:
        """A job, which a worker can do, that deals to those now seated. Bots take free seats."""
        members = self.party.members
        if not members:
            raise ValueError(Message("table-nobody-seated"))
        if missing := [member.name for member in members if member.entropy is None]:
            raise ValueError(Message("table-player-not-come", player=missing[0]))
        entropy = [member.entropy for member in members if member.entropy]
        plan = _filled(self.party)
        # The plan's bots were checked when the table was made.
        own_bots = {seat.bot for seat in plan.seats if seat.bot} - set(bots.NAMES)
        return partial(_dealt_and_begun, plan, board, own_bots, self._secret, entropy)

    def begin(self, saved: Saved, game: Game) -> Table:
        """Save what the `dealer` gave."""
        saved = replace(saved, progress=self._progress.revised(counters=saved.progress.counters))
        party = self.party.charged(None, self._store.uptime())
        self._store.advance(
            self.id, saved.progress, summary=saved.summary, party=party, opening=saved.opening
        )
        return Table(self._store, self.id, saved, game, party)


def _dealt_and_begun(
    plan: Plan, board: Board, own_bots: Collection[str], secret: bytes, entropy: list[str]
) -> tuple[Saved, Game]:
    saved = dealt(plan, board, own_bots, secret, entropy)
    return saved, saved.start()


def dealt(
    plan: Plan, board: Board, own_bots: Collection[str], secret: bytes, entropy: list[str]
) -> Saved:
    chance = CountedChance(fairness.key_of(secret, entropy))
    game = plan.deal(chance, lambda _: board, own_bots)
    if not plan.real_dice:
        fairness.seal(game, secret, entropy)
    return Saved(opening_of(game), [], secret, summarise(game), Progress(chance.counters))


def undealt(plan: Plan, board: Board, own_bots: Collection[str], secret: bytes) -> Saved:
    """A trial deal, which is never played, finds the plan's faults now and keeps its board."""
    if plan.real_dice:
        raise ValueError(Message("table-real-dice-on-several-devices"))
    if all(seat.bot for seat in plan.seats):
        raise ValueError(Message("table-needs-person"))
    trial = plan.deal(CountedChance(b""), lambda _: board, own_bots)
    summary = summarise(trial) | {"phase": LOBBY, "to_move": None}
    return Saved(opening_of(trial), [], secret, summary)


def _filled(party: Party) -> Plan:
    """The plan with its members in their seats, and bots in the free ones."""
    names = {member.seat: member.name for member in party.members}
    taken = set(map(name_key, names.values()))
    # Nobody sees a free seat's name, so it yields to a person's, for one that a person replaced.
    replaced = (party.plan.seats[number].name for number in names)
    spare = (name for name in replaced if name_key(name) not in taken)
    seats = []
    for number, seat in enumerate(party.plan.seats):
        if number in names:
            seats.append(structs.replace(seat, name=names[number]))
        else:
            gives_way = not seat.bot and name_key(seat.name) in taken
            name = next(spare) if gives_way else seat.name
            seats.append(structs.replace(seat, name=name, bot=seat.bot or STAND_IN))
    return structs.replace(party.plan, seats=seats)
