"""Compiles the hot modules with mypyc. Everything else is in pyproject.toml.

An editable install stays uncompiled, since a stale extension would silently win over edited
source. So does a build with KAMCHATKA_COMPILE=0, or on a machine without a C compiler.
"""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/kamchatka")
COMPILED = ["engine", "bots/core", "analysis/core", "env/core"]


class BuildAllOrNothing(build_ext):
    """The extensions share one library: if one is missing, the rest must not be installed."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            for built in self.get_outputs():
                Path(built).unlink(missing_ok=True)
            self.extensions = []
            self.warn(f"installing uncompiled: {error}")


def extensions(scratch: str) -> list[Extension]:
    wanted = os.environ.get("KAMCHATKA_COMPILE") != "0"
    if not wanted or not {"bdist_wheel", "build", "build_ext"} & set(sys.argv):
        return []
    from mypyc.build import mypycify

    paths = sorted(path for folder in COMPILED for path in (PACKAGE / folder).rglob("*.py"))
    modules = [str(path) for path in paths if path.name != "__init__.py"]
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    built = mypycify(
        [*flags, f"--cache-dir={os.devnull}", *modules],
        group_name="kamchatka._compiled",
        target_dir=scratch,
        debug_level="0",
    )
    if os.name != "nt":
        # Fused multiply-adds round differently, and bots must play alike in every build.
        for extension in built:
            extension.extra_compile_args.append("-ffp-contract=off")
    return built


with tempfile.TemporaryDirectory() as scratch:
    setup(
        ext_modules=extensions(scratch),
        cmdclass={"build_ext": BuildAllOrNothing},
        # Out of tree, so that nothing of an earlier build gets into the wheel.
        options={"build": {"build_base": scratch}},
    )
