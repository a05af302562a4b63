"""How much the bot `easy` wants each territory."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from kamchatka.bots.core.board_facts import distances_to
from kamchatka.engine.codes import NEUTRAL, NONE, UNCLAIMED
from kamchatka.engine.goals import missions
from kamchatka.engine.options import Mission
from kamchatka.engine.public import Public
from kamchatka.engine.topology import filled
from kamchatka.engine.window import Window

ANY_TERRITORY: Final = 100
NEUTRAL_TERRITORY: Final = 50
WHOLE_CONTINENT: Final = 600
GOAL: Final = 900


def mission_of(window: Window) -> Mission | None:
    if window.mission == NONE:
        return None
    return missions.objective(window.public, window.me, window.mission)


def priorities(window: Window) -> vec[i64]:
    """By territory: more within a continent that is nearly won, and on the way to the goal."""
    public = window.public
    priority = filled(public.board.size, 0)
    for continent in range(i64(len(public.board.bonus))):
        interest = _interest(public, window.me, continent)
        for member in public.board.members[continent]:
            is_neutral = public.owner[member] == NEUTRAL
            priority[member] = interest + (NEUTRAL_TERRITORY if is_neutral else ANY_TERRITORY)
    goals = _goals(window)
    if len(goals) > 0:
        distance = distances_to(public.board, goals)
        for territory in range(public.board.size):
            priority[territory] += GOAL // (1 + distance[territory])
    return priority


def _interest(public: Public, me: i64, continent: i64) -> i64:
    """Grows with the square of the share that is held, in territories and in armies."""
    if public.board.bonus[continent] == 0:
        return 0
    mine: i64 = 1
    everyone: i64 = 1
    for member in public.board.members[continent]:
        weight = 1 if public.owner[member] == UNCLAIMED else 2 + public.armies[member]
        everyone += weight
        if public.owner[member] == me:
            mine += weight
    return WHOLE_CONTINENT * mine // everyone * mine // everyone


def _goals(window: Window) -> vec[i64]:
    """The territories still to be taken for the mission, or the capitals."""
    public, me = window.public, window.me
    wanted = vec[i64](public.capitals)
    mission = mission_of(window)
    if mission is not None and mission.victim != NONE:
        wanted = public.territories_of(mission.victim)
    elif mission is not None:
        for continent in mission.continents:
            for member in public.board.members[continent]:
                wanted = append(wanted, member)
    return vec[i64]([territory for territory in wanted if public.owner[territory] != me])
