"""Each place at which a plugin or its model allocates fails in turn."""

import itertools

from harness import BUILD, GRINDKIT, LIBDIR, STOCK, ProductTest

REFUSED = "failing host: this is the request"


class PluginsLackMemory(ProductTest):
    def sweep(self, tool, *options):
        program = self.compile("bare.c", "-nostdlib", "-static", "-fno-builtin", "-w")
        out = self.folder / "out"
        for number in itertools.count(1):
            out.unlink(missing_ok=True)
            result = self.execute(
                BUILD / "tests/hardening" / tool, f"--tool={tool}", f"--{tool}-out-file=out",
                "--vgdb=no", *options, program, status=None,
                env={"VALGRIND_LIB": LIBDIR, "VALGRIND_LAUNCHER": STOCK, "FAIL_AT": number})
            if REFUSED not in result.stderr:
                break
            with self.subTest(request=number):
                self.assertEqual(result.returncode, 1, result.stderr[-2000:])
                self.assertRegex(result.stderr, r"Run failed: out of memory.*\n.*Hint: .*\n\Z")
                self.execute(GRINDKIT, "report", out, status=2)  # No part passes for the whole.
                self.assertLessEqual({*self.folder.iterdir()}, {program, out})
        self.assertGreater(number, 10)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.execute(GRINDKIT, "report", out)

    def test_cachesim(self):
        self.sweep("cachesim", "--explain=yes")

    def test_callcount(self):
        self.sweep("callcount", "--cache-sim=yes", "--separate-threads=yes")

    def test_memcheck_lite(self):
        self.sweep("memcheck-lite", "--leak-check=full", "--track-origins=yes")
