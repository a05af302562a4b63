"""What the player to move can do, with the odds beside each attack."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from kamchatka import odds
from kamchatka.cli.terminal.board import chip
from kamchatka.game.game import View
from kamchatka.game.moves import Blitz, CountedMove, Fortify, Move, Trade
from kamchatka.game.players import NEUTRAL_NAME
from kamchatka.messages import Message

BEST_ATTACKS = 8
_LARGEST_QUICK_BATTLE = 100_000


def instruction(view: View) -> str:
    """One line on what to type now."""
    kinds = {type(move) for move in view.legal_moves()}
    match view.phase:
        case "claim":
            return Message("terminal-ask-claim")
        case "deploy" if view.placing_for == NEUTRAL_NAME:
            return Message("terminal-ask-deploy-neutral")
        case "deploy":
            return Message("terminal-ask-deploy", armies=view.to_place)
        case "capital":
            return Message("terminal-ask-capital")
        case "reinforce" if kinds == {Trade}:
            return Message("terminal-ask-trade", cards=len(view.cards))
        case "reinforce" if Trade in kinds:
            return Message("terminal-ask-place-or-trade", armies=view.to_place)
        case "reinforce":
            return Message("terminal-ask-place", armies=view.to_place)
        case "attack" if Blitz in kinds:
            return Message("terminal-ask-attack", may_fortify=Fortify in kinds)
        case "attack":
            return Message("terminal-ask-end", may_fortify=Fortify in kinds)
    return _battle_instruction(view)


def attacks(view: View, most: int | None = None) -> RenderableType | None:
    """The possible attacks, likeliest first, each with the odds of fighting it to the end."""
    blitzes = [move for move in view.legal_moves() if isinstance(move, Blitz)]
    if not blitzes:
        return None
    table = Table(box=None, pad_edge=False, header_style="dim")
    for column in ("from", "to"):
        table.add_column(Message(f"terminal-column-{column}"))
        table.add_column(justify="right")
    for column in ("win", "own-losses", "their-losses"):
        table.add_column(Message(f"terminal-column-{column}"), justify="right")
    battles = [(_battle_odds(view, blitz), blitz) for blitz in blitzes]
    battles.sort(key=lambda pair: -pair[0].win if pair[0] else 0)
    for battle, blitz in battles[:most]:
        table.add_row(*_side(view, blitz.source), *_side(view, blitz.target), *_figures(battle))
    if most and battles[most:]:
        return Group(table, Text(Message("terminal-more-attacks", more=len(battles) - most), "dim"))
    return table


def other_moves(view: View) -> list[Text]:
    """The legal moves in notation, apart from attacks."""
    return [Text(_spelled(m)) for m in view.legal_moves() if m.verb not in ("attack", "blitz")]


def _spelled(move: Move) -> str:
    if isinstance(move, CountedMove) and move.counts:
        return f"{str(move).rpartition(' ')[0]} {_span(move.counts)}"
    return str(move)


def _span(counts: range) -> str:
    return str(counts[0]) if len(counts) == 1 else f"{counts[0]}-{counts[-1]}"


def _battle_instruction(view: View) -> str:
    battle, (move,) = view.battle, view.legal_moves()
    assert battle
    assert isinstance(move, CountedMove)
    assert move.counts
    source, target = (view.board.territories[id].name for id in (battle.source, battle.target))
    span = _span(move.counts)
    if view.phase == "occupy":
        return Message("terminal-ask-occupy", source=source, target=target, range=span)
    return Message(
        "terminal-ask-defend",
        player=battle.attacker,
        blitz=battle.blitz,
        source=source,
        attackers=view.armies(battle.source),
        target=target,
        defenders=view.armies(battle.target),
        range=span,
    )


def _battle_odds(view: View, blitz: Blitz) -> odds.Battle | None:
    sizes = view.armies(blitz.source), view.armies(blitz.target)
    if max(sizes) > _LARGEST_QUICK_BATTLE:
        return None
    return odds.battle(*sizes, dice=odds.Dice(defender_dice=view.rules.defence_dice))


def _side(view: View, id: str) -> tuple[Text, Text]:
    return Text(view.board.territories[id].name), chip(view, view.owner(id), f" {view.armies(id)} ")


def _figures(battle: odds.Battle | None) -> tuple[str, ...]:
    if battle is None:
        return (Message("terminal-odds-too-large"),)
    losses = battle.attacker_losses, battle.defender_losses
    return odds.format_chance(battle.win, 1), *(f"{float(lost):,.1f}" for lost in losses)
