"""What people settle among themselves during a game: handing a seat to a bot, and a draw."""

from kamchatka.errors import IllegalMove
from kamchatka.messages import Message
from kamchatka.table.table import Request, Table


def set_away(table: Table, request: Request, is_away: bool) -> None:
    """Hand a person's seat to a bot, or back. That ends an offer of a draw."""
    party, player = table.party, request.player
    if party is None or all(member.name != player for member in party.members):
        raise IllegalMove(Message("table-not-persons-seat"))
    if is_away != (player in party.away):
        party = party.but(away=party.away ^ {player}, drawing=frozenset())
        table.note(request, "takeover" if is_away else "return", party)


def offer_draw(table: Table, request: Request, agrees: bool) -> None:
    """The game is drawn when all the people still playing agree. One refusal ends the offer."""
    party, playing = table.party, set(filter(table.game.is_playing, table.people))
    if party is None or table.game.is_over or request.player not in playing:
        raise IllegalMove(Message("table-draw-needs-player"))
    if len(playing) < 2:
        raise IllegalMove(Message("table-draw-needs-two"))
    drawing = party.drawing | {request.player} if agrees else frozenset()
    if playing <= drawing:
        table.note(request, "agreed", party.but(drawing=frozenset()))
    else:
        table.keep(party.but(drawing=drawing), request.id)
