"""What the dice gave and took, against the exact expectation of every roll."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum
from typing import Any

import numpy as np

from kamchatka import odds
from kamchatka.analysis.answers import Answer
from kamchatka.analysis.dice_odds import loss_chances
from kamchatka.analysis.reviewing.turn_index import PlayedBattle, TurnIndex
from kamchatka.engine.dice import MOST_DICE
from kamchatka.game.moves import Roll
from kamchatka.messages import Message
from kamchatka.odds.limits import MAX_ARMIES

# Rolls by the attacker's dice, the defender's, and whether it is the attacker's losses that count.
_Rolls = Counter[tuple[int, int, bool]]
_RESOLUTION = 1e-12  # of the chances below, in floats
# Dice that are likelier than this are called ordinary. Few attacks have room for rare good luck.
_ORDINARY, _ORDINARY_BATTLE = 0.2, 1 / 3
_FREAKISH = 1e-9
_UNUSUAL_EACH_WAY = 4
_FACES = range(1, 7)


@dataclass(frozen=True, slots=True)
class Luck(Answer):
    """One player's dice, in attack and defence. `faces` counts the ones, twos ... sixes.

    `armies` is the armies destroyed less those lost, above what the same rolls give on average:
    an army saved is also one more destroyed, so it is twice `expected_lost - lost`.
    `chance` is that those rolls go at least so well, or if `armies` is negative, so badly.
    """

    player: str
    rolls: int
    lost: int
    expected_lost: float
    armies: float
    chance: float
    faces: tuple[int, ...]
    text: str


@dataclass(frozen=True, slots=True)
class BattleLuck(Answer):
    """A battle, which was over after `move` moves. `armies` and `chance` are the attacker's."""

    turn: int
    move: int
    player: str
    defender: str
    source: str
    target: str
    attackers: int
    defenders: int
    attacker_losses: int
    defender_losses: int
    conquered: bool
    armies: float
    chance: float
    text: str


def luck_of_players(players: Iterable[str], battles: list[PlayedBattle]) -> tuple[Luck, ...]:
    """Each player's luck, and the neutral army's if it was attacked."""
    fought = [each for battle in battles for each in battle.fought]
    found = []
    for name in dict.fromkeys([*players, *(each.defender for each in fought)]):
        rolls: _Rolls = Counter()
        faces: Counter[int] = Counter()
        lost = 0
        for each in fought:
            if name in (each.player, each.defender):
                attacks = name == each.player
                rolls.update(_kinds(each.rolls, attacks))
                faces.update(f for r in each.rolls for f in (r.attacker if attacks else r.defender))
                lost += each.attacker_losses if attacks else each.defender_losses
        found.append(_luck(name, rolls, lost, tuple(faces[face] for face in _FACES)))
    return tuple(found)


def luck_of_battle(index: TurnIndex, turn: int, battle: PlayedBattle) -> BattleLuck:
    first, setting, state = battle.fought[0], index.setting, index.states[battle.moves.start]
    source, target = setting.territory(first.source), setting.territory(first.target)
    start = state.armies[source], state.armies[target]
    lost = sum(each.attacker_losses for each in battle.fought)
    killed = sum(each.defender_losses for each in battle.fought)
    rolled = [roll for each in battle.fought for roll in each.rolls]
    rolls: _Rolls = Counter(_kinds(rolled, attacks=True))
    luck = 2 * (_expected_losses(rolls) - lost)
    if _is_plain_blitz(rolled, *start, setting.rules.defence_dice):
        chance = _chance_of_end(start, lost, killed, setting.rules.defence_dice, luck >= 0)
    else:
        chance = _chance_of_losses(rolls, lost)
    facts: dict[str, Any] = {
        "player": first.player,
        "attackers": start[0],
        "defenders": start[1],
        "attacker_losses": lost,
        "defender_losses": killed,
        "conquered": killed == start[1],
    }
    verdict = _verdict(luck, chance, _ORDINARY_BATTLE)
    text = Message("review-battle", **facts, target=state.board.names[target], verdict=verdict)
    facts |= {"defender": first.defender, "source": first.source, "target": first.target}
    return BattleLuck(turn, battle.moves.stop, **facts, armies=luck, chance=chance, text=text)


def unusual_battles(battles: Iterable[BattleLuck]) -> tuple[BattleLuck, ...]:
    """The rarest battles that the dice gave to the attacker, and then those to the defender.

    Attackers choose battles that they should win, so in one ranking their bad luck would fill
    every place.
    """
    rare = [battle for battle in battles if battle.chance <= _ORDINARY_BATTLE]
    rare.sort(key=lambda battle: battle.chance)
    lucky = [battle for battle in rare if battle.armies > 0]
    unlucky = [battle for battle in rare if battle.armies < 0]
    return (*lucky[:_UNUSUAL_EACH_WAY], *unlucky[:_UNUSUAL_EACH_WAY])


def _luck(name: str, rolls: _Rolls, lost: int, faces: tuple[int, ...]) -> Luck:
    expected, chance = _expected_losses(rolls), _chance_of_losses(rolls, lost)
    armies, count = 2 * (expected - lost), rolls.total()
    verdict, usual = _verdict(armies, chance, _ORDINARY), f"{expected:,.1f}"
    text = Message(
        "review-luck", player=name, armies=lost, rolls=count, expected=usual, verdict=verdict
    )
    return Luck(name, count, lost, expected, armies, chance, faces, text)


def _verdict(armies: float, chance: float, ordinary: float) -> Message:
    if chance > ordinary:
        return Message("review-dice-ordinary")
    if chance <= _FREAKISH:
        return Message("review-dice-freakish", is_good=armies >= 0)
    return Message("review-dice-rare", is_good=armies >= 0, times=round(float(f"{1 / chance:.2g}")))


def _kinds(rolls: Iterable[Roll], attacks: bool) -> list[tuple[int, int, bool]]:
    return [(len(roll.attacker), len(roll.defender), attacks) for roll in rolls]


def _expected_losses(rolls: _Rolls) -> float:
    return fsum(
        count * lost * chance
        for kind, count in rolls.items()
        for lost, chance in enumerate(loss_chances(*kind))
    )


def _chance_of_losses(rolls: _Rolls, lost: int) -> float:
    """The chance that these rolls cost at most so many armies; above the mean, at least."""
    size = 1 + sum(count * (len(loss_chances(*kind)) - 1) for kind, count in rolls.items())
    spectrum = np.ones(size // 2 + 1, complex)
    for kind, count in rolls.items():
        spectrum *= np.fft.rfft(loss_chances(*kind), size) ** count
    chances = np.fft.irfft(spectrum, size)
    tail = chances[: lost + 1] if lost <= _expected_losses(rolls) else chances[lost:]
    return min(max(float(tail.sum()), _RESOLUTION), 1.0)


def _is_plain_blitz(rolls: list[Roll], attackers: int, defenders: int, defence_dice: int) -> bool:
    """Whether both sides always rolled all their dice, as the calculator supposes."""
    if max(attackers, defenders) > MAX_ARMIES:
        return False
    for roll in rolls:
        most = min(attackers - 1, MOST_DICE), min(defenders, defence_dice)
        if (len(roll.attacker), len(roll.defender)) != most:
            return False
        killed = sum(high > low for high, low in zip(roll.attacker, roll.defender, strict=False))
        attackers, defenders = attackers - min(most) + killed, defenders - killed
    # An attacker who stopped just after a win chose the moment by the dice.
    return defenders == 0 or killed < min(most)


def _chance_of_end(
    start: tuple[int, int], lost: int, killed: int, defence_dice: int, is_good: bool
) -> float:
    """The chance that this battle, fought to the same point, ends at least so well, or badly."""
    left, holding = start[0] - lost, start[1] - killed
    dice = odds.Dice(defender_dice=defence_dice)
    outcomes = odds.battle(*start, stop_at=left if holding else 1, dice=dice).outcomes
    rank, side = (-holding, left), 1 if is_good else -1
    ranks = ((side * -d, side * a, chance) for (a, d), chance in outcomes.items())
    tail = (chance for *end, chance in ranks if end >= [side * each for each in rank])
    return min(max(fsum(tail), _RESOLUTION), 1.0)
