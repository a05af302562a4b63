"""The searches against brute force, and the chances against the game itself."""

import random
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product
from math import sqrt

import pytest

from kamchatka import Game
from kamchatka.puzzles import collection, marking
from kamchatka.puzzles.attack_search import best_attack, best_placement
from kamchatka.puzzles.chances import chance_of, progress, worths
from kamchatka.puzzles.defence_search import best_defence, front_after, reply_to
from kamchatka.puzzles.puzzle import NEIGHBOURS, Front, Plan, Puzzle, check, stacks_beside

ENTRIES = list(collection.by_id().values())


@cache
def roll(attack, defence):
    """The chance of each number of defenders killed, by counting faces."""
    tally = Counter(
        sum(map(int.__gt__, sorted(faces[:attack])[::-1], sorted(faces[attack:])[::-1]))
        for faces in product(range(6), repeat=attack + defence)
    )
    return [(killed, count / 6 ** (attack + defence)) for killed, count in tally.items()]


@cache
def played_out(attacks, armies):
    """The chance of all attacks, roll by roll on one board, with every legal occupation tried."""
    if not attacks:
        return 1.0
    (source, target), board = attacks[0], dict(armies)
    if board[source] == 1:
        return 0.0
    dice, defence, total = min(3, board[source] - 1), min(2, board[target]), 0.0
    for killed, chance in roll(dice, defence):
        ours, theirs = board[source] - min(dice, defence) + killed, board[target] - killed
        if theirs:
            ends, rest = [(ours, theirs)], attacks
        else:
            ends, rest = [(ours - moved, moved) for moved in range(dice, ours)], attacks[1:]
        matters = {id for attack in rest for id in attack}
        boards = (board | {source: here, target: there} for here, there in ends)
        total += chance * max(
            played_out(rest, tuple(item for item in each.items() if item[0] in matters))
            for each in boards
        )
    return total


def orders(front, held):
    """Every sequence of attacks that the page can lay out, useless ones included."""
    if held >= set(front.targets):
        yield ()
        return
    for source, target in product(sorted(held), front.field):
        if target not in held and target in NEIGHBOURS[source]:
            yield from (((source, target), *rest) for rest in orders(front, held | {target}))


def placements(ids, armies):
    return [dict(Counter(each)) for each in combinations_with_replacement(ids, armies)]


def every_attack(front):
    for attacks in orders(front, set(front.stacks)):
        used = sorted({id for attack in attacks for id in attack})
        for place in placements(front.stacks, front.to_place):
            armies = tuple((id, front.armies[id] + place.get(id, 0)) for id in used)
            yield played_out(attacks, armies), Plan(place, attacks)


def small_puzzle(seed, size, kind):
    """A connected patch of the board, of which two territories are the attacker's."""
    chance = random.Random(seed)
    patch = [chance.choice(sorted(NEIGHBOURS))]
    while len(patch) < size + 2:
        patch.append(chance.choice([n for id in patch for n in NEIGHBOURS[id] if n not in patch]))
    chance.shuffle(patch)
    stacks, field = patch[:2], tuple(patch[2:])
    armies = {id: chance.randint(1, 8 if id in stacks else 3) for id in patch}
    owners = {id: int(id in stacks) for id in NEIGHBOURS}
    targets = field[: chance.randint(2, size)]
    front = Front(armies, 2, stacks_beside(field, owners, 1), field, targets)
    return Puzzle(kind, "1", owners, 2, front)


@pytest.mark.parametrize("seed", range(30))
def test_no_plan_of_attack_beats_the_best(seed):
    puzzle = small_puzzle(seed, 3 + seed % 2, "eliminate")
    plans = list(every_attack(puzzle.front))
    most = max(chance for chance, _ in plans)
    for chance, plan in plans[:: 1 + len(plans) // 20]:
        check(puzzle, plan)
        assert chance_of(puzzle.front, plan) == pytest.approx(chance, abs=1e-12)
    found, best = best_attack(puzzle.front) or (0, None)
    assert found == pytest.approx(most, abs=1e-12)
    if best:
        check(puzzle, best)
        replaced = best_placement(puzzle.front, best.attacks)
        assert chance_of(puzzle.front, replaced) == pytest.approx(most)
        assert progress(puzzle.front, best)[-1] == pytest.approx(most)
        assert best_attack(puzzle.front, most * 0.999)[0] == pytest.approx(most)
        assert best_attack(puzzle.front, most * 1.001) is None


@pytest.mark.parametrize("seed", range(8))
def test_no_defence_beats_the_best(seed):
    puzzle = small_puzzle(seed, 3, "survive")
    safest, moves = 0, [None, *product(puzzle.own, puzzle.own, range(1, 6))]
    for place, move in product(placements(puzzle.own, 2), moves):
        plan = Plan(place, fortify=move)
        try:
            check(puzzle, plan)
        except ValueError:
            continue
        safest = max(safest, 1 - max(risk for risk, _ in every_attack(front_after(puzzle, plan))))
    found, best = best_defence(puzzle)
    check(puzzle, best)
    assert found == pytest.approx(safest, abs=1e-12)


def test_a_sample_of_the_stored_answers_is_proven_again():
    for entry in ENTRIES[::37]:
        puzzle = entry.puzzle
        found = best_defence(puzzle) if puzzle.kind == "survive" else best_attack(puzzle.front, 0.3)
        assert marking.chance(puzzle, entry.best) == pytest.approx(found[0])


def has_fork(entry):
    sources = [source for source, _ in entry.best.attacks]
    return len(set(sources)) < len(sources)


@pytest.mark.parametrize("kind", ["eliminate", "continent", "mission", "survive"])
def test_a_plan_succeeds_in_the_game_as_often_as_it_is_said_to(kind):
    puzzle, _, plan, _ = max((each for each in ENTRIES if each.puzzle.kind == kind), key=has_fork)
    front, seat, expected = puzzle.front, 0, marking.chance(puzzle, plan)
    if kind == "survive":
        front, seat, expected = front_after(puzzle, plan), int(puzzle.subject), 1 - expected
        plan = reply_to(puzzle, plan)[1]
    position = {
        "players": [f"P{each}" for each in sorted(set(puzzle.owners.values()))],
        "rules": {"neutral": False},
        "territories": {id: [f"P{puzzle.owners[id]}", front.armies[id]] for id in NEIGHBOURS},
        "to_move": f"P{seat}",
        "phase": "reinforce",
        "to_place": front.to_place,
    }
    start, moves, games = Game.from_position(position), worths(front, plan.attacks)[1], 2000
    for id, armies in plan.place.items():
        start.play(f"place {id} {armies}")

    def succeeds(game):
        for (source, target), moving in zip(plan.attacks, moves, strict=True):
            if game.armies(source) > 1:
                game.play(f"blitz {source} {target}")
            if game.phase != "occupy":
                return False
            game.play(f"occupy {moving[game.armies(source)]}")
        return all(game.owner(id) == f"P{seat}" for id in front.targets)

    share = sum(succeeds(start.copy(seed=seed)) for seed in range(games)) / games
    assert share == pytest.approx(expected, abs=3.5 * sqrt(expected * (1 - expected) / games))
