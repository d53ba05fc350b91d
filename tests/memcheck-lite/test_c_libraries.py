"""musl, glibc that is static or lacks symbols, and the C libraries of dlmopen."""

import json
import re
import shutil

from checking import ACCESSES_ONLY, HEAP_ONLY, SEGMENTATION_FAULT, CheckingTest, functions_of
from harness import needs

PORTABLE = "--tuned-code=no"
MODES = [], [PORTABLE], [ACCESSES_ONLY], [HEAP_ONLY]
OURS = {"main", "faults", "touch_freed", "compare", "in_handler", "at_end", "in_thread"}

OVERLAPS = """
    #include <string.h>
    char text[64];
    void move(void) { memmove(text, text + 4, 20); memmove(text + 4, text, 20); }
    void copy(void) { memcpy(text + 30, text, 20); memcpy(text, text + 4, 20); }
    int main(void) { move(); copy(); return 0; }"""


def overlaps_in(report):
    return [(error.findtext("kind"), functions_of(error.find("stack"))[1])
            for error in report.errors]


def own_functions(stack):
    """Those of the test's program. Any frame outside an object was found by a bad guess."""
    assert all(frame.findtext("obj") for frame in stack), functions_of(stack)
    return " ".join(name for name in functions_of(stack) if name in OURS)


class ScenesTest(CheckingTest):
    def scenes(self, *flags, compiler=None):
        return self.compile("libc_scenes.c", "-w", "-O2", "-fno-builtin", *flags, compiler=compiler)

    def assert_clean(self, program, **options):
        for mode in MODES:
            for scene in "clean", "failures":
                log = self.log("-q", "--errors-for-leak-kinds=definite", *mode, program, scene,
                               **options)
                self.assertEqual(log, "", (mode, scene))

    def assert_whole_stacks(self, *arguments, **options):
        report = self.report("--num-callers=30", *arguments, "faults", **options)
        self.assertEqual({own_functions(error.find("stack")) for error in report.errors},
                         {"touch_freed compare faults main", "touch_freed in_handler faults main",
                          "faults main", "touch_freed at_end faults main"})
        for error in report.errors:
            self.assertEqual([own_functions(stack) for stack in error.findall("stack")],
                             [own_functions(error.find("stack"))] * 3)
        self.assertEqual({(leak.findtext("xwhat/leakedbytes"), own_functions(leak.find("stack")))
                          for leak in report.leaks}, {("5", "faults main"), ("17", "in_thread")})


class StaticGlibc(CheckingTest):
    def test_only_memcpy_may_not_overlap(self):
        source = self.write("overlaps.c", OVERLAPS)
        for linking in "-static", "-static-pie":
            program = self.compile(source, "-fno-builtin", linking)
            for mode in MODES:
                self.assertEqual(overlaps_in(self.report(*mode, program)),
                                 [] if HEAP_ONLY in mode else [("Overlap", "copy")], mode)


@needs("musl-gcc")
class Musl(ScenesTest):
    def programs(self):
        return (self.scenes(linking, compiler="musl-gcc") for linking in ("-pie", "-static"))

    def test_correct_programs_get_no_error_and_their_errno(self):
        for program in self.programs():
            self.assert_clean(program)

    def test_stacks_are_whole(self):
        for program in self.programs():
            self.assert_whole_stacks(program)
            self.assert_whole_stacks(PORTABLE, program)

    def test_only_memcpy_may_not_overlap(self):
        program = self.compile(self.write("overlaps.c", OVERLAPS), "-fno-builtin", "-static",
                               compiler="musl-gcc")
        for mode in [], [PORTABLE]:
            self.assertEqual(overlaps_in(self.report(*mode, program)), [("Overlap", "copy")])

    def test_a_crash_is_reported(self):
        for program in self.programs():
            report = self.report(program, "crash", status=SEGMENTATION_FAULT)
            self.assertEqual(report.places(), [("InvalidRead", "crash")])

    def test_the_frames_of_exit_keep_nothing_alive(self):
        for program in self.programs():
            self.assertRegex(self.report(HEAP_ONLY, program, "lose_many").leak_totals(),
                             "^definite=640 ")

    def test_a_static_program_need_not_allocate(self):
        source = self.write("empty.c", "int main(void) { return 0; }")
        self.assertEqual(self.log("-q", self.compile(source, "-static", compiler="musl-gcc")), "")

    def test_realloc_to_nothing_keeps_a_block_as_musl_does(self):
        program = self.scenes("-pie", compiler="musl-gcc")
        self.assertEqual(self.check(program, "shrink_to_nothing").stdout, "block\n")
        self.assertEqual(
            self.check("--realloc-zero-bytes-frees=yes", program, "shrink_to_nothing").stdout,
            "null\n")

    def test_the_heap_profile_reaches_main(self):
        for program in self.programs():
            self.assertIn('"in_thread"', json.dumps(self.result(HEAP_ONLY, program, "faults")))

    def test_the_profilers_run_them(self):
        for program in self.programs():
            for tool in "cachesim", "callcount":
                self.run_tool(tool, f"--{tool}-out-file=profile", program, "clean")
                self.assertRegex((self.folder / "profile").read_text(), r"fn=.*\bregcomp\n")


class WithoutSymbols(ScenesTest):
    def setUp(self):
        super().setUp()
        libraries = re.findall(r"/\S+", self.execute("ldd", self.scenes()).stdout)
        for library in libraries:
            self.execute("objcopy", "-S", "-R", ".gnu_debuglink", "-R", ".note.gnu.build-id",
                         shutil.copy(library, self.folder))
        loader, = self.folder.glob("ld-*")
        self.program = self.scenes(f"-Wl,--dynamic-linker={loader},-rpath={self.folder}")

    def test_correct_programs_get_no_error(self):
        self.assert_clean(self.program)

    def test_faults_are_found_even_in_the_loader(self):
        self.assert_whole_stacks(self.program)
        for mode in [], [PORTABLE]:
            report = self.report(*mode, self.program, "open_by_freed_name")
            self.assertIn(str(self.folder / "ld-"), report.errors[0].findtext("stack/frame/obj"))
            self.assertEqual(report.errors[0].findtext("kind"), "InvalidRead")


class Namespaces(CheckingTest):
    def setUp(self):
        super().setUp()
        self.plugin = self.compile("namespaces.c", "-w", "-fno-builtin", "-DPLUGIN", "-shared",
                                   "-fpic", name="plugin.so")
        self.program = self.compile("namespaces.c", "-w")

    def test_faults_and_leaks_are_found_in_each_namespace(self):
        for mode in MODES:
            report = self.report(*mode, self.program, self.plugin)
            self.assertEqual(report.places(),
                             [] if HEAP_ONLY in mode else [("InvalidWrite", "overflow")])
            self.assertEqual([functions_of(leak.find("stack"))[-2:] for leak in report.leaks],
                             [["leak", "main"]])
            self.assertEqual(report.leak_totals(), "definite=13 indirect=0 possible=0")

    def test_only_memcpy_may_not_overlap(self):
        plugin = self.compile(self.write("overlaps.c", OVERLAPS), "-fno-builtin", "-shared",
                              "-fpic", name="overlaps.so")
        program = self.compile(self.write("opener.c", """
            #define _GNU_SOURCE
            #include <dlfcn.h>
            int main(int count, char **words) {
                return ((int (*)(void))dlsym(dlmopen(LM_ID_NEWLM, words[1], RTLD_LAZY), "main"))();
            }"""))
        for mode in [], [PORTABLE], [ACCESSES_ONLY]:
            self.assertEqual(overlaps_in(self.report(*mode, program, plugin)),
                             [("Overlap", "copy")])

    def test_an_auditing_library_gets_no_false_error(self):
        auditor = self.compile("namespaces.c", "-w", "-fno-builtin", "-DPLUGIN", "-DAUDITOR",
                               "-shared", "-fpic", name="auditor.so")
        program = self.compile("namespaces.c", "-w", f"-Wl,--audit={auditor}")
        report = self.report("--leak-check=no", program, self.plugin)
        self.assertEqual(report.places(), [("InvalidWrite", "overflow")])

    def test_the_profilers_name_their_functions(self):
        self.run_tool("cachesim", "--cachesim-out-file=profile", self.program, self.plugin)
        self.assertRegex((self.folder / "profile").read_text(), r"fn=.*\boverflow\n")
