"""Suppression files pass between Memcheck and memcheck-lite in both directions."""

import re

from checking import CheckingTest
from harness import LIBDIR

STRICT = "-q", "--leak-check=full", "--undef-value-errors=no", "--error-exitcode=9"


def suppression(*lines):
    return "{\n   name\n" + "".join(f"   {line}\n" for line in lines) + "}\n"


class Suppressions(CheckingTest):
    def setUp(self):
        super().setUp()
        self.scenes = self.compile("scenes.c", "-w", "-rdynamic", "-fno-builtin", "-pthread")

    def suppress(self, text, *command, status, tool="memcheck-lite"):
        path = self.write("given.supp", text)
        return self.run_tool(tool, *STRICT, f"--suppressions={path}", *command, status=status)

    def generate(self, tool, *command):
        run = self.run_tool(tool, *STRICT, "--gen-suppressions=all", *command, status=9)
        return "".join(re.findall(r"(?ms)^\{\n.*?^\}\n", run.stderr))

    def test_generated_suppressions_work_in_both_tools(self):
        for maker in "memcheck-lite", "memcheck":
            text = self.generate(maker, self.scenes, "everything")
            for tool in "memcheck-lite", "memcheck":
                with self.subTest(maker=maker, tool=tool):
                    self.suppress(text, self.scenes, "everything", status=0, tool=tool)

    def test_memcheck_s_suppressions_for_library_routines_work(self):
        program = self.compile("../cases/overflow_in_libc.c", "-w", "-fno-builtin")
        self.suppress(self.generate("memcheck", program), program, status=0)

    def test_our_suppressions_for_library_routines_work_in_memcheck(self):
        program = self.compile("../cases/overflow_in_libc.c", "-w", "-fno-builtin")
        self.suppress(self.generate("memcheck-lite", program), program, status=0, tool="memcheck")

    def test_each_name_of_a_routine_matches_and_no_other(self):
        program = self.compile("../cases/overflow_in_libc.c", "-w", "-fno-builtin")
        preload = next(LIBDIR.glob("vgpreload_memcheck-a??64-linux.so")).resolve()
        variant = "__memcpy_avx_unaligned_erms" if "amd64" in preload.name else "__memcpy_generic"
        for frame, count in [
            *((f"fun:{name}", 1) for name in ("memcpy", "memmove", "memcpy@@GLIBC_2.14", variant,
                                              "__GI_memcpy", "memc?y")),
            (f"obj:{preload}", 1),
            ("fun:memcp", 0), ("fun:index", 0), ("fun:__GI_strlen", 0),
            ("obj:/elsewhere/vgpreload_memcheck-mips-linux.so", 0),
        ]:
            path = self.write("given.supp",
                              suppression("Memcheck:Addr1", frame, "fun:in_memcpy_target"))
            self.assertIn(f"(suppressed: {count} from {count})",
                          self.log(f"--suppressions={path}", program), frame)

    def test_memcheck_can_read_suppressions_for_errors_that_it_lacks(self):
        program = self.compile("../cases/sized_delete.cpp", "-w", "-std=c++17")
        text = self.generate("memcheck-lite", program)
        self.suppress(text, program, status=0)
        self.suppress(text, self.scenes, "clean", status=0, tool="memcheck")

    def test_the_kind_must_match(self):
        self.suppress(suppression("Memcheck:Addr1", "fun:overflow"), self.scenes, "overflow",
                      status=0)
        for kind in "Addr4", "Cond", "Value8", "Free":
            self.suppress(suppression(f"Memcheck:{kind}", "fun:overflow"), self.scenes, "overflow",
                          status=9)

    def test_leak_kinds_and_memcheck_s_preload_match(self):
        for kinds, status in ("all", 0), ("definite,possible", 0), ("definite", 9):
            text = suppression("Memcheck:Leak", f"match-leak-kinds: {kinds}",
                               "obj:*/vgpreload_memcheck-a??64-linux.so", "...", "fun:leak")
            self.suppress(text, self.scenes, "leak", status=status)

    def test_the_summary_counts_what_was_suppressed(self):
        path = self.write("given.supp", suppression("Memcheck:Leak", "fun:calloc"))
        log = self.log("-s", "--leak-check=full", f"--suppressions={path}", self.scenes, "leak")
        self.assertIn("   definitely lost: 0 bytes in 0 blocks\n", log)
        self.assertIn("        suppressed: 1,234 bytes in 4 blocks\n", log)
        self.assertRegex(log, r"used_suppression: +\d+ name .*given.supp:2 suppressed: ")

    def test_a_file_as_an_editor_saves_it(self):
        text = suppression("Memcheck:Leak", "match-leak-kinds: all", "fun:calloc")
        saved = "\ufeff" + text.replace("\n", "\r\n\r\n")
        self.suppress(saved, self.scenes, "leak", status=0)

    def test_a_bad_file_is_refused_with_its_name_and_line(self):
        for lines in (["Memcheck:Addr3", "fun:f"],
                      ["Memcheck:Leak", "match-leak-kinds: lost", "fun:f"]):
            run = self.suppress(suppression(*lines), self.scenes, "clean", status=1)
            self.assertRegex(run.stderr, r'given.supp" near line [34]')
