"""top fills a terminal, and gives it back however it ends."""

import fcntl
import os
import re
import select
import signal
import struct
import termios

from harness import GRINDKIT, TIMEOUT_SECONDS
from watching import WatchingTest

ENTER, LEAVE = "\x1b[?1049h", "\x1b[?7h\x1b[?25h\x1b[?1049l"
ENDINGS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP


def heed_signals():
    """The suite may run under nohup, or in the background."""
    for number in ENDINGS:
        signal.signal(number, signal.SIG_DFL)


class OnTerminal(WatchingTest):
    def setUp(self):
        super().setUp()
        self.program = self.start_waiting("100000 read 1\x1b[31m")
        self.keyboard, self.terminal = os.openpty()
        self.addCleanup(os.close, self.keyboard)
        self.addCleanup(os.close, self.terminal)
        self.mode = termios.tcgetattr(self.terminal)
        self.resize(12, 100)

    def resize(self, rows, columns):
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def open_top(self):
        top = self.spawn(GRINDKIT, "top", "--interval=0.1", self.program.pid,
                         env={"TERM": "xterm", "NO_COLOR": "1"}, stdin=self.terminal,
                         stdout=self.terminal, stderr=self.terminal, preexec_fn=heed_signals)
        self.assertTrue(self.read_until("q quit").startswith(ENTER))
        self.assertFalse(termios.tcgetattr(self.terminal)[3] & termios.ECHO)
        return top

    def read_until(self, ending):
        text = b""
        while not text.endswith(ending.encode()):
            self.assertTrue(select.select([self.keyboard], [], [], TIMEOUT_SECONDS / 10)[0], text)
            self.assertLess(len(text), 20000, f"{ending!r} does not come")
            text += os.read(self.keyboard, 1)
        return text.decode()

    def screen_with(self, wanted):
        for _ in range(20):
            screen = self.read_until("q quit").split("\x1b[1;1H")[1]
            lines = re.split(r"\x1b\[\d+;1H\x1b\[K", screen)
            if any(wanted in line for line in lines):
                return [line.removeprefix("\x1b[K") for line in lines]
        self.fail(f"no screen shows {wanted}")

    def assert_given_back(self, top, status):
        self.read_until(LEAVE)
        self.assertEqual(top.wait(TIMEOUT_SECONDS), status)
        self.assertEqual(termios.tcgetattr(self.terminal), self.mode)

    def test_table_follows_the_size_and_the_keys(self):
        top = self.open_top()
        lines = self.screen_with("   now")
        self.assertEqual(len(lines), 12)
        self.assertRegex(lines[0], r"^cachesim, [ -~]* read [ -~]*\[31m$")
        self.assertEqual(lines[3].split(), ["now", "Ir", "D1mr", "DLmr", "function"])
        self.assertRegex(lines[4], r"200,001 .* work$")
        os.write(self.keyboard, b"s")
        self.screen_with("D1mr: ")
        self.resize(8, 44)
        top.send_signal(signal.SIGWINCH)
        lines = self.screen_with("D1mr         function")
        self.assertEqual((len(lines), lines[3].split()), (8, ["now", "D1mr", "function"]))
        self.assertLessEqual(max(map(len, lines)), 44)
        os.write(self.keyboard, b"q")
        self.assert_given_back(top, 0)
        self.finish(self.program)

    def test_signals(self):
        for number in ENDINGS:
            top = self.open_top()
            top.send_signal(number)
            self.assert_given_back(top, -number)
        self.finish(self.program)

    def test_program_that_is_killed(self):
        top = self.open_top()
        self.program.kill()
        self.assert_given_back(top, 0)
        self.read_until(f"Process {self.program.pid} has ended.")

    def test_a_sampled_process_leaves_its_last_table(self):
        self.program = self.spawn("./patient", "read")
        if self.top("--once", "--duration=0.01", self.program.pid, status=None).returncode:
            self.skipTest("perf_event_open is forbidden here")
        top = self.open_top()
        self.assertIn(f"of process {self.program.pid}: ./patient", self.screen_with("   now")[0])
        self.finish(self.program)
        self.assert_given_back(top, 0)
        self.assertRegex(self.read_until("has ended."), r"^\d+ samples? of process")
