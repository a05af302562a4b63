"""`kamchatka serve`: the game in the browser."""

import threading
import webbrowser
from pathlib import Path

import click
from platformdirs import user_data_path

from kamchatka.cli.build import warn_if_slow

DEFAULT_PORT = 4283
LOOPBACK = "127.0.0.1"


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="0 takes any free port.",
)
@click.option(
    "--host",
    default=LOOPBACK,
    show_default=True,
    help="The address to listen on. Whoever can reach it can see and play every game.",
)
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep games in this folder, and not in your user data folder.",
)
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="NAME=BOT",
    help="Offer a bot of your own in the seat menu: NAME=FILE.py:CLASS or NAME=run:COMMAND. "
    "Can be repeated.",
)
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
def command(port: int, host: str, data: Path | None, bots: tuple[str, ...], no_open: bool) -> None:
    """Play in the browser. This is also what `kamchatka` alone does.

    \b
    Examples:
      kamchatka serve
      kamchatka serve --port 8000 --data ./games --no-open
      kamchatka serve --bot mine=my_bot.py:MyBot
    """
    from kamchatka.table.own_bots import offer
    from kamchatka.web.server import serve

    folder = data or user_data_path("kamchatka", appauthor=False)

    def announce(address: str) -> None:
        click.echo(f"Kamchatka is at {address}")
        click.echo(f"Every move is saved in {folder}. Press Ctrl-C to stop.")
        warn_if_slow()
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(host, port, folder, announce, offer(bots))
