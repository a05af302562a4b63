"""What the network is told about each player, scaled so that it suits any board and any stage."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.goal_costs import GoalCosts
from kamchatka.bots.core.evaluation.threats import Threats
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.engine.codes import OWNERS

FEATURES: Final[list[str]] = []  # the names, in the order of the networks' inputs


def _feature(name: str) -> i64:
    FEATURES.append(name)
    return len(FEATURES) - 1


CONSTANT: Final = _feature("constant")
PLAYERS: Final = _feature("players")
WAIT: Final = _feature("wait")
MOVES_NEXT: Final = _feature("moves next")
SET_VALUE: Final = _feature("set value")
SET_GROWTH: Final = _feature("set growth")
PACE: Final = _feature("pace")
ARMIES: Final = _feature("armies")
STACK: Final = _feature("stack")
IDLE_ARMIES: Final = _feature("idle armies")
TERRITORIES: Final = _feature("territories")
FRONTS: Final = _feature("fronts")
THIN_FRONTS: Final = _feature("thin fronts")
LONERS: Final = _feature("loners")
EASY_CARD: Final = _feature("easy card")
INCOME: Final = _feature("income")
BONUS: Final = _feature("bonus")
SAFE_BONUS: Final = _feature("safe bonus")
GUARDED_BONUS: Final = _feature("guarded bonus")
PROSPECTS: Final = _feature("prospects")
NEXT_BONUS: Final = _feature("next bonus")
CARDS: Final = _feature("cards")
CARD_VALUE: Final = _feature("card value")
CASH: Final = _feature("cash")
STRONGEST_RIVAL: Final = _feature("strongest rival")
BESIEGERS: Final = _feature("besiegers")
LARGEST_BESIEGER: Final = _feature("largest besieger")
PERIL: Final = _feature("peril")
RISK_OF_DEATH: Final = _feature("risk of death")
REACH: Final = _feature("reach")
LOOT: Final = _feature("loot")
MISSIONS: Final = _feature("missions")
CAPITALS: Final = _feature("capitals")
GOAL_PROGRESS: Final = _feature("goal progress")
GOAL_WITHIN_REACH: Final = _feature("goal within reach")
GOAL_KNOWN: Final = _feature("goal known")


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
            if totals.attackable[other] & (1 << seat):
                rival = max(rival, totals.armies[other] + threats.recruits[other])
                besiegers += totals.facing[seat * OWNERS + other]
                peak = totals.peak[seat * OWNERS + other]
                besieger = max(besieger, peak + threats.recruits[other])
    army = players / might  # one army, as a share of the average player's
    land = players / float(threats.board.size)  # likewise one territory
    later_set = float(threats.public.options.set_values.after(expected.sets_traded + 3))

    row[CONSTANT] = 1.0
    row[PLAYERS] = 2 / players
    row[WAIT] = float(wait) / max(1.0, players - 1)
    row[MOVES_NEXT] = float(wait == 0)
    row[SET_VALUE] = threats.next_set * army
    row[SET_GROWTH] = (later_set - threats.next_set) * army
    row[PACE] = 3 * income / might

    row[ARMIES] = totals.armies[seat] * army
    row[STACK] = totals.stack[seat] * army
    row[IDLE_ARMIES] = totals.idle[seat] * army
    row[TERRITORIES] = float(expected.held[seat]) * land
    row[FRONTS] = totals.fronts[seat] * land
    row[THIN_FRONTS] = totals.thin_fronts[seat] * land
    row[LONERS] = totals.loners[seat] * land
    row[EASY_CARD] = 1 / totals.weakest_target[seat]

    row[INCOME] = 3 * threats.income[seat] * army
    row[BONUS] = 5 * threats.bonus[seat] * army
    row[SAFE_BONUS] = 5 * threats.safe_bonus[seat] * army
    row[GUARDED_BONUS] = 5 * threats.guarded_bonus[seat] * army
    row[PROSPECTS] = 10 * threats.prospects[seat] * army
    row[NEXT_BONUS] = 10 * threats.next_bonus[seat] * army

    row[CARDS] = threats.hand[seat] / 4
    row[CARD_VALUE] = threats.hand[seat] * threats.next_set * army / 3
    row[CASH] = threats.cash[seat] * army

    row[STRONGEST_RIVAL] = rival * army
    row[BESIEGERS] = besiegers * army / players
    row[LARGEST_BESIEGER] = besieger * army
    row[PERIL] = 2 * threats.peril[seat]
    row[RISK_OF_DEATH] = 1 - threats.survival[seat]
    row[REACH] = 2 * threats.reach[seat]
    row[LOOT] = threats.loot[seat] * army

    if goals.in_play:
        force = threats.recruits[seat] + totals.stack[seat]
        row[MISSIONS] = float(goals.are_missions)
        row[CAPITALS] = float(not goals.are_missions)
        row[GOAL_PROGRESS], row[GOAL_WITHIN_REACH] = goals.progress(expected, seat, force)
        row[GOAL_KNOWN] = float(goals.knows_mission(seat))
