"""Headings, origins, suppressions and options for uninitialised values are those of Memcheck."""

import re
import resource

from definedness import ORIGINS, DefinednessTest

from checking import ACCESSES_ONLY, Report, functions_of

CONDITION = "Conditional jump or move depends on uninitialised value(s)"

# The errors of the scene "everything".
HEADINGS = [
    ("UninitCondition", CONDITION),
    ("UninitValue", "Use of uninitialised value of size 8"),
    ("SyscallParam", "Syscall param write(buf) points to uninitialised byte(s)"),
    ("SyscallParam", "Syscall param close(fd) contains uninitialised byte(s)"),
    ("ClientCheck", "Uninitialised byte(s) found during client check request"),
    ("UninitCondition", CONDITION),
]

# By scene: what made the value, the kind in the result file, and the top of the origin's stack.
ORIGIN_OF = {
    "from_heap": ("a heap allocation", "heap", ["malloc", "from_heap"]),
    "from_growth": ("a heap allocation", "heap", ["realloc", "from_growth"]),
    "from_afar": ("a heap allocation", "heap", ["malloc", "allocate_source"]),
    "from_stack": ("a stack allocation", "stack", ["from_stack"]),
    "from_request": ("a client request", "request", ["from_request"]),
}


class SceneTest(DefinednessTest):
    def setUp(self):
        super().setUp()
        self.scenes = self.compile("scenes.c", "-w", "-rdynamic", "-fno-builtin")


class Messages(SceneTest):
    def test_each_heading_in_text_and_xml(self):
        log = self.log("-q", self.scenes, "everything")
        self.assertEqual(re.findall(r"(?m)^\w.*", log), [heading for _, heading in HEADINGS])
        self.assertEqual(re.findall(r"is (\d+) bytes inside a block of size 10 alloc'd", log),
                         ["3", "4"])
        self.assertNotIn("was created by", log)
        self.assertEqual([(error.findtext("kind"), error.findtext("what"))
                          for error in self.report(self.scenes, "everything").errors], HEADINGS)

    def test_the_summary_counts_repeats_and_sets_the_exit_code(self):
        log = self.log("--error-exitcode=7", self.scenes, "repeatedly", status=7)
        self.assertIn("ERROR SUMMARY: 5 errors from 1 contexts", log)
        self.assertIn("Use --track-origins=yes to see where uninitialised values come from", log)
        self.assertNotIn("not checked", log)

    def test_the_checks_are_on_unless_turned_off(self):
        for options, count in (([], 1), ([ACCESSES_ONLY], 0), ([ACCESSES_ONLY, ORIGINS], 1),
                               ([ORIGINS, ACCESSES_ONLY], 0)):
            run = self.run_tool("memcheck-lite", "-q", *options, self.scenes, "from_heap")
            self.assertEqual(run.stderr.count(CONDITION), count, options)
            self.assertNotIn("Warning", run.stderr)

    def test_origins_in_text_and_xml(self):
        for scene, (maker, _, top) in ORIGIN_OF.items():
            with self.subTest(scene=scene):
                sentence = f"Uninitialised value was created by {maker}"
                _, origin = self.log("-q", ORIGINS, self.scenes, scene).split(f"\n {sentence}\n")
                self.assertEqual(re.findall(r"0x\w+: (\w+)", origin)[:len(top)], top)
                error, = self.report(ORIGINS, self.scenes, scene).errors
                self.assertEqual(error.findtext("auxwhat"), sentence)
                self.assertEqual(functions_of(error.findall("stack")[1])[:len(top)], top)

    def test_every_kind_of_error_has_an_origin(self):
        errors = self.report(ORIGINS, self.scenes, "everything").errors
        self.assertEqual([functions_of(error.findall("stack")[-1])[:2] for error in errors],
                         [["malloc", scene] for scene in
                          ("from_heap", "as_address", "in_written_memory", "in_argument",
                           "in_check", "in_routine")])
        for error in errors:
            self.assertIn("created by a heap allocation", error.findall("auxwhat")[-1].text)

    def test_the_result_file_has_kinds_and_origins(self):
        errors = self.result(self.scenes, "everything")["errors"]
        self.assertEqual([(error["kind"], error["message"]) for error in errors], HEADINGS)
        self.assertFalse(any(error.get("origin") for error in errors))
        for scene, (_, kind, top) in ORIGIN_OF.items():
            origin = self.result(ORIGINS, self.scenes, scene)["errors"][0]["origin"]
            self.assertEqual((origin["kind"], [frame["function"] for frame in
                                               origin["stack"][:len(top)]]), (kind, top))

    def test_a_range_below_the_stack_pointer_can_be_ignored(self):
        self.assertRegex(self.log("-q", self.scenes, "below_stack"),
                         r"(?s)^Invalid read of size 1\n.* is on thread 1's stack\n"
                         r" 1000 bytes below stack pointer\n")
        for ignored, kinds in ("1100-900", []), ("900-800", ["InvalidRead"]):
            report = self.report(f"--ignore-range-below-sp={ignored}", self.scenes, "below_stack")
            self.assertEqual(report.kinds(), kinds)

    def test_monitor_commands_show_and_change_bits(self):
        log = self.log("-q", self.scenes, "for_debugger")
        self.assertEqual(re.findall(r"(?m)^[0-9a-f_]{8}\b.*", log),
                         ["00f0ff00 __", "00000000", "ff000000"])
        self.assertRegex(log, r"\s00\s+f0\s+ff\s+00\n0x\w+:\s+0x12\s+0x.f\s+0x..\s+0x34\n")
        self.assertRegex(log, r"len 4 not defined:\nUninitialised value at 0x\w+1\b")


class Suppressions(SceneTest):
    STRICT = "-q", "--error-exitcode=9"

    def suppress(self, text, scene, status, tool="memcheck-lite"):
        path = self.write("given.supp", text)
        self.run_tool(tool, *self.STRICT, f"--suppressions={path}", self.scenes, scene,
                      status=status)

    def test_generated_suppressions_work_in_both_tools(self):
        for maker in "memcheck-lite", "memcheck":
            run = self.run_tool(maker, *self.STRICT, "--gen-suppressions=all", self.scenes,
                                "everything", status=9)
            text = "".join(re.findall(r"(?ms)^\{\n.*?^\}\n", run.stderr))
            self.assertEqual(re.findall(r"Memcheck:(\w+)", text),
                             ["Cond", "Value8", "Param", "Param", "User", "Cond"])
            for tool in "memcheck-lite", "memcheck":
                with self.subTest(maker=maker, tool=tool):
                    self.suppress(text, "everything", 0, tool)

    def test_the_kind_must_match(self):
        for scene, right, wrong in [("from_heap", "Cond", "Value8"),
                                    ("as_address", "Value8", "Value4"),
                                    ("as_address", "Value8", "Addr8"),
                                    ("in_argument", "Param\nclose(fd)", "Param\nwrite(buf)")]:
            for kind, status in (right, 0), (wrong, 9):
                self.suppress(f"{{\nname\nMemcheck:{kind}\n...\nfun:{scene}\n}}\n", scene, status)


class Processes(SceneTest):
    def test_a_child_inherits_definedness(self):
        self.check("-q", "--xml=yes", "--xml-file=%p.xml", self.scenes, "in_child")
        self.assertEqual(sorted(Report(path.read_bytes()).places()
                                for path in self.folder.glob("*.xml")),
                         [[], [("UninitCondition", "branch")]])

    def test_untouched_gigabytes_take_little_memory(self):
        for options in [], [ORIGINS]:
            run = self.check("-q", *options, self.scenes, "in_huge_block")
            self.assertEqual(run.stderr.count(CONDITION), 1)
            self.assertLess(int(run.stdout), 300, "megabytes")

    def test_it_runs_tuned_with_an_unlimited_stack(self):
        if resource.getrlimit(resource.RLIMIT_STACK)[1] != resource.RLIM_INFINITY:
            self.skipTest("the stack has a hard limit")

        def lift():
            resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY,) * 2)

        report = self.report(self.scenes, "everything", preexec_fn=lift)
        self.assertEqual(report.kinds(), [kind for kind, _ in HEADINGS])
        self.assertNotIn("slower", self.check(self.scenes, "everything", preexec_fn=lift).stderr)

    def test_it_runs_in_a_limited_address_space(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))

        for options in [], [ORIGINS]:
            report = self.report(*options, self.scenes, "everything", preexec_fn=limit)
            self.assertEqual(report.kinds(), [kind for kind, _ in HEADINGS])
