"""The people at a table on several devices: what they are told of each other, and may ask for."""

from typing import Any

import msgspec

from kamchatka.messages import Message
from kamchatka.table import agreements
from kamchatka.table.errors import Forbidden
from kamchatka.table.game_table import ChangeRequest, GameTable
from kamchatka.table.live_table import LiveTable
from kamchatka.table.lobby import Lobby
from kamchatka.table.membership import Membership, hashed
from kamchatka.table.registry import Registry
from kamchatka.web.socket import protocol

Json = dict[str, Any]


def describe(live: LiveTable, holder: str | None, is_host: bool) -> Json:
    """Built from an allow-list: the party also holds the hashes of tokens."""
    membership, stage = live.membership, live.stage
    me, here = (
        membership.member(holder),
        [membership.member(client.holder) for client in live.clients],
    )
    return {
        "type": "company",
        "me": me and me.name,
        "manages": is_host or holder == membership.owner,
        "people": [member.name for member in membership.members],
        "present": [member.name for member in membership.members if member in here],
        "spectators": here.count(None),
        "away": sorted(membership.away),
        "drawing": sorted(membership.drawing),
        "rematch": membership.rematch,
        "clock": membership.clock and msgspec.structs.asdict(membership.clock),
        "lobby": _lobby(stage) if isinstance(stage, Lobby) else None,
        "times": _times(stage, membership)
        if isinstance(stage, GameTable) and membership.clock
        else None,
    }


def _lobby(lobby: Lobby) -> Json:
    members = {member.seat: member for member in lobby.membership.members}
    seats = []
    for number, planned in enumerate(lobby.summary["players"]):
        member = members.get(number)
        name = member.name if member else planned["bot"] and planned["name"]
        seat = {"name": name, "colour": planned["colour"], "bot": planned["bot"]}
        seats.append(seat | {"ready": bool(member and member.entropy)})
    facts = {key: lobby.summary[key] for key in ("goal", "board")}
    hints = lobby.membership.spec.allows_hints
    return facts | {"hints": hints, "seats": seats, "commitment": lobby.commitment}


def _times(table: GameTable, membership: Membership) -> Json:
    left = {
        m.name: [round(each, 1) for each in table.time_left(m.name)] for m in membership.members
    }
    return {"running": table.on_the_clock(), "left": left}


async def carry_out(
    ask: protocol.TableRequest,
    id: bytes,
    registry: Registry,
    live: LiveTable,
    holder: str | None,
    is_host: bool,
) -> None:
    me, manages = live.membership.member(holder), is_host or holder == live.membership.owner

    def own_seat() -> ChangeRequest:
        if me is None:
            raise Forbidden(Message("table-needs-seat"))
        return ChangeRequest(me.name, 0, id)

    def own_token() -> str:
        if holder is None:
            raise Forbidden(Message("server-needs-token"))
        return holder

    def check_manages(player: str | None = None) -> None:
        if not manages and not (me and me.name == player):
            raise Forbidden(Message("server-needs-table-host"))

    match ask:
        case protocol.Join():
            live.lobby.join(own_token(), ask.name, ask.entropy)
        case protocol.Free():
            check_manages(ask.player)
            live.lobby.free(ask.player)
        case protocol.Start():
            check_manages()
            await registry.start(live)
        case protocol.Claim():
            is_resent = me is not None and live.membership.member(hashed(ask.token)) in (None, me)
            if not is_resent:
                live.move_seat(hashed(ask.token), own_token())
        case protocol.Away():
            check_manages(ask.player)
            agreements.set_away(live.table, ChangeRequest(ask.player, 0, id), True)
        case protocol.Back():
            agreements.set_away(live.table, own_seat(), False)
        case protocol.Draw():
            agreements.offer_draw(live.table, own_seat(), ask.agree)
        case protocol.Say():
            live.say(own_seat().player, ask.text, id)
            return
        case protocol.Rematch():
            check_manages(me.name if me else None)
            await registry.rematch(live)
    live.send_presence()
