"""What the end-to-end tests of the native engine share."""

import re
import unittest
from pathlib import Path

from harness import COMPILERS, ProductTest, shared_program

SCENES = Path(__file__).resolve().parent / "scenes"
SHARE = r"The native engine ran ([\d.]+)% of ([\d,]+) instructions"

needs_avx512 = unittest.skipUnless("avx512bw" in Path("/proc/cpuinfo").read_text(),
                                   "the processor lacks AVX-512")


class EngineTest(ProductTest):
    maxDiff = None

    def scenes(self, name):
        """Static where it can be, because reading the symbols of libc would be most of each run."""
        source = SCENES / name
        linking = [] if name == "changing_code.c" else ["-static"]
        return shared_program(COMPILERS[source.suffix], source, "-O2", "-pthread", "-lm", *linking,
                              "-fnon-call-exceptions", "-frounding-math", "-mno-red-zone")

    def run_on_engine(self, *arguments, tool="callcount", **options):
        result = self.run_tool(tool, "-v", f"--{tool}-out-file=out", *arguments, **options)
        self.assert_engine_ran(result.stderr)
        return result

    def assert_engine_ran(self, log):
        self.assertIn("Tuned code is in use: the native engine", log)
        self.assertGreater(min(float(share) for share, _ in re.findall(SHARE, log)), 90)
