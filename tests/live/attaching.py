"""Starts a program under no tool, and has it work while grindkit is attached."""

import json
import re
import signal
import subprocess
from pathlib import Path

from harness import GRINDKIT, SANITIZED, TIMEOUT_SECONDS
from watching import WatchingTest, until

BUSY = Path(__file__).parent / "programs/busy.c"
BUSY_FLAGS = "-pthread", "-ldl"
PIECE = 10**8  # Of work, in nanoseconds.


def is_waiting_for_ctrl_c(process):
    """grindkit catches it only once the events are running."""
    caught = re.search(r"SigCgt:\s*(\w+)", Path(f"/proc/{process.pid}/status").read_text())[1]
    return int(caught, 16) >> (signal.SIGINT - 1) & 1


class AttachingTest(WatchingTest):
    def setUp(self):
        super().setUp()
        self.compile(BUSY, *BUSY_FLAGS)

    def odd_kernel(self, oddity):
        library = self.compile(BUSY.with_name("odd_kernel.c"), "-shared", "-fPIC", "-ldl")
        return {"LD_PRELOAD": str(library), "ODDITY": oddity}

    def start_busy(self, orders="", name="./busy"):
        self.program = self.spawn(name)
        self.program.stdout.readline()
        self.order(orders)
        return self.program.pid

    def order(self, orders):
        for order in orders:
            self.program.stdin.write(order)
            self.program.stdin.flush()
            self.program.stdout.readline()

    def attach(self, *arguments, env=None):
        process = self.spawn(GRINDKIT if env else SANITIZED, *arguments, env=env,
                             stderr=subprocess.PIPE)
        until(lambda: process.poll() is not None or is_waiting_for_ctrl_c(process))
        if process.returncode is not None:
            errors = process.stderr.read()
            if re.search("paranoid|has no perf_event_open", errors):
                self.skipTest("perf_event_open is forbidden here")
            self.fail(errors)
        return process

    def output_of(self, process, interrupt=True):
        if interrupt:
            process.send_signal(signal.SIGINT)
        output, self.errors = process.communicate(timeout=TIMEOUT_SECONDS)
        self.assertEqual(process.returncode, 0, self.errors)
        return output

    def document_of(self, process, interrupt=True):
        return json.loads(self.output_of(process, interrupt))

    def assert_pieces(self, nanoseconds, count=1):
        """The clock goes on while a hypervisor has the processor, so there may be more."""
        self.assertGreater(nanoseconds, 0.6 * PIECE * count)
        self.assertLess(nanoseconds, 1.9 * PIECE * count)
