"""What the player to move can do, with the odds beside each attack."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from kamchatka import odds
from kamchatka.cli.terminal.board import chip
from kamchatka.engine import phrases
from kamchatka.game.moves import Blitz, CountedMove, Fortify, Move, Trade
from kamchatka.game.players import NEUTRAL_NAME
from kamchatka.game.view import View

BEST_ATTACKS = 8
_LARGEST_QUICK_BATTLE = 100_000


def instruction(view: View) -> str:
    """One line on what to type now."""
    if view.phase == "claim":
        return "Claim an empty territory: type its name, or 'auto' for the whole setup."
    if view.phase == "deploy":
        return _deploying(view)
    if view.phase == "capital":
        return "Name your capital: type one of your territories."
    if view.phase == "reinforce":
        return _reinforcing(view)
    if view.phase == "attack":
        return _attacking(view)
    return _battle(view)


def attacks(view: View, most: int | None = None) -> RenderableType | None:
    """The possible attacks, likeliest first, each with the odds of fighting it to the end."""
    fronts = [move for move in view.legal_moves() if isinstance(move, Blitz)]
    if not fronts:
        return None
    table = Table(box=None, pad_edge=False, header_style="dim")
    for heading in ("From", "", "To", "", "Win", "You lose", "They lose"):
        table.add_column(heading, justify="left" if heading in ("From", "To") else "right")
    battles = [(_battle_odds(view, front), front) for front in fronts]
    battles.sort(key=lambda pair: -pair[0].win if pair[0] else 0)
    for battle, front in battles[:most]:
        table.add_row(*_side(view, front.source), *_side(view, front.target), *_figures(battle))
    hidden = len(battles[most:]) if most else 0
    return Group(table, Text(f"and {hidden} more: type 'moves'", "dim")) if hidden else table


def other_moves(view: View) -> list[Text]:
    """The legal moves in notation, apart from attacks."""
    return [Text(_spelled(m)) for m in view.legal_moves() if m.verb not in ("attack", "blitz")]


def sets(view: View) -> list[Trade]:
    return [move for move in view.legal_moves() if isinstance(move, Trade)]


def _spelled(move: Move) -> str:
    if isinstance(move, CountedMove) and move.counts:
        return f"{str(move).rpartition(' ')[0]} {_span(move.counts)}"
    return str(move)


def _span(counts: range) -> str:
    return str(counts[0]) if len(counts) == 1 else f"{counts[0]}-{counts[-1]}"


def _deploying(view: View) -> str:
    if view.placing_for == NEUTRAL_NAME:
        return "Place one of the neutral's armies: type a neutral territory, or 'auto'."
    return f"Deploy an army ({view.to_place} left): type one of your territories, or 'auto'."


def _reinforcing(view: View) -> str:
    if all(isinstance(move, Trade) for move in view.legal_moves()):
        return f"With {len(view.cards)} cards you must trade: 'trade', or 'trade CARD CARD CARD'."
    trade = " You can also 'trade' a set." if sets(view) else ""
    armies = phrases.armies(view.to_place)
    return f"Place {armies}: 'place TERRITORY N', with a number or 'all'.{trade}"


def _attacking(view: View) -> str:
    kinds = {type(move) for move in view.legal_moves()}
    attack = "'attack FROM TO' (one roll), 'blitz FROM TO', " * (Blitz in kinds)
    fortify = "'fortify FROM TO N', " * (Fortify in kinds)
    return f"Type {attack}{fortify}{'or ' * bool(attack or fortify)}'end'."


def _battle(view: View) -> str:
    battle, (move,) = view.battle, view.legal_moves()
    assert battle
    assert isinstance(move, CountedMove)
    assert move.counts
    source, target = (view.board.territories[id].name for id in (battle.source, battle.target))
    if view.phase == "occupy":
        return f"Move armies from {source} into {target}: type a number, {_span(move.counts)}."
    strengths = (
        f"{target} ({view.armies(battle.target)}) from {source} ({view.armies(battle.source)})"
    )
    verb = "blitzes" if battle.blitz else "attacks"
    return f"{battle.attacker} {verb} {strengths}. Type how many dice defend, {_span(move.counts)}."


def _battle_odds(view: View, front: Blitz) -> odds.Battle | None:
    sizes = view.armies(front.source), view.armies(front.target)
    if max(sizes) > _LARGEST_QUICK_BATTLE:
        return None
    return odds.battle(*sizes, dice=odds.Dice(defender_dice=view.rules.defence_dice))


def _side(view: View, id: str) -> tuple[Text, Text]:
    return Text(view.board.territories[id].name), chip(view, view.owner(id), f" {view.armies(id)} ")


def _figures(battle: odds.Battle | None) -> tuple[str, ...]:
    if battle is None:
        return ("see 'kamchatka odds'",)
    losses = battle.attacker_losses, battle.defender_losses
    return odds.format_chance(battle.win, 1), *(f"{float(lost):,.1f}" for lost in losses)
