"""Reports stay whole across fork and exec, and a run that checked nothing never looks clean."""

import re

from checking import ACCESSES_ONLY, CheckingTest, Report
from harness import LIBDIR


class Processes(CheckingTest):
    def setUp(self):
        super().setUp()
        self.scenes = self.compile("scenes.c", "-w", "-rdynamic", "-pthread")

    def kinds_in(self, pattern):
        return sorted(Report(path.read_bytes()).kinds() for path in self.folder.glob(pattern))

    def test_a_child_gets_an_xml_file_of_its_own(self):
        for name, log in ("a.xml", "a.log"), ("b.%p.xml", "b.log"), ("c.%p.xml", "c.%p.log"):
            self.check("--xml=yes", f"--xml-file={name}", f"--log-file={log}", self.scenes,
                       "in_child", "use_after_free")
            self.assertEqual(self.kinds_in(f"{name[0]}*.xml*"),
                             [["InvalidRead"], ["InvalidWrite", "InvalidRead"]])

    def test_a_child_adds_its_errors_to_a_shared_xml_stream(self):
        for tracing in "yes", "no":
            for scene in ["use_after_free"], ["just_exec", self.scenes, "clean"]:
                run = self.check("--xml=yes", "--xml-fd=1", f"--trace-children={tracing}",
                                 self.scenes, "in_child", *scene)
                self.assertEqual(len(Report(run.stdout).errors), 3 if len(scene) == 1 else 2)

    def test_a_child_that_cannot_create_a_file_uses_its_parent_s(self):
        (self.folder / "old").mkdir()
        self.check("--xml=yes", "--xml-file=old/a.xml", self.scenes, "rename_then_fork", "old",
                   "new", "use_after_free")
        self.assertEqual(self.kinds_in("new/*"), [["InvalidWrite", "InvalidRead", "InvalidRead"]])

    def test_a_silent_child_leaves_its_parent_s_xml_whole(self):
        for scene, files in (["leak"], []), (["just_exec", self.scenes, "clean"], [[]]):
            report = self.report("--child-silent-after-fork=yes", "--trace-children=yes",
                                 self.scenes, "in_child", *scene)
            self.assertEqual(report.kinds(), ["InvalidWrite", "InvalidRead"])
            self.assertEqual(self.kinds_in("report.xml.*"), files)

    def test_xml_ends_at_an_untraced_exec(self):
        report = self.report(self.scenes, "overflow_then_exec", self.scenes, "use_after_free")
        self.assertEqual(report.kinds(), ["InvalidWrite"])
        self.assertEqual(report.root.findtext("errorcounts/pair/count"), "3")

    def test_xml_goes_on_after_a_traced_exec(self):
        report = self.report("--trace-children=yes", self.scenes, "overflow_then_exec",
                             self.scenes, "just_exec", self.scenes, "in_child", "just_exec",
                             self.scenes, "use_after_free")
        self.assertEqual(report.kinds(), ["InvalidWrite", "InvalidWrite", "InvalidRead"])
        self.assertEqual(self.kinds_in("report.xml.*"), [["InvalidRead"]])

    def test_a_log_file_keeps_what_came_before_an_exec(self):
        for name in "plain.log", "own.%p.log":
            self.check("--trace-children=yes", f"--log-file={name}", self.scenes,
                       "overflow_then_exec", self.scenes, "use_after_free")
            log, = self.folder.glob(f"{name[:3]}*")
            self.assertEqual(re.findall(r"Command|Invalid \w+|SUMMARY: \d+", log.read_text()),
                             ["Command", "Invalid write", "SUMMARY: 3", "Command", "Invalid read",
                              "SUMMARY: 2"])

    def test_errors_before_an_exec_fail_the_run(self):
        for tracing in "yes", "no":
            options = "--error-exitcode=9", f"--trace-children={tracing}"
            log = self.log(*options, self.scenes, "overflow_then_exec", "/bin/true", status=9)
            self.assertIn("ERROR SUMMARY: 3 errors from 1 contexts", log)
            self.check(*options, self.scenes, "just_exec", "/bin/true", status=0)

    def test_the_list_of_errors_is_shown_before_an_exec_on_request(self):
        for options, count in (["-s"], 2), ([], 1):
            log = self.log(*options, self.scenes, "overflow_then_exec", self.scenes, "clean")
            self.assertEqual(log.count("Invalid write of size 1"), count)

    def assert_unchecked(self, reason, *command, **options):
        everything = self.write("all.supp", "{\nall\nMemcheck:User\n...\nobj:*\n}\n")
        log = self.log("--error-exitcode=9", f"--suppressions={everything}", *command, status=9,
                       **options)
        self.assertRegex(log, f"The heap was not checked: .*{reason}")
        self.assertNotIn("no leaks are possible", log)
        self.assertEqual(self.report(*command, **options).kinds(), ["ClientCheck"])
        self.assertIn(reason, self.result(*command, **options)["not_checked"])

    def test_a_stripped_static_program_is_not_clean(self):
        program = self.compile("../cases/static_link.c", "-static", "-s")
        self.assert_unchecked("has no symbol malloc", ACCESSES_ONLY, program)

    def test_a_missing_preload_is_not_clean(self):
        folder = self.folder / "libexec"
        folder.mkdir()
        for file in LIBDIR.iterdir():
            if not file.name.startswith("vgpreload_memcheck-lite"):
                (folder / file.name).symlink_to(file.resolve())
        self.assert_unchecked("was not loaded", self.scenes, "leak", env={"VALGRIND_LIB": folder})

    def test_an_allocator_that_was_left_alone_is_not_clean(self):
        program = self.compile("../cases/static_link.c", "-l:libjemalloc.so.2")
        self.assert_unchecked("--soname-synonyms", "--soname-synonyms=somalloc=nothing", program)

    def test_a_program_that_never_allocates_is_clean(self):
        self.assertEqual(self.log("-q", "--error-exitcode=9", "/bin/true"), "")
