"""callgrind_control on a running callcount. programs/phases.c explains the steps."""

import re
import subprocess

from call_profile import CallcountTest
from harness import DROP_IN, GRINDKIT, STOCK, TIMEOUT_SECONDS


class WhileItWaits(CallcountTest):
    pause = "r"
    flags = ()

    def start(self, steps, *flags, launcher=(DROP_IN, "--tool=callgrind")):
        """The program pauses at each "|" of STEPS. This returns at the first."""
        self.program = self.compile("phases.c", "-static", "-pthread")
        self.process = subprocess.Popen(
            [*launcher, "-q", "--callgrind-out-file=out", *self.flags, *flags, self.program,
             *steps.replace("|", self.pause).split()],
            cwd=self.folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.addCleanup(self.process.communicate)
        self.addCleanup(self.process.kill)
        self.assertEqual(self.process.stdout.readline(), b"\n")

    def go_on(self):
        """To the next pause, or the end."""
        if self.pause == "r":
            self.process.stdin.write(b".")
        else:
            (self.folder / "go").touch()
        if not self.process.stdout.readline():
            self.assertEqual(self.process.wait(TIMEOUT_SECONDS), 0)

    def control(self, *arguments):
        result = self.execute(STOCK.parent / "callgrind_control", *arguments, self.process.pid)
        self.assertRegex(result.stdout, rf"^PID {self.process.pid}: {self.program} ")
        self.assertNotRegex(result.stderr, "uninitialized|not recognised")
        return result.stdout

    def test_switches_zeroes_and_dumps(self):
        self.start("w1 | w2 | w4 | w8 | w16 | w32", "--instr-atstart=no")
        self.assertIn("instrumentation is switched off", self.control("-s"))
        for request in "--instr=on", "--zero", "--dump=halfway", "--instr=off", "--instr=on":
            self.assertIn("OK.", self.control(request))
            self.go_on()
        first, last = self.read("out.1"), self.read()
        self.assertEqual(first.calls_by_path("main;take_step;work;unit"), 4)
        self.assertIn("Trigger: dump halfway", first.header["desc"])
        self.assertEqual(last.calls_by_path("main;take_step;work;unit"), 8 + 32)

    def test_status_and_backtrace(self):
        self.start("t3 w5 | w7", "--collect-bus=yes")
        status = self.control("-s")
        self.assertIn("Number of running threads: 1, thread IDs: 1\n", status)
        self.assertIn("Events collected: Ir Ge\n", status)
        self.assertRegex(status, r"Functions: [1-9].* \(executed [1-9].*, contexts [1-9]")
        self.assertRegex(self.control("-b"),
                         r"(wait_for_input|spin) \(1 x\)\n.* take_step \(3 x\)\n.* main ")

        # Given both -b and -e, 3.27.1's script dies whatever the answer is.
        answer = self.execute(STOCK.parent / "vgdb", f"--pid={self.process.pid}", "status").stdout
        in_main = int(re.search(r"events-1-\d+: (\d+) .*\nfunction-1-\d+: main\n", answer)[1])
        total = int(re.search(r"Th 1 +([\d,]+)", self.control("-e", "Ir"))[1].replace(",", ""))
        self.go_on()
        profile = self.read()
        self.assertEqual(profile.calls["unit"], 3 + 5 + 7)
        self.assertTrue(0 < in_main < total < profile.totals["Ir"] - profile.inclusive("worker"))
        self.assertLess(in_main, profile.inclusive("main"))


class WhileItRuns(WhileItWaits):
    pause = "s"


class OnThePortablePath(WhileItWaits):
    flags = ("--tuned-code=no",)

    def test_under_its_own_name(self):
        self.start("w1 | w2", launcher=(GRINDKIT, "callcount"))
        self.control("--zero")
        self.go_on()
        self.assertEqual(self.read().calls["unit"], 2)
