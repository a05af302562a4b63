"""Runs `kamchatka`, adding a dot to the file `readings` whenever a side thread reads the clock."""

import runpy
import threading
import time
from pathlib import Path

real = time.monotonic


def monotonic():
    if threading.current_thread() is not threading.main_thread():
        with Path("readings").open("a") as readings:
            readings.write(".")
    return real()


if __name__ == "__main__":
    time.monotonic = monotonic
    runpy.run_module("kamchatka", run_name="__main__")
