"""`kamchatka backup`: a copy of the browser's saved games."""

from pathlib import Path

import click

from kamchatka import reading
from kamchatka.cli.serve import default_data_folder


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder that the server keeps games in, if it is not your user data folder.",
)
def command(file: Path, data: Path | None) -> None:
    """Copy the server's saved games to FILE, even while it runs.

    FILE may be an earlier backup, which is replaced once the new one is complete. To restore it,
    stop the server and put it, named games.sqlite3, in an empty data folder.

    \b
    Examples:
      kamchatka backup games-backup.sqlite3
      kamchatka backup games-backup.sqlite3 --data ./games
    """
    from kamchatka.table.storage.backup import back_up

    games = back_up(data or default_data_folder(), file)
    click.echo(f"Saved {reading.counted(games, 'game')} in {reading.printable(str(file))}")
