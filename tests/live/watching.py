"""Starts a patient program under a tool, and looks at it."""

import json
import os
import subprocess
import time
from pathlib import Path

from harness import GRINDKIT, TIMEOUT_SECONDS, ProductTest

PATIENT = Path(__file__).parent / "programs/patient.c"


def work(*rounds):
    """The instructions that the program spends in work() for these steps."""
    return sum(2 * count + 1 for count in rounds)


def until(condition):
    deadline = time.monotonic() + TIMEOUT_SECONDS / 10
    while not condition():
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.02)


def state_of(process):
    return Path(f"/proc/{process.pid}/stat").read_text().rsplit(") ", 1)[1][0]


class WatchingTest(ProductTest):
    tool = "cachesim"

    def setUp(self):
        super().setUp()
        self.compile(PATIENT, "-static", "-pthread")

    def spawn(self, *command, env=None, **options):
        # The core's pipes go to TMPDIR, where a killed program leaves them.
        environment = {**os.environ, "VALGRIND_OPTS": "", "TMPDIR": str(self.folder), **(env or {})}
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, **options}
        process = subprocess.Popen([str(word) for word in command], cwd=self.folder, text=True,
                                   env=environment, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def start(self, steps, *flags, tool=None, **options):
        tool = tool or self.tool
        return self.spawn(GRINDKIT, tool, "-q", f"--{tool}-out-file=out", *flags, "./patient",
                          *steps.split(), **options)

    def start_waiting(self, steps, *flags, **options):
        program = self.start(steps, *flags, **options)
        program.stdout.readline()
        return program

    def feed(self, program):
        program.stdin.write("x")
        program.stdin.flush()

    def finish(self, program):
        program.communicate("x", timeout=TIMEOUT_SECONDS)
        self.assertEqual(program.returncode, 0)

    def top(self, *arguments, **options):
        return self.execute(GRINDKIT, "top", *arguments, **options)

    def instructions(self, pid):
        """By function, hottest first."""
        answer = self.top("--once", "--format=json", "--show=Ir", "--rows=all", pid)
        return {row["function"]: row.get("Ir", row.get("self:Ir"))
                for row in json.loads(answer.stdout)["functions"]}

    def assert_refused(self, *arguments, saying):
        result = self.top(*arguments, status=2)
        self.assertRegex(result.stderr, saying)
        self.assertEqual(result.stdout, "")
