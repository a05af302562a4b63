"""The board and the players, as coloured text. Owners are always named too, never only coloured."""

from functools import lru_cache

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from kamchatka.engine import phrases
from kamchatka.game.overview import Overview
from kamchatka.game.players import NEUTRAL_NAME
from kamchatka.game.view import View
from kamchatka.maps import Board, Continent
from kamchatka.maps.drawing.palette import ARMIES

# The pieces' colours, as chips that can be read on a light or a dark terminal.
_CHIPS = {
    colour: f"{'#ffffff' if colour in ('red', 'plum', 'blue') else '#000000'} on {army.fill}"
    for colour, army in ARMIES.items()
}
_GAP = 3
_LONGEST_OWNER = 10
_LONGEST_TERRITORY = 28


def chip(game: Overview, owner: str | None, text: str) -> Text:
    """`text` in the colour of a player, or of the neutral army."""
    if owner is None:
        return Text(text, "dim")
    return Text(text, _CHIPS[owner if owner == NEUTRAL_NAME else game.colour(owner)])


def board_by_continent(game: Overview, width: int) -> RenderableType:
    blocks = [_continent(game, continent) for continent in game.board.continents.values()]
    block_width = max(line.cell_len for block in blocks for line in block)
    grid = Table.grid(padding=(0, _GAP, 0, 0))
    columns = _balanced(blocks, max(1, (width + _GAP) // (block_width + _GAP)))
    grid.add_row(*(Text("\n").join(column) for column in columns))
    return grid


def players_table(game: Overview) -> RenderableType:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("Player")
    for heading in ("Territories", "Armies", "Income", "Cards"):
        table.add_column(heading, justify="right")
    for player in game.players:
        held = game.territories(player)
        figures = len(held), sum(held.values()), game.income(player).total, game.card_count(player)
        cells = [f"{figure:,}" for figure in figures] if game.is_playing(player) else ["out"]
        table.add_row(chip(game, player, f" {player} "), *cells)
    notes = [_next_set(game), "* marks a capital." if game.capitals else ""]
    return Group(table, Text(" ".join(filter(None, notes)), "dim")) if any(notes) else table


def secrets(view: View) -> list[Text]:
    """One's own cards, mission and unrevealed capital."""
    lines = []
    if view.cards:
        lines.append(Text("Your cards: " + ", ".join(_card(view, card) for card in view.cards)))
    if view.objective:
        lines.append(Text(f"Your mission: {view.describe_mission(view.objective)}."))
    if view.capital and not view.capitals:
        lines.append(Text(f"Your capital: {view.board.territories[view.capital].name}."))
    return lines


def territory_details(game: Overview, id: str) -> list[Text]:
    territory = game.board.territories[id]
    continent = game.board.continents[territory.continent]
    heading = Text.assemble(_row(game, id), f"  in {continent.name}, borders:")
    return [heading, *(Text("  ") + _row(game, neighbour) for neighbour in territory.neighbours)]


def _card(game: Overview, card: str) -> str:
    territory = game.board.territories.get(card)
    return f"{territory.name} ({territory.card})" if territory else card


def _next_set(game: Overview) -> str:
    if game.rules.card_values == "none":
        return ""
    if game.rules.card_values == "fixed":
        return "Sets pay: infantry 4, cavalry 6, artillery 8, one of each 10."
    return f"The next set pays {phrases.armies(game.next_set_value)}."


def _continent(game: Overview, continent: Continent) -> list[Text]:
    heading = Text.assemble((continent.name, "bold"), (f" +{continent.bonus}", "dim"))
    owners = {game.owner(id) for id in continent.territories}
    if len(owners) == 1 and (holder := owners.pop()):
        heading.append(f", held by {_fitted(holder, _LONGEST_OWNER).rstrip()}", "dim")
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
    """Cut in the middle, since 'Greedy 1' and 'Greedy 2' differ only at the end."""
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
