"""The people at a table on several devices: what they are told of each other, and may ask for."""

from typing import Any

import msgspec

from kamchatka.messages import Message
from kamchatka.table import agreements
from kamchatka.table.live_table import Room
from kamchatka.table.lobby import Lobby
from kamchatka.table.membership import Party, Refused, hashed
from kamchatka.table.registry import Hall
from kamchatka.table.table import Request, Table
from kamchatka.web.socket import protocol

Json = dict[str, Any]


def describe(room: Room, holder: str | None, is_host: bool) -> Json:
    """Built from an allow-list: the party also holds the hashes of tokens."""
    party, stage = room.party, room.stage
    me, here = party.member(holder), [party.member(guest.holder) for guest in room.guests]
    return {
        "type": "company",
        "me": me and me.name,
        "manages": is_host or holder == party.owner,
        "people": [member.name for member in party.members],
        "present": [member.name for member in party.members if member in here],
        "spectators": here.count(None),
        "away": sorted(party.away),
        "drawing": sorted(party.drawing),
        "rematch": party.rematch,
        "clock": party.clock and msgspec.structs.asdict(party.clock),
        "lobby": _lobby(stage) if isinstance(stage, Lobby) else None,
        "times": _times(stage, party) if isinstance(stage, Table) and party.clock else None,
    }


def _lobby(lobby: Lobby) -> Json:
    members = {member.seat: member for member in lobby.party.members}
    seats = []
    for number, planned in enumerate(lobby.summary["players"]):
        member = members.get(number)
        name = member.name if member else planned["bot"] and planned["name"]
        seat = {"name": name, "colour": planned["colour"], "bot": planned["bot"]}
        seats.append(seat | {"ready": bool(member and member.entropy)})
    facts = {key: lobby.summary[key] for key in ("goal", "board")}
    hints = lobby.party.plan.allows_hints
    return facts | {"hints": hints, "seats": seats, "commitment": lobby.commitment}


def _times(table: Table, party: Party) -> Json:
    left = {m.name: [round(each, 1) for each in table.time_left(m.name)] for m in party.members}
    return {"running": table.on_the_clock(), "left": left}


async def carry_out(
    ask: protocol.Social, id: bytes, hall: Hall, room: Room, holder: str | None, is_host: bool
) -> None:
    me, manages = room.party.member(holder), is_host or holder == room.party.owner

    def own_seat() -> Request:
        if me is None:
            raise Refused(Message("table-needs-seat"))
        return Request(me.name, 0, id)

    def own_token() -> str:
        if holder is None:
            raise Refused(Message("server-needs-token"))
        return holder

    def check_manages(player: str | None = None) -> None:
        if not manages and not (me and me.name == player):
            raise Refused(Message("server-needs-table-host"))

    match ask:
        case protocol.Join():
            room.lobby.join(own_token(), ask.name, ask.entropy)
        case protocol.Free():
            check_manages(ask.player)
            room.lobby.free(ask.player)
        case protocol.Start():
            check_manages()
            await hall.start(room)
        case protocol.Claim():
            is_resent = me is not None and room.party.member(hashed(ask.token)) in (None, me)
            if not is_resent:
                room.move_seat(hashed(ask.token), own_token())
        case protocol.Away():
            check_manages(ask.player)
            agreements.set_away(room.table, Request(ask.player, 0, id), True)
        case protocol.Back():
            agreements.set_away(room.table, own_seat(), False)
        case protocol.Draw():
            agreements.offer_draw(room.table, own_seat(), ask.agree)
        case protocol.Say():
            room.say(own_seat().player, ask.text, id)
            return
        case protocol.Rematch():
            check_manages(me.name if me else None)
            await hall.rematch(room)
    room.tell_company()
