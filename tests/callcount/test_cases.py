"""The programs of cases/, whose comments give the right answers.

// build: FLAGS     one way to build it; each such line is a test, with and without symbols
// calls: F N       F is entered N times
// edge: A B N      A calls B N times
// path: A;B;C N    C is entered N times by paths that end so
// signal: N        the program dies of this signal

Both code paths must give the answers, and the same profile unless a timer interrupts the program,
or one thread's crash ends the others wherever they are.
"""

import re
import shutil
from pathlib import Path

from call_profile import CallcountTest, CallProfile

CASES = sorted((Path(__file__).parent / "cases").glob("*.c*"))


def header(case, key):
    return [line.split() for line in re.findall(rf"(?m)^// {key}: (.*)", case.read_text())]


class Cases(CallcountTest):
    def strip_symbols(self, program):
        """Returns the names that the functions had, by offset."""
        symbols = re.findall(r"(?m)^(\w+) [tTW] (.*)", self.execute("nm", program).stdout)
        self.execute("strip", program)
        return {int(offset, 16): name for offset, name in sorted(symbols)}

    def check_answers(self, case, profile):
        for function, calls in header(case, "calls"):
            self.assertEqual(profile.calls[function], int(calls), function)
        for caller, callee, calls in header(case, "edge"):
            self.assertEqual(profile.edges[caller, callee], int(calls), (caller, callee))
        for path, calls in header(case, "path"):
            self.assertEqual(profile.calls_by_path(path), int(calls), path)

    def check(self, case, flags):
        for linker in re.findall(r"-fuse-ld=(\w+)", " ".join(flags)):
            if not shutil.which(f"ld.{linker}"):
                self.skipTest(f"{linker} is not installed")
        program = self.compile(case, "-w", *flags, name="case")
        status = -sum(int(number) for number, in header(case, "signal"))
        has_threads = "-pthread" in flags
        env = {"LD_BIND_NOW": 1} if has_threads else {}  # Threads would race to bind a function.
        profiles = [self.profile("--dump-instr=yes", f"--tuned-code={choice}", program, env=env,
                                 status=status) for choice in ("yes", "no")]
        for profile in profiles:
            self.check_answers(case, profile)
        if "setitimer" not in case.read_text() and not (has_threads and status):
            native, portable = (each.repeatable_counts(has_threads) for each in profiles)
            self.assertTrue(native)
            self.assertEqual(native, portable)

        names = self.strip_symbols(program)
        self.profile(program, status=status)
        # The libraries have their own _start, and their own copies of the compiler's helpers.
        text = re.sub(
            r"(?m)(fn=\(\d+\)) (\S+)$",
            lambda named: named[0] + "'library" * (named[2] in names.values()),
            (self.folder / "out").read_text(),
        )
        text = re.sub(
            r"(?m) case\+(0x\w+)$",
            lambda place: " " + names.get(int(place[1], 16), place[1]),
            text,
        )
        with self.subTest("stripped"):
            self.check_answers(case, CallProfile(text))


def add_test(case, flags):
    setattr(Cases, f"test_{case.stem} {' '.join(flags)}", lambda self: self.check(case, flags))


for each_case in CASES:
    for each_build in header(each_case, "build"):
        add_test(each_case, each_build)
