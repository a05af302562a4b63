"""The numbers that stand for owners, phases and the like. Enums are too slow for the core."""

from typing import Final

NONE: Final = -1

# A territory's owner is a seat, from 0, or one of these.
MAX_PLAYERS: Final = 6
NEUTRAL: Final = 6
UNCLAIMED: Final = 7
OWNERS: Final = 8

# A seat's fate is the seat that eliminated it, or one of these.
PLAYING: Final = -1
RESIGNED: Final = -2
ELIMINATED: Final = -3  # by whom, the position did not say

PHASES: Final = ("claim", "deploy", "capital", "reinforce", "attack", "defend", "occupy", "over")
CLAIMING: Final = 0
DEPLOYING: Final = 1
NAMING_CAPITALS: Final = 2
REINFORCING: Final = 3
ATTACKING: Final = 4
DEFENDING: Final = 5
OCCUPYING: Final = 6
OVER: Final = 7

SYMBOLS: Final = ("infantry", "cavalry", "artillery", "wild")
INFANTRY: Final = 0
CAVALRY: Final = 1
ARTILLERY: Final = 2
WILD: Final = 3

ORDERS: Final = ("most", "one", "ask")
ROLL_MOST: Final = 0
ROLL_ONE: Final = 1
ASK: Final = 2

ENDINGS: Final = ("last-player", "mission", "capitals", "round-limit", "agreement")
LAST_PLAYER: Final = 0
MISSION_COMPLETE: Final = 1
CAPITALS_HELD: Final = 2
ROUND_LIMIT: Final = 3
AGREEMENT: Final = 4
