"""A position as an SVG picture. It is made from the public part, so it shows no secret."""

from kamchatka import reading
from kamchatka.engine.codes import NEUTRAL, OVER
from kamchatka.engine.public import Public
from kamchatka.game.players import NEUTRAL_NAME
from kamchatka.game.setting import Setting
from kamchatka.maps.drawing.svg import Scene, draw
from kamchatka.maps.internal import data_of
from kamchatka.messages import Message

COLOURINGS = ("owner", "continent")
_LONGEST_NAME = 16


def draw_position(setting: Setting, public: Public, caption: str, colouring: str) -> str:
    by_owner = reading.choice(colouring, "colouring", COLOURINGS) == "owner"
    colours = dict(enumerate(setting.colours.values()))
    colours |= {NEUTRAL: NEUTRAL_NAME} if public.held[NEUTRAL] else {}
    holdings = {
        setting.territories[territory]: (colour, public.armies[territory])
        for owner, colour in colours.items()
        for territory in public.territories_of(owner)
    }
    roster = [(colour, *_legend(setting, public, owner)) for owner, colour in colours.items()]
    capitals = set(setting.card_names(public.capitals))
    return draw(data_of(setting.board), Scene(holdings, capitals, roster, caption, by_owner))


def _legend(setting: Setting, public: Public, owner: int) -> tuple[str, str]:
    name = setting.owner_name(owner)
    name = name[: _LONGEST_NAME - 1] + "\u2026" if name[_LONGEST_NAME:] else name
    is_moving = public.phase != OVER and owner == public.to_move()
    role = "winner" if owner in public.winners else "mover" if is_moving else "none"
    held = Message("picture-held", lands=public.held[owner], armies=public.total_armies(owner))
    return Message("picture-player", player=name, role=role), held
