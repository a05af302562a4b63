"""Who is let in at a table's socket. No limit keeps the host out."""

from starlette.websockets import WebSocket

from kamchatka.messages import Message
from kamchatka.table.live_table import Guest
from kamchatka.table.lobby import Lobby
from kamchatka.table.membership import OverLimit, Party
from kamchatka.table.table import Table
from kamchatka.web.access import access_of
from kamchatka.web.services import services_of

MOST_CONNECTIONS = 4000
MOST_SPECTATORS = 50
MOST_FOR_A_SEAT = 8


async def admit(socket: WebSocket, holder: str | None, is_host: bool) -> Lobby | Table:
    """The table, to be visited at once. Raises `UnknownGame`, `Refused` or `OverLimit`."""
    access, hall, id = access_of(socket), services_of(socket).hall, socket.path_params["id"]
    hall.store.check_has(id)
    party = hall.store.party(id)
    if party is None:
        access.check_host(socket)
    if party is None or is_host:
        return await hall.stage(id)
    if access.connections > MOST_CONNECTIONS:
        raise OverLimit(Message("server-too-many-connections", most=MOST_CONNECTIONS))
    if party.member(holder) is None and hall.needs_replay(id):
        access.check_pace(socket)
    stage = await hall.stage(id)
    _check_crowd(stage.party or party, hall.guests_at(id), holder)
    return stage


def _check_crowd(party: Party, guests: list[Guest], holder: str | None) -> None:
    """Spectators have a limit of their own, so that they cannot keep a player out."""
    me = party.member(holder)
    alike = sum(party.member(guest.holder) == me for guest in guests)
    if me and alike >= MOST_FOR_A_SEAT:
        raise OverLimit(Message("server-too-many-windows", most=MOST_FOR_A_SEAT))
    if not me and alike >= MOST_SPECTATORS:
        raise OverLimit(Message("server-too-many-spectators", most=MOST_SPECTATORS))
