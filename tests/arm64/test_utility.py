"""What the utility and the hints know of the processor."""

import json
import signal
import sys

from harness import GRINDKIT, ProductTest

SOURCE = """
#include <stdlib.h>
void *volatile block;
void uses_sve(void) { __asm__(".inst 0x04a0e3e0"); } // cntw x0
int main(int argc, char **argv)
{
    if (argc > 1)
        *argv[1] == 's' ? uses_sve() : __builtin_abort();
    block = malloc(24);
    FREE(block);
    block = NULL;
}
"""


class Utility(ProductTest):
    def build(self, free="free"):
        (self.folder / "demo.c").write_text(SOURCE)
        return self.compile(self.folder / "demo.c", f"-DFREE={free}")

    def doctor(self, program, **options):
        output = self.execute(GRINDKIT, "doctor", "--format=json", program, **options).stdout
        return {check["check"]: check for check in json.loads(output)["checks"]}

    def test_doctor_gets_the_known_answers(self):
        checks = self.doctor(self.build())
        for tool in "memcheck-lite", "cachesim", "callcount":
            self.assertEqual(checks[f"{tool} self-test"]["verdict"], "ok")
            self.assertEqual(checks[f"{tool} code"]["verdict"], "ok")
            self.assertIn("portable", checks[f"{tool} code"]["finding"])
        self.assertIn("dynamic arm64 program", checks["program"]["finding"])
        self.assertNotIn("AVX-512", checks)

    def test_stat_refuses_a_program_for_another_processor(self):
        run = self.execute(GRINDKIT, "stat", sys.executable, "-c", "", status=2)
        self.assertIn("tools run only arm64 ones", run.stderr)

    def test_the_gate_finds_a_new_leak(self):
        measures = "--measure=memory,instructions"
        self.execute(GRINDKIT, "gate", "record", measures, "--", self.build())
        self.assertIn('"arm64 with', (self.folder / "grindkit-baseline.json").read_text())
        self.execute(GRINDKIT, "gate", "check", "--", self.build())
        run = self.execute(GRINDKIT, "gate", "check", "--", self.build(free=""), status=1)
        self.assertIn("24 bytes", run.stdout)

    def test_only_a_death_of_sve_gets_a_hint(self):
        program = self.build()
        run = self.execute(GRINDKIT, "cachesim", "-q", program, "sve", status=-signal.SIGILL)
        self.assertIn("cannot run SVE instructions, and met one in uses_sve.", run.stderr)
        run = self.execute(GRINDKIT, "cachesim", "-q", program, "abort", status=-signal.SIGABRT)
        self.assertNotIn("Hint", run.stderr)

    def test_split_dwarf_keeps_its_lines(self):
        self.build()
        program = self.compile(self.folder / "demo.c", "-DFREE=free", "-gsplit-dwarf")
        self.execute(GRINDKIT, "cachesim", "-q", "--cachesim-out-file=out", program)
        self.assertIn("demo.c\nfn=main\n", (self.folder / "out").read_text())
