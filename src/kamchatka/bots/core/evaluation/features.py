"""What the network is told about each player, scaled so that it suits any board and any stage."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.goal_costs import GoalCosts
from kamchatka.bots.core.evaluation.threats import Threats, within_reach
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.engine.codes import OWNERS

# In the order in which `describe` writes them.
FEATURES: Final = (
    *("constant", "players", "wait", "moves next", "set value", "set growth", "pace"),
    *(
        "armies",
        "stack",
        "idle armies",
        "territories",
        "fronts",
        "thin fronts",
        "loners",
        "easy card",
    ),
    *("income", "bonus", "safe bonus", "guarded bonus", "prospects", "next bonus"),
    *("cards", "card value", "cash"),
    *(
        "strongest rival",
        "besiegers",
        "largest besieger",
        "peril",
        "risk of death",
        "reach",
        "loot",
    ),
    *("missions", "capitals", "goal progress", "goal within reach", "goal known"),
)


def describe(
    row: vec[float],
    expected: ExpectedBoard,
    threats: Threats,
    goals: GoalCosts,
    seat: i64,
    wait: i64,
) -> None:
    """Write the features of a player who has `wait` others to wait for."""
    totals = threats.totals
    players = might = income = rival = besiegers = besieger = 0.0
    for other in range(threats.players):
        if expected.held[other] > 0:
            players += 1.0
            might += totals.armies[other] + threats.recruits[other]
            income += threats.income[other] + threats.bonus[other]
            if other != seat:
                rival = max(rival, totals.armies[other] + threats.recruits[other])
                besiegers += totals.facing[seat * OWNERS + other]
                peak = totals.peak[seat * OWNERS + other]
                besieger = max(besieger, peak + threats.recruits[other])
    army = players / might  # one army, as a share of the average player's
    land = players / float(threats.board.size)  # likewise one territory
    later_set = float(threats.public.options.set_values.after(expected.sets_traded + 3))

    row[0] = 1.0
    row[1] = 2 / players
    row[2] = float(wait) / max(1.0, players - 1)
    row[3] = float(wait == 0)
    row[4] = threats.next_set * army
    row[5] = (later_set - threats.next_set) * army
    row[6] = 3 * income / might

    row[7] = totals.armies[seat] * army
    row[8] = totals.stack[seat] * army
    row[9] = totals.idle[seat] * army
    row[10] = float(expected.held[seat]) * land
    row[11] = totals.fronts[seat] * land
    row[12] = totals.thin_fronts[seat] * land
    row[13] = totals.loners[seat] * land
    row[14] = 1 / totals.weakest_target[seat]

    row[15] = 3 * threats.income[seat] * army
    row[16] = 5 * threats.bonus[seat] * army
    row[17] = 5 * threats.safe_bonus[seat] * army
    row[18] = 5 * threats.guarded_bonus[seat] * army
    row[19] = 10 * threats.prospects[seat] * army
    row[20] = 10 * threats.next_bonus[seat] * army

    row[21] = threats.hand[seat] / 4
    row[22] = threats.hand[seat] * threats.next_set * army / 3
    row[23] = threats.cash[seat] * army

    row[24] = rival * army
    row[25] = besiegers * army / players
    row[26] = besieger * army
    row[27] = 2 * threats.peril[seat]
    row[28] = 1 - threats.survival[seat]
    row[29] = 2 * threats.reach[seat]
    row[30] = threats.loot[seat] * army

    if goals.in_play:
        _describe_goal(row, expected, threats, goals, seat)


def _describe_goal(
    row: vec[float], expected: ExpectedBoard, threats: Threats, goals: GoalCosts, seat: i64
) -> None:
    force = threats.recruits[seat] + threats.totals.stack[seat]
    has_missions = threats.public.options.has_missions
    row[31] = float(has_missions)
    row[32] = float(not has_missions)
    is_known = seat == goals.seat and goals.mission is not None
    row[35] = float(is_known)
    if has_missions and not is_known:
        row[33], row[34] = goals.suspicion(expected, seat, force)
    else:
        cost = goals.cost(expected, seat)
        row[33], row[34] = force / (force + cost), within_reach(force, cost)
