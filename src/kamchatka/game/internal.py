"""What the rest of Kamchatka may take from a `Game` or a `View`, beyond what users are promised."""

from kamchatka.engine.public import Public
from kamchatka.engine.window import Window
from kamchatka.game.game import Game, View
from kamchatka.game.history import History
from kamchatka.game.overview import Overview
from kamchatka.game.playthrough import Playthrough
from kamchatka.game.setting import Setting


def playthrough_of(game: Game) -> Playthrough:
    return game._play


def setting_of(known: Overview) -> Setting:
    return known._setting


def public_of(known: Overview) -> Public:
    return known._public


def summary_of(known: Overview) -> str:
    """The moment in a few words, such as 'round 3, Ann to attack'."""
    return known._summary()


def window_of(view: View) -> Window:
    return view._window


def history_of(view: View) -> History:
    return view._seen


def without_history(view: View) -> View:
    """The view in a form that is cheap to send to another process."""
    return View(view._setting, view._window)
