"""A real `kamchatka serve` on loopback, and a plain client for its tables."""

import json
import os
import subprocess
import sys
import uuid
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from kamchatka import Game

PATIENCE = 60
COMMAND = [sys.executable, "-m", "kamchatka", "serve", "--no-open"]


# Python warns of the semaphores that it tidies away after a killed server.
QUIET = os.environ | {"PYTHONWARNINGS": "ignore:resource_tracker"}


class Server:
    def __init__(self, data, *options):
        self.data, self.port, self.options = data, 0, options
        self.start()

    def start(self):
        arguments = [*COMMAND, "--port", str(self.port), "--data", str(self.data), *self.options]
        self.process = subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, env=QUIET)
        self.url = self.process.stdout.readline().split()[-1]
        self.process.stdout.readline()
        self.port = int(self.url.rpartition(":")[2])
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        self.http.close()

    def create(self, *seats, **rules):
        """A seat is a person's name, or `NAME:BOT`."""
        plan = [{"name": n, "bot": b or None} for n, _, b in (s.partition(":") for s in seats)]
        return self._id(self.http.post("/api/games", json={"seats": plan, "rules": rules}))

    def set_up(self, position, **tags):
        return self._id(self.http.post("/api/records", content=record_of(position, **tags)))

    def game(self, id):
        return Game.from_record(self.http.get(f"/api/games/{id}/record").text)

    @contextmanager
    def join(self, id, **options):
        address = f"ws://127.0.0.1:{self.port}/api/games/{id}/socket"
        with connect(address, open_timeout=PATIENCE, proxy=None, **options) as socket:
            yield Client(socket)

    def _id(self, response):
        assert response.status_code == 201, response.text
        return response.json()["id"]


class Client:
    def __init__(self, socket):
        self.socket, self.received = socket, []
        self.until(lambda message: message["type"] in ("update", "gone"))

    @property
    def update(self):
        return next(each for each in reversed(self.received) if each["type"] == "update")

    def until(self, is_wanted):
        while True:
            self.received.append(json.loads(self.socket.recv(PATIENCE)))
            if is_wanted(self.received[-1]):
                return self.received[-1]

    def send(self, text):
        self.socket.send(text)
        return self.until(lambda message: message["type"] in ("done", "refused"))

    def ask(self, type, player, **fields):
        usual = {"request": uuid.uuid4().hex, "version": self.update["version"]}
        return self.send(json.dumps({"type": type, "player": player} | usual | fields))

    def play(self, player, move, **fields):
        return self.ask("move", player, move=move, **fields)


def record_of(position, **tags):
    game = Game.from_position(position, seed=1)
    game.tags.update(tags)
    return game.record()


def front(**changes):
    """Ann is about to attack from Alaska; nobody is near to losing."""
    return {
        "players": [{"name": "Ann"}, {"name": "Bo"}, {"name": "Cy"}],
        "territories": {
            "alaska": ["Ann", 30],
            "alberta": ["Ann", 3],
            "kamchatka": ["Bo", 20],
            "peru": ["Cy", 5],
            "*": ["Bo", 1],
        },
        "phase": "attack",
    } | changes
