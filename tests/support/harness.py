"""What the end-to-end tests share: the built product, a scratch folder and a compiler."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GRINDKIT_BUILD", SOURCE / "build")).resolve()
STOCK = Path(os.environ.get("GRINDKIT_STOCK", "/usr/bin/valgrind"))
GRINDKIT = BUILD / "grindkit"
DROP_IN = BUILD / "grindkit-valgrind"
LIBDIR = BUILD / "libexec"

COMPILERS = {".c": "gcc", ".S": "gcc", ".cpp": "g++"}
TIMEOUT_SECONDS = 300

# What `make check` exports would steer the make that a test starts.
FRESH_MAKE = {"MAKEFLAGS": "", "MFLAGS": "", "MAKELEVEL": ""}


class ProductTest(unittest.TestCase):
    """Each test runs in an empty folder of its own, self.folder."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="grindkit-test-"))
        self.addCleanup(shutil.rmtree, self.folder)

    def execute(self, *command, status=0, env=None, **options):
        """Runs a command and checks its exit status, unless that is None."""
        environment = {**os.environ, "VALGRIND_OPTS": "", "HOME": str(self.folder), **(env or {})}
        options = {"cwd": self.folder, "capture_output": True, "text": True, **options}
        result = subprocess.run(
            [str(word) for word in command],
            env={name: str(value) for name, value in environment.items()},
            timeout=TIMEOUT_SECONDS,
            **options,
        )
        if status is not None:
            self.assertEqual(result.returncode, status, f"{result.args}\n{result.stderr}")
        return result

    def compile(self, source, *flags, name=None):
        """Builds a file of the programs/ folder beside the test, or one given by full path."""
        path = Path(sys.modules[type(self).__module__].__file__).parent / "programs" / source
        program = self.folder / (name or path.stem)
        self.execute(COMPILERS[path.suffix], "-g", path, "-o", program, *flags)
        return program

    def run_tool(self, tool, *arguments, env=None, **options):
        """Runs a plugin, or a stock tool on the same guest, with VEX checking our IR."""
        env = {"VALGRIND_LIB": LIBDIR, **(env or {})}
        return self.execute(
            STOCK, f"--tool={tool}", "--sanity-level=2", *arguments, env=env, **options
        )
