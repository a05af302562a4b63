"""Where each of the master's own features stands, after the usual ones."""

from typing import Final

# The table.
IS_OBSERVER: Final = 36
IS_TEAMMATE: Final = 37
ARMY: Final = 38
ROUND: Final = 39
BOARD_SIZE: Final = 40
PRICE: Final = 41
FOG: Final = 42
NEUTRAL: Final = 43
CONNECTED_FORTIFYING: Final = 44
TWO_LEFT: Final = 45
THREE_LEFT: Final = 46
TEAMS: Final = 47
TEAM_ARMIES: Final = 48
TEAM_INCOME: Final = 49
TEAM_LEFT: Final = 50

# Cards.
NO_CARD: Final = 51
ONE_CARD: Final = 52
TWO_CARDS: Final = 53
THREE_CARDS: Final = 54
FOUR_CARDS: Final = 55
FULL_HAND: Final = 56
SET_CHANCE: Final = 57
SET_SOON: Final = 58
SET_LATER: Final = 59
CARD_WEALTH: Final = 60

# As a victim, of those who move first and of those who move after.
DEATH: Final = 61
LIKELY_DEATH: Final = 62
LIKELY_DEATH_AFTER: Final = 63
THREAT: Final = 64
THREAT_AFTER: Final = 65
THREAT_WITHOUT_SET: Final = 66
LATER_THREAT: Final = 67
KILL_COST: Final = 68
BOUNTY: Final = 69

# As a killer.
KILL_CHANCE: Final = 70
KILL_SHARE: Final = 71
LATER_KILL_SHARE: Final = 72
KILL_PROFIT: Final = 73
LIKELY_PROFIT: Final = 74
LIKELY_TRADE: Final = 75
SWEEP_SHARE: Final = 76
SWEEP_CHANCE: Final = 77

# The main stack, and the rest.
STACK_RANGE: Final = 78
WEAK_EXITS: Final = 79
CHEAPEST_EXIT: Final = 80
STACK_DANGER: Final = 81
STACK_DANGER_AFTER: Final = 82
STACK_ATTACK: Final = 83
STACK_CONTACT: Final = 84
SECOND_STACK: Final = 85
GROUPS: Final = 86
LARGEST_GROUP: Final = 87
FEW_TERRITORIES: Final = 88
TOWARDS_INCOME: Final = 89

# Continents to take. The bargain is the one that pays best for its cost.
BEST_CONQUEST: Final = 90
SECOND_CONQUEST: Final = 91
BARGAIN: Final = 92
BARGAIN_SHARE: Final = 93
BARGAIN_APPEAL: Final = 94
BARGAIN_HELD: Final = 95

# Continents that are held.
CONTINENTS: Final = 96
GATES: Final = 97
UNTEMPTING_BONUS: Final = 98
REMOTE_BONUS: Final = 99
BONUS_BY_STACK: Final = 100
RAID: Final = 101

# Goals.
GOAL_SHARE: Final = 102
GOAL_CHANCE: Final = 103
LIKELY_GOAL_CHANCE: Final = 104
LATER_GOAL_SHARE: Final = 105
HUNTS: Final = 106
WANTS_TERRITORIES: Final = 107
IS_HUNTED: Final = 108
HOLDS_CAPITAL: Final = 109
CAPITALS_HELD: Final = 110
CAPITAL_DEFENCE: Final = 111
CAPITAL_DANGER: Final = 112
