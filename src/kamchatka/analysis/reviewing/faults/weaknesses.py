"""The faults of a turn that left its player weak: in danger, scattered, idle or short of armies."""

from collections.abc import Iterator
from itertools import pairwise

from kamchatka.analysis.reviewing.faults.comparison import (
    LEAST_ARMIES,
    LEAST_CHANCE,
    TURNS_OF_INCOME,
    TurnComparison,
    Weighed,
    fault,
    holds,
    is_out,
)
from kamchatka.analysis.wording import continent_name
from kamchatka.bots.core.heuristics import on_front
from kamchatka.engine.state import State

SCATTERED = 0.7  # a largest stack of at most this share of the coach's
RICH_HAND = 2
MOST_TRIED = 8
UNTENABLE = 0.7  # the chance of falling


def left_to_be_killed(turn: TurnComparison) -> Iterator[Weighed]:
    """The player, or a rival with cards. Few kill just because they can, so playouts must agree."""
    for seat in (turn.me, *turn.rivals) if turn.knows_owners else []:
        hand, more = turn.played.hand_size[seat], -turn.later_edge(is_out(seat))
        if more <= 0 or (seat != turn.me and (hand < RICH_HAND or not turn.planned.held[seat])):
            continue
        danger, lesser = turn.dangers.to_player(seat), turn.lesser_dangers.to_player(seat)
        if danger.chance - lesser.chance >= LEAST_CHANCE:
            kind, stake = "easy-prey", turn.spoils(seat)
            if seat == turn.me:
                kind, stake = "killable", 3 * stake + int(turn.start.total_armies(seat))
            words = {"cards": hand, "victim": turn.setting.names[seat]}
            yield Weighed(more * stake, turn.threatened(kind, danger, lesser, **words))


def open_borders(turn: TurnComparison) -> Iterator[Weighed]:
    for continent, bonus in enumerate(map(int, turn.start.board.bonus)):
        is_held = holds(turn.me, continent)
        if bonus > 0 and is_held(turn.played) and is_held(turn.better):
            danger, lesser = (
                d.to_continent(continent) for d in (turn.dangers, turn.lesser_dangers)
            )
            if (more := danger.chance - lesser.chance) >= LEAST_CHANCE:
                words = {"continent": continent_name(turn.setting, continent), "armies": bonus}
                found = turn.threatened("open-border", danger, lesser, **words)
                yield Weighed(more * TURNS_OF_INCOME * (bonus + 1), found)


def weak_posts(turn: TurnComparison) -> Iterator[Weighed]:
    """The capitals, and the territories that the advice holds with more armies."""
    for post in turn.better.territories_of(turn.me):
        armies, better = turn.played.armies[post], turn.better.armies[post]
        is_capital = post in turn.start.capitals
        if turn.played.owner[post] != turn.me or not (
            is_capital or better >= armies + LEAST_ARMIES
        ):
            continue
        danger, lesser = turn.dangers.to_territory(post), turn.lesser_dangers.to_territory(post)
        if (more := danger.chance - lesser.chance) >= LEAST_CHANCE:
            kind, stake = ("open-capital", 10) if is_capital else ("weak-post", 1.5)
            found = turn.threatened(kind, danger, lesser, armies=armies, better=better)
            yield Weighed(more * stake, found)


def overreach(turn: TurnComparison) -> Iterator[Weighed]:
    """Conquests that the advice does without, and that cannot be held."""
    extra = [each for each in turn.conquests(turn.played) if turn.planned.owner[each] != turn.me]
    if len(turn.conquests(turn.played)) <= len(turn.conquests(turn.planned)):
        return
    dangers = sorted(map(turn.dangers.to_territory, extra[:MOST_TRIED]), reverse=True)
    if lost := [each for each in dangers if each.chance >= UNTENABLE]:
        words = {"armies": turn.played.armies[lost[0].territory]}
        yield Weighed(0.6 * len(lost), turn.threatened("overreach", lost[0], lost[0], **words))


def losses(turn: TurnComparison) -> Iterator[Weighed]:
    def armies_without_sets(board: State) -> int:
        sets = range(turn.start.sets_traded, board.sets_traded)
        return board.total_armies(turn.me) - sum(map(board.options.set_values.after, sets))

    totals = (board.total_armies(turn.me) for board in turn.planned_boards)
    usual = sum(max(before - after, 0) for before, after in pairwise(totals))
    more = min(turn.edge(armies_without_sets), turn.armies_lost - usual)
    taken, attacks = (len(turn.conquests(board)) for board in (turn.played, turn.planned))
    if more >= LEAST_ARMIES and turn.armies_lost > max(taken, LEAST_ARMIES):
        words = {"armies": turn.armies_lost, "count": taken, "better": usual, "attacks": attacks}
        yield Weighed(0.8 * more, fault("costly", words))


def scattering(turn: TurnComparison) -> Iterator[Weighed]:
    largest, better = turn.stack(turn.played), turn.stack(turn.better)
    total, less = (
        int(turn.played.total_armies(turn.me)),
        min(turn.edge(turn.stack), better - largest),
    )
    has_fewer_armies = largest * int(turn.better.total_armies(turn.me)) > 0.85 * better * total
    if less < LEAST_ARMIES or largest > SCATTERED * better or has_fewer_armies:
        return
    post, better_post = (
        max(board.territories_of(turn.me), key=lambda each: board.armies[each])
        for board in (turn.played, turn.better)
    )
    words = {
        "armies": largest,
        "total": total,
        "peak": turn.peak_stack,
        "had_stack": largest <= SCATTERED * turn.peak_stack,
        "territory": turn.name(post),
        "better": better,
        "post": turn.name(better_post),
    }
    less += max(turn.peak_stack - better, 0) / 2  # the larger it was, the more is thrown away
    danger, lesser = turn.dangers.to_territory(post), turn.lesser_dangers.to_territory(better_post)
    if danger.chance - lesser.chance >= LEAST_CHANCE:
        yield Weighed(0.8 * less, turn.threatened("exposed-stack", danger, lesser, **words))
    else:
        yield Weighed(0.6 * less, fault("scattered", words))


def idle_armies(turn: TurnComparison) -> Iterator[Weighed]:
    def behind(board: State) -> dict[int, int]:
        own = board.territories_of(turn.me)
        return {each: board.armies[each] - 1 for each in own if not on_front(board, each)}

    def idle(board: State) -> int:
        return sum(behind(board).values())

    posts = behind(turn.played)
    more = min(-turn.edge(idle), idle(turn.played) - idle(turn.better))
    if more >= LEAST_ARMIES:
        post = turn.name(max(posts, key=posts.__getitem__))
        words = {"armies": idle(turn.played), "territory": post, "better": idle(turn.better)}
        yield Weighed(0.6 * more, fault("idle", words))
