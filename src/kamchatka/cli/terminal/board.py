"""The board and the players, as coloured text. Owners are always named too, never only coloured."""

from functools import lru_cache

from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from kamchatka.game.game import View
from kamchatka.game.internal import public_of
from kamchatka.game.overview import Overview
from kamchatka.game.players import NEUTRAL_NAME
from kamchatka.game.rules import in_force
from kamchatka.maps import Board, Continent
from kamchatka.maps.drawing.palette import ARMIES
from kamchatka.maps.internal import data_of
from kamchatka.messages import Message

# The pieces' colours, as chips that can be read on a light or a dark terminal.
_CHIPS = {
    colour: f"{'#ffffff' if colour in ('red', 'plum', 'blue') else '#000000'} on {army.fill}"
    for colour, army in ARMIES.items()
}
_GAP = 3
_LONGEST_OWNER = 10
_LONGEST_TERRITORY = 28


def plain_console() -> Console:
    """A console that reads no markup or emoji codes in the players' names."""
    return Console(highlight=False, markup=False, emoji=False)


def chip(game: Overview, owner: str | None, text: str) -> Text:
    """`text` in the colour of a player, or of the neutral army."""
    if owner is None:
        return Text(text, "dim")
    return Text(text, _CHIPS[owner if owner == NEUTRAL_NAME else game.colour(owner)])


def board_and_players(game: Overview, width: int) -> RenderableType:
    """The territories by continent, in as many columns as fit, and a table of the players."""
    return Group("", _continents(game, width), "", _players(game))


def _continents(game: Overview, width: int) -> RenderableType:
    blocks = [_continent(game, continent) for continent in game.board.continents.values()]
    block_width = max(line.cell_len for block in blocks for line in block)
    grid = Table.grid(padding=(0, _GAP, 0, 0))
    columns = _balanced(blocks, max(1, (width + _GAP) // (block_width + _GAP)))
    grid.add_row(*(Text("\n").join(column) for column in columns))
    return grid


def _players(game: Overview) -> RenderableType:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column(Message("terminal-column-player"))
    for column in ("territories", "armies", "income", "cards"):
        table.add_column(Message(f"terminal-column-{column}"), justify="right")
    for player in game.players:
        held = game.territories(player)
        figures = len(held), sum(held.values()), game.income(player).total, game.card_count(player)
        is_out = not game.is_playing(player)
        cells = [Message("terminal-player-out")] if is_out else [f"{each:,}" for each in figures]
        table.add_row(chip(game, player, f" {player} "), *cells)
    notes = [_next_set(game), Message("terminal-capital-mark") if game.capitals else ""]
    return Group(table, Text(" ".join(filter(None, notes)), "dim")) if any(notes) else table


def secrets(view: View) -> list[Text]:
    """One's own cards, mission and unrevealed capital."""
    lines = []
    if view.cards:
        lines.append(Message("terminal-your-cards", cards=[_card(view, id) for id in view.cards]))
    if view.objective:
        mission = view.describe_mission(view.objective)
        lines.append(Message("terminal-your-mission", mission=mission))
    if view.capital and not view.capitals:
        capital = view.board.territories[view.capital].name
        lines.append(Message("terminal-your-capital", territory=capital))
    return [*map(Text, lines)]


def territory_details(game: Overview, id: str) -> list[Text]:
    """A territory's row, and the rows of those to which armies can cross from it."""
    board = data_of(game.board)
    continent = board.continents[board.territories[id].continent].name
    heading = Text.assemble(_row(game, id), "  ", Message("terminal-lies-in", continent=continent))
    exits = public_of(game).exits(board.index[id])
    return [heading, *(Text("  ") + _row(game, board.ids[each]) for each in exits)]


def _card(game: Overview, id: str) -> str:
    if territory := game.board.territories.get(id):
        return Message("terminal-card", card=territory.name, symbol=str(territory.card))
    return Message("terminal-wild-card")


def _next_set(game: Overview) -> str:
    if game.rules.card_values == "none":
        return ""
    if game.rules.card_values == "fixed":
        return " ".join(in_force(game.rules)["cards"])
    return Message("terminal-next-set", armies=game.next_set_value)


def _continent(game: Overview, continent: Continent) -> list[Text]:
    heading = Text.assemble((continent.name, "bold"), (f" +{continent.bonus}", "dim"))
    owners = {game.owner(id) for id in continent.territories}
    if len(owners) == 1 and (holder := owners.pop()):
        name = _fitted(holder, _LONGEST_OWNER).rstrip()
        heading.append(Message("terminal-held-by", player=name), "dim")
    return [heading, *(_row(game, id) for id in continent.territories)]


def _row(game: Overview, id: str) -> Text:
    owner, name = game.owner(id), game.board.territories[id].name
    owner_width = max(map(cell_len, (*game.players, NEUTRAL_NAME)))
    marked = name + "*" * (id in game.capitals.values())
    return Text.assemble(
        _fitted(marked, min(_longest_name(game.board) + 1, _LONGEST_TERRITORY)),
        chip(game, owner, f"{game.armies(id) if owner else '-':>3} "),
        " ",
        _fitted(owner or "", min(owner_width, _LONGEST_OWNER)),
    )


@lru_cache(maxsize=1)
def _longest_name(board: Board) -> int:
    return max(cell_len(territory.name) for territory in board.territories.values())


def _fitted(text: str, width: int) -> str:
    """Pad or cut to `width`. The last letter stays, as it tells 'Greedy 1' from 'Greedy 2'."""
    fitted = Text(text)
    if fitted.cell_len > width:
        fitted.truncate(width - cell_len(text[-1]), overflow="ellipsis")
        fitted.append(text[-1])
    fitted.align("left", width)
    return fitted.plain


def _balanced(blocks: list[list[Text]], count: int) -> list[list[Text]]:
    """The blocks in order, in at most `count` columns, the longest as short as it can be."""
    height = max(sum(len(block) + 1 for block in blocks) // count - 1, *map(len, blocks))
    while True:
        columns = [list(blocks[0])]
        for block in blocks[1:]:
            if len(columns[-1]) + 1 + len(block) <= height:
                columns[-1] += [Text(), *block]
            else:
                columns.append(list(block))
        if len(columns) <= count:
            return columns
        height += 1
