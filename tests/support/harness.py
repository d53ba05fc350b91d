"""What the end-to-end tests share: the built product, a scratch folder and a compiler."""

import atexit
import fcntl
import functools
import hashlib
import os
import re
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
SANITIZED = Path(os.environ.get("GRINDKIT_SANITIZED", BUILD / "tests/cli/sanitized-grindkit"))

COMPILERS = {".c": "gcc", ".S": "gcc", ".cpp": "g++"}
TIMEOUT_SECONDS = 300

# What `make check` exports would steer the make that a test starts.
FRESH_MAKE = {"MAKEFLAGS": "", "MFLAGS": "", "MAKELEVEL": ""}


@functools.cache
def program_cache():
    """Lasts for one run, so no edit of a source can outdate it.

    scripts/test names one folder for all the files. Otherwise each file has its own.
    """
    if "GRINDKIT_PROGRAM_CACHE" in os.environ:
        return Path(os.environ["GRINDKIT_PROGRAM_CACHE"])
    folder = Path(tempfile.mkdtemp(prefix="grindkit-test-"))
    atexit.register(shutil.rmtree, folder)
    folder.chmod(0o755)  # Some programs change their user.
    return folder


def shared_program(compiler, source, *flags):
    """Builds a program from the project's own files, once. Other tests use the same file."""
    command = [str(word) for word in (compiler, source, *flags)]
    folder = program_cache() / hashlib.sha256(repr(command).encode()).hexdigest()[:16]
    folder.mkdir(exist_ok=True)
    with open(folder / ".lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / ".built").exists():
            result = subprocess.run([*command, "-o", source.stem], cwd=folder, text=True,
                                    capture_output=True, timeout=TIMEOUT_SECONDS)
            if result.returncode != 0:
                raise AssertionError(f"{command}\n{result.stderr}")
            (folder / ".built").touch()
    return folder / source.stem


def is_installed(name):
    """A command, or a library to link with, such as liburing.so."""
    if not name.endswith(".so"):
        return shutil.which(name)
    found = subprocess.run(["gcc", f"-print-file-name={name}"], text=True, capture_output=True)
    return found.stdout.startswith("/")


def needs(*names):
    return unittest.skipUnless(all(map(is_installed, names)), f"needs {' and '.join(names)}")


def names_generated_file(argument, folder):
    """Whether a compiler that runs in the folder could be led to a file that a test has made."""
    words = re.split("[,=]", re.sub("^(@|-[ILBT]|-isystem|-iquote|-include)", "", str(argument)))
    paths = [(folder / word).resolve() for word in (str(argument), *words) if word]
    return any(path.exists() and (path.is_relative_to(folder.resolve())
                                  or not path.is_relative_to(SOURCE)) for path in paths)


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

    def compile(self, source, *flags, name=None, compiler=None):
        """Builds a file of the programs/ folder beside the test, or one given by full path.

        The program is the test's own copy. What uses a generated file is built every time.
        """
        path = Path(sys.modules[type(self).__module__].__file__).parent / "programs" / source
        program = self.folder / (name or path.stem)
        command = compiler or COMPILERS[path.suffix], path, "-g", *flags
        if any(names_generated_file(argument, self.folder) for argument in command[1:]):
            self.execute(*command, "-o", program)
        else:
            shutil.copy(shared_program(*command), program)
        return program

    def run_tool(self, tool, *arguments, env=None, **options):
        """Runs a plugin, or a stock tool on the same guest, with VEX checking our IR."""
        env = {"VALGRIND_LIB": LIBDIR, **(env or {})}
        return self.execute(
            STOCK, f"--tool={tool}", "--sanity-level=2", *arguments, env=env, **options
        )

    def require_processor(self, *features):
        present = re.search(r"(?m)^flags\s*:(.*)", Path("/proc/cpuinfo").read_text())[1].split()
        if missing := set(features) - set(present):
            self.skipTest(f"the processor lacks {', '.join(sorted(missing))}")

    def assert_tuned(self, log, is_tuned=True):
        """The log is that of a plugin under -v."""
        self.assertEqual(re.findall("Tuned code is in use|Portable code|No tuned code.*", log),
                         ["Tuned code is in use" if is_tuned else "Portable code"])
