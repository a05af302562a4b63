"""`kamchatka map`: the commands for boards."""

import click

from kamchatka.cli.map import balance, boards, files


@click.group(
    "map",
    commands=[
        boards.list_boards,
        boards.generate,
        files.check,
        files.convert,
        files.draw,
        balance.command,
    ],
)
def command() -> None:
    """Work with boards: bundled ones, GeoJSON, and maps for Conquest, Domination or Kamchatka.

    \b
    Examples:
      kamchatka map check Europe.map
      kamchatka play Ann bot:easy --board Europe.map
    """
