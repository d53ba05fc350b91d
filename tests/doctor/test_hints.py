"""A run that dies of AVX-512 says what to do, and ends as it would have."""

import signal
from pathlib import Path

from harness import DROP_IN, GRINDKIT, ProductTest

PROGRAMS = Path(__file__).parent / "programs"
PORTABLE = "--tuned-code=no"  # The native engine runs AVX-512, if the processor does.
LAUNCHERS = [(GRINDKIT, "memcheck-lite"), (GRINDKIT, "cachesim"),
             (GRINDKIT, "callcount", PORTABLE), (DROP_IN, "--tool=cachegrind")]


class Avx512(ProductTest):
    def setUp(self):
        super().setUp()
        self.program = self.compile("wide.c")

    def test_every_tool_gives_the_hint_from_the_programs_own_process(self):
        for launcher in LAUNCHERS:
            result = self.execute(*launcher, PORTABLE, "-q", self.program, "vector",
                                  status=-signal.SIGILL)
            self.assertIn(f"=={int(result.stdout)}== Hint: Valgrind cannot run AVX-512 "
                          "instructions, and met one in add_vectors.", result.stderr)
            self.assertIn("-mno-avx512f", result.stderr)

    def test_only_a_death_of_avx_512_gets_it(self):
        for choice, status, has_hint in [("mask", -signal.SIGILL, True), ("probe", 7, False),
                                         ("handler", -signal.SIGILL, True),
                                         ("trap", -signal.SIGILL, False)]:
            result = self.execute(GRINDKIT, "cachesim", PORTABLE, self.program, choice,
                                  status=status)
            self.assertEqual("Hint:" in result.stderr, has_hint, choice)

    def test_stat_shows_no_partial_counts_for_a_child_that_died(self):
        # An unassigned opcode of AVX-512, which the native engine does not run either.
        source = self.folder / "unknown.c"
        source.write_text('int main(void) { asm(".byte 0x62, 0xf1, 0x7c, 0x48, 0x00, 0xc0"); }')
        self.compile(source)
        result = self.execute(GRINDKIT, "stat", "sh", "-c", "./unknown; true", status=2)
        self.assertIn("-mno-avx512f", result.stderr)
        self.assertRegex(result.stdout, r"\ninstructions +\S+ +unavailable")
