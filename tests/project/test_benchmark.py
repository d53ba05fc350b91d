"""The benchmark reports only on runs that worked. Stand-ins replace the slow programs."""

import os
import sys

from harness import SOURCE, ProductTest

BUSY = "i=0; while [ $i -lt 200000 ]; do i=$((i + 1)); done"


class Benchmark(ProductTest):
    def run_with(self, ours, status):
        for name, script in ("lua5.4", "echo 1"), ("stock", f"{BUSY}; echo 1"), ("ours", ours):
            (self.folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (self.folder / name).chmod(0o755)
        return self.execute(
            sys.executable, "-B", SOURCE / "bench/run.py", "--launcher=./ours", "--stock=./stock",
            "--modes=calls", "--programs=lua",
            env={"PATH": f"{self.folder}:{os.environ['PATH']}"}, status=status,
        )

    def test_a_faster_tool_has_a_speed_up(self):
        _, row, mean = self.run_with("echo 1", status=0).stdout.strip().splitlines()
        name, _, _, _, speed_up, stock_megabytes, our_megabytes = row.split()
        self.assertEqual((name, mean.split()[-1]), ("lua", speed_up))
        self.assertGreater(float(speed_up.rstrip("x")), 2)
        self.assertGreater(min(int(stock_megabytes), int(our_megabytes)), 0)

    def test_changed_output_is_an_error(self):
        self.assertIn("output differs", self.run_with("echo 2", status=1).stderr)

    def test_a_failed_run_is_an_error(self):
        self.assertRegex(self.run_with("echo broken >&2; exit 3", status=1).stderr,
                         "status 3:\nbroken")
