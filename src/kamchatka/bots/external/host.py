"""The process in which a bot from a Python file runs. Its arguments are the file and a name."""

import copy
import importlib
import importlib.util
import inspect
import json
import os
import pickle
import random
import sys
import traceback
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import IO, Any

from kamchatka import reading
from kamchatka.bots.external.wire import GREETING
from kamchatka.game import pickling
from kamchatka.game.events import Event
from kamchatka.game.game import View
from kamchatka.game.moves import Move
from kamchatka.game.setting import Setting
from kamchatka.messages import enumerated
from kamchatka.processes import end_with_parent

_LONGEST_REPORT = 20_000


class _Seat:
    """One bot in one game."""

    def __init__(self, maker: Any, setting: Setting, seed: int) -> None:
        self._maker, self._seed = maker, seed
        self._bot: Any = None
        self.setting = setting
        self._batches: list[bytes] = []
        self._events: list[Event] = []
        self._lengths: list[int] = []

    def choose(self, window: Any, events: bytes) -> str:
        if self._bot is None:
            self._bot = _new_bot(self._maker, self._seed)
        self._batches.append(events)
        move = self._bot.choose(_HostedView(self, window, len(self._batches)))
        if not isinstance(move, Move | str):
            raise TypeError(f"choose returned {reading.quoted(move)}, not a move")
        return str(move)[:_LONGEST_REPORT]

    def history(self, batches: int) -> tuple[Event, ...]:
        for batch in self._batches[len(self._lengths) : batches]:
            self._events += pickle.loads(batch)
            self._lengths.append(len(self._events))
        return tuple(self._events[: self._lengths[batches - 1]])


class _HostedView(View):
    """A view whose history is unpacked only when it is read, which most bots never do."""

    __slots__ = ("_batches", "_seat")

    def __init__(self, seat: _Seat, window: Any, batches: int) -> None:
        super().__init__(seat.setting, pickling.load_window(seat.setting, window))
        self._seat, self._batches = seat, batches

    @property
    def history(self) -> tuple[Event, ...]:
        if self._history is None:
            self._history = self._seat.history(self._batches)
        return self._history


_HostedView.__name__ = "View"  # as a bot's author should read it in an error


def _new_bot(maker: Any, seed: int) -> Any:
    """Make the bot. Seed the global generators too, so that one using them is reproducible."""
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)
    if _is_bot_object(maker):
        return copy.deepcopy(maker)
    return maker(seed=seed) if "seed" in inspect.signature(maker).parameters else maker()


def _is_bot_object(maker: Any) -> bool:
    return hasattr(maker, "choose") and not inspect.isclass(maker)


def _find_maker(path: Path, name: str) -> Any:
    module = _import(path)
    if not hasattr(module, name):
        bots = [key for key, value in vars(module).items() if hasattr(value, "choose")]
        raise reading.unknown("bot", name, bots)
    maker = getattr(module, name)
    if not hasattr(maker, "choose") and (inspect.isclass(maker) or not callable(maker)):
        raise TypeError(f"{name} has no method choose(view)")
    if not _is_bot_object(maker) and (wanted := _arguments_wanted(maker)):
        raise TypeError(
            f"{name} asks for {enumerated(wanted)}, but a bot is a class with "
            "choose(self, view) that is made with no argument other than seed"
        )
    return maker


def _arguments_wanted(maker: Any) -> list[str]:
    return [
        each.name
        for each in inspect.signature(maker).parameters.values()
        if each.default is each.empty
        and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        and each.name != "seed"
    ]


def _import(path: Path) -> ModuleType:
    """Import a file as part of its package if it has one, and otherwise as a script."""
    root = path.parent
    while (root / "__init__.py").is_file() and root != root.parent:
        root = root.parent
    sys.path.insert(0, str(root))
    if root != path.parent:
        return importlib.import_module(".".join(path.relative_to(root).with_suffix("").parts))
    name = f"{path.stem}_bot" if path.stem in sys.modules else path.stem
    loader = SourceFileLoader(name, str(path))
    spec = importlib.util.spec_from_loader(name, loader)
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module


def _report(error: BaseException, path: Path) -> dict[str, object]:
    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    own = [frame for frame in traceback.extract_tb(trace) if Path(frame.filename) == path]
    place = f" ({path.name}, line {own[-1].lineno})" if own else ""
    message = f": {error}"[:500] if str(error) else ""
    details = "".join(traceback.format_exception(type(error), error, trace))[-_LONGEST_REPORT:]
    return {"error": f"{type(error).__name__}{message}{place}", "details": details}


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """The pipes to the parent, out of reach of the bot's own `print` and `input`."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return pipes


def serve(path: Path, name: str) -> None:
    requests, answers = _take_pipes()
    end_with_parent()
    sys.argv = [str(path)]

    def answer(message: object) -> None:
        answers.write(json.dumps(message).encode() + b"\n")
        answers.flush()

    try:
        maker = _find_maker(path, name)
    except Exception as error:
        return answer(_report(error, path))
    answer(GREETING)
    while requests.peek(1):  # type: ignore[attr-defined]
        match pickle.load(requests):
            case "start", setting, seed:
                seat = _Seat(maker, setting, seed)
            case "move", number, window, events:
                try:
                    answer({"id": number, "move": seat.choose(window, events)})
                except Exception as error:
                    answer(_report(error, path))
    return None


if __name__ == "__main__":
    serve(Path(sys.argv[1]), sys.argv[2])
