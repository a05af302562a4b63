"""What people settle among themselves during a game: handing a seat to a bot, and a draw."""

from kamchatka.errors import IllegalMove
from kamchatka.messages import Message
from kamchatka.table.game_table import ChangeRequest, GameTable


def set_away(table: GameTable, request: ChangeRequest, is_away: bool) -> None:
    """Hand a person's seat to a bot, or back. That ends an offer of a draw."""
    membership, player = table.membership, request.player
    if membership is None or all(member.name != player for member in membership.members):
        raise IllegalMove(Message("table-not-persons-seat"))
    if is_away != (player in membership.away):
        membership = membership.but(away=membership.away ^ {player}, drawing=frozenset())
        table.note(request, "takeover" if is_away else "return", membership)


def offer_draw(table: GameTable, request: ChangeRequest, agrees: bool) -> None:
    """The game is drawn when all the people still playing agree. One refusal ends the offer."""
    membership, playing = table.membership, set(filter(table.game.is_playing, table.people))
    if membership is None or table.game.is_over or request.player not in playing:
        raise IllegalMove(Message("table-draw-needs-player"))
    if len(playing) < 2:
        raise IllegalMove(Message("table-draw-needs-two"))
    drawing = membership.drawing | {request.player} if agrees else frozenset()
    if playing <= drawing:
        table.note(request, "agreed", membership.but(drawing=frozenset()))
    else:
        table.save_membership(membership.but(drawing=drawing), request.id)
