"""A state, or one seat's window on it, as JSON values."""

import json
from typing import Any

from kamchatka.engine import cards
from kamchatka.engine.codes import (
    DEFENDING,
    DEPLOYING,
    ENDINGS,
    NONE,
    OCCUPYING,
    ORDERS,
    OVER,
    PHASES,
    RESIGNED,
    UNCLAIMED,
)
from kamchatka.engine.projection import live_window
from kamchatka.engine.public import Public
from kamchatka.engine.state import State
from kamchatka.engine.window import Window
from kamchatka.game.setting import Setting
from kamchatka.maps.loading import reference

FORMAT, VERSION = "kamchatka.position", 1
TURN_FLAGS = ("fortified", "bonus_taken", "trading_down")
_LINE_WIDTH = 99


def write_position(setting: Setting, state: State) -> dict[str, Any]:
    windows = [live_window(state, seat) for seat in range(len(setting.names))]
    players = [_player(setting, state, w.me) | write_secrets(setting, w) for w in windows]
    heading = {"format": f"{FORMAT}/{VERSION}"} | write_setting(setting)
    deck = {"deck": list(setting.card_names(state.deck))}
    return heading | _table(setting, windows[state.turn], players) | deck


def write_setting(setting: Setting) -> dict[str, Any]:
    return {"board": reference(setting.board), "rules": setting.rules.to_dict()}


def write_view(setting: Setting, window: Window) -> dict[str, Any]:
    """Without the setting, which never changes and may hold a whole map."""
    public = window.public
    players = [
        _player(setting, public, seat)
        | _shown(setting, public, seat)
        | (write_secrets(setting, window) if seat == window.me else {})
        for seat in range(len(setting.names))
    ]
    me = None if window.me == NONE else setting.names[window.me]
    next_set = {"next_set_value": cards.next_set_value(public)}
    return {"me": me} | _table(setting, window, players) | next_set


def _player(setting: Setting, public: Public, seat: int) -> dict[str, Any]:
    name, fate = setting.names[seat], public.fate[seat]
    entry: dict[str, Any] = {"name": name, "colour": setting.colours[name]}
    if fate == RESIGNED:
        entry["resigned"] = True
    elif fate >= 0:
        entry["eliminated_by"] = setting.names[fate]
    return entry


def _shown(setting: Setting, public: Public, seat: int) -> dict[str, Any]:
    """What a view says of each player, where a position leaves it to be worked out."""
    entry: dict[str, Any] = {
        "playing": public.is_playing(seat),
        "card_count": public.hand_size[seat],
    }
    if public.capitals:
        entry["capital"] = setting.territories[public.capitals[seat]]
    if public.revealed_missions:
        entry["mission"] = setting.missions[public.revealed_missions[seat]]
    return entry


def write_secrets(setting: Setting, window: Window) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "cards": list(setting.card_names(window.hand)),
        "mission": None if window.mission == NONE else setting.missions[window.mission],
        "defence": ORDERS[window.order],
    }
    if window.capital != NONE:
        entry["capital"] = setting.territories[window.capital]
    return entry


def _table(setting: Setting, window: Window, players: list[dict[str, Any]]) -> dict[str, Any]:
    public = window.public
    holdings = zip(setting.territories, public.owner, public.armies, strict=True)
    return {
        "players": players,
        "territories": {
            id: [setting.owner_name(owner), armies]
            for id, owner, armies in holdings
            if owner != UNCLAIMED
        },
        "first": setting.names[public.first],
        "to_move": None if public.phase == OVER else setting.names[public.to_move()],
        "phase": PHASES[public.phase],
        "to_place": public.to_deploy[public.turn] if public.in_setup() else public.to_place,
        "sets_traded": public.sets_traded,
        "captured": public.captured,
        "round": public.round,
        "winners": [setting.names[seat] for seat in public.winners],
    } | _of_the_phase(setting, window)


def _of_the_phase(setting: Setting, window: Window) -> dict[str, Any]:
    public = window.public
    entries: dict[str, Any] = {flag: True for flag in TURN_FLAGS if getattr(public, flag)}
    if public.phase == DEPLOYING and setting.options.has_neutral:
        entries["placed_in_go"] = public.placed_in_go
    if public.phase in (DEFENDING, OCCUPYING):
        entries["battle"] = _battle(setting, window)
    if public.ending != NONE:
        entries["ending"] = ENDINGS[public.ending]
    return entries


def _battle(setting: Setting, window: Window) -> dict[str, Any]:
    public, name = window.public, setting.territories
    battle: dict[str, Any] = {"source": name[public.source], "target": name[public.target]}
    if public.phase == OCCUPYING:
        return battle | {"dice": public.least_occupation}
    declared = {"dice": window.declared_dice, "stop": window.declared_stop}
    return battle | {"blitz": public.blitzing} | {key: n for key, n in declared.items() if n}


def format_json(value: Any, indent: str = "") -> str:
    """JSON laid out for people: what fits stays on one line, and the rest is packed in rows."""
    text = json.dumps(value, ensure_ascii=False)
    if len(indent + text) <= _LINE_WIDTH - 16 or not isinstance(value, dict | list):
        return text
    inner = indent + "  "
    if isinstance(value, list):
        brackets, items = "[]", [json.dumps(item, ensure_ascii=False) for item in value]
    else:
        brackets = "{}"
        items = [f"{format_json(key)}: {format_json(item, inner)}" for key, item in value.items()]
    rows = _packed(items, _LINE_WIDTH - len(inner)) if indent else items
    return f"{brackets[0]}\n{inner}" + f",\n{inner}".join(rows) + f"\n{indent}{brackets[1]}"


def _packed(items: list[str], width: int) -> list[str]:
    rows = items[:1]
    for item in items[1:]:
        if len(rows[-1]) + len(item) + 2 <= width and "\n" not in rows[-1] + item:
            rows[-1] += f", {item}"
        else:
            rows.append(item)
    return rows
