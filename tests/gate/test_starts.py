"""A test is judged however it starts, and one that never started earns no pass."""

import platform
import re
import shutil
from xml.etree import ElementTree

from gating import BASELINE, FAIL, INCONCLUSIVE, PASS, GateTest, regressions, shell
from harness import DROP_IN, STOCK, needs

LOADER = {"x86_64": "/lib64/ld-linux-x86-64.so.2",
          "aarch64": "/lib/ld-linux-aarch64.so.1"}[platform.machine()]
MEASURES = "memory", "instructions,cache", "calls"

EARLY = """
    __attribute__((constructor)) static void early(int argc, char **argv) {
        const char *way = getenv("EARLY") ? getenv("EARLY") : "";
        if (*way == 'q') { fputs("no licence\\n", stderr); _exit(0); }
        if (*way == 'a') abort();
        if (*way == 'f') { if (!fork()) _exit(0); wait(0); }
        if (*way == 'e') { unsetenv("EARLY"); execl("./demo", "./demo", NULL); }
    }
    int main(void) { free(sink = malloc(1)); }
"""


class BeforeMain(GateTest):
    def assert_refused(self, cause, measures=MEASURES, **keywords):
        for measure in measures:
            with self.subTest(measure=measure):
                text = self.record(f"--measure={measure}", status=INCONCLUSIVE, **keywords).stdout
                self.assertEqual(len(re.findall("^Reason:", text, re.M)), 1, text)
                self.assertRegex(text, re.compile(cause, re.S))

    def test_a_constructor_that_exits(self):
        builds = [([], MEASURES), (["-s", "-no-pie"], ["memory"]), (["-static"], ["memory"]),
                  (["-static-pie", "-s"], ["instructions"])]
        for flags, measures in builds:
            with self.subTest(flags=flags):
                self.build(EARLY, *flags)
                self.assert_refused("never reached main: it exited with status 0 in a constructor"
                                    ".*no licence", measures, env={"EARLY": "quit"})
                self.record(f"--measure={measures[0]}")

    @needs("musl-gcc")
    def test_musl(self):
        self.build(EARLY)
        for flags in ["-s"], ["-s", "-static"]:
            self.execute("musl-gcc", "-w", "demo.c", "-o", "demo", *flags)
            self.assert_refused("in a constructor", ["instructions"], env={"EARLY": "quit"})
            self.record("--measure=instructions")

    def test_a_constructor_that_forks_execs_or_crashes(self):
        self.build(EARLY)
        for way in "fork", "exec", "":
            self.record(env={"EARLY": way})
        self.assertEqual(regressions(self.check(FAIL, env={"EARLY": "abort"})),
                         [("crash", "early", 0, 0)])
        self.assert_refused("in a constructor", ["memory"], command=[LOADER, "./demo"],
                            env={"EARLY": "quit"})

    def test_a_program_without_main(self):
        self.build("void _start(void) { _exit(0); }", "-nostartfiles", "-s")
        self.record("--measure=memory,instructions")

    def test_a_missing_library(self):
        self.build("void help(void) {}", "-shared", "-fPIC", name="libhelp.so")
        self.build_main("void help(void); help();", "-L.", "-lhelp")
        suite = shell("./demo 2>/dev/null")
        self.record(env={"LD_LIBRARY_PATH": "."}, **suite)
        self.assertNotIn("recorded_status", self.check(INCONCLUSIVE, **suite))
        self.assert_refused("could not be loaded.*libhelp.so.*LD_LIBRARY_PATH", **suite)

    def test_sanitizers(self):
        self.build_main("", "-fsanitize=address")
        self.assert_refused("runtime of AddressSanitizer.*without -fsanitize=address")
        self.build_main("", "-fsanitize=address", "-static-libasan", "-s")
        self.assert_refused("demo holds the runtime of AddressSanitizer", ["memory"])
        self.assertFalse((self.folder / BASELINE).exists())

    def test_clangs_debug_information(self):
        self.write("a.c", "#include <stdlib.h>\nint f(int);\nint main() { malloc(f(1)); }")
        self.write("b.c", "struct s { int x; } s; int f(int n) { return n + s.x; }")
        self.execute("clang", "-gdwarf-5", "a.c", "b.c", "-o", "demo")
        self.record()
        self.assertRegex((self.folder / BASELINE).read_text(), r'"main #\w+"')  # A line's mark.


class Ways(GateTest):
    def setUp(self):
        super().setUp()
        self.build_main("""
            if (getenv("LOSE")) sink = malloc(7);
            if (argc > 1) { close(open(argv[1], O_WRONLY)); pause(); }
        """)
        self.project = self.folder / "project"
        self.project.mkdir()
        for name in "ok", "unit":
            shutil.copy(self.folder / "demo", self.project / name)

    def suite(self, line):
        return {"cwd": self.project, **shell(line)}

    def test_each_way_is_judged(self):
        (self.project / "link").symlink_to("../demo")
        for line, program in [
            ("./link", "link"), (f"{LOADER} --library-path . ./unit", "unit"),
            (f"{STOCK} -q -- ./unit", "unit"), (f"{DROP_IN} --tool=drd env ./link", "link"),
        ]:
            with self.subTest(line):
                self.record(**self.suite(line))
                report = self.check(FAIL, env={"LOSE": 1}, **self.suite(line))
                self.assertEqual([(found["program"], found["bytes"])
                                  for found in report["regressions"]], [(program, 7)])

    def test_the_others_are_named_apart_from_the_system(self):
        (self.project / "cat").symlink_to(shutil.which("cat"))
        suite = self.suite(f"./ok; ../demo; ./cat /dev/null; ldd ./ok; {STOCK} --version; "
                           f"{STOCK} -q --tool=massif --massif-out-file=heap ./unit; test -s heap")
        elsewhere = str((self.folder / "demo").resolve())
        self.assertIn(f"not judged: {elsewhere}, unit (", self.record(**suite).stdout)
        report = self.check(PASS, **suite)
        self.assertEqual((report["programs"], report["passed_over"], report["status"]),
                         (["ok"], [elsewhere, "unit"], "exit status 0"))
        self.gate("collect", "--into=results", **suite)
        self.assertIn(elsewhere, self.record("--from=results", cwd=self.project, command=[]).stdout)

    def test_a_suites_xml_hides_no_crash_and_no_error(self):
        self.build_main("""
            if (getenv("ABORT")) abort();
            if (getenv("FORK") && !fork()) *(volatile int *)8 = 0;
            wait(NULL);
        """)
        for destination in "--xml-file=%p.xml", "--xml-fd=3":
            suite = shell(f"{STOCK} --xml=yes {destination} ./demo 3>3.xml; true")
            self.record(**suite)
            for variable, kind in ("ABORT", "SIGABRT"), ("FORK", "SIGSEGV"):
                with self.subTest(destination=destination, kind=kind):
                    for old in self.folder.glob("*.xml"):
                        old.unlink()
                    report = self.check(FAIL, env={variable: 1}, **suite)
                    self.assertEqual(report["doubts"], [])
                    self.assertIn((kind, "main"), [(found.get("kind"), found["place"]["function"])
                                                   for found in report["regressions"]])
                    self.assertIn(f"<signame>{kind}<",
                                  "".join(xml.read_text() for xml in self.folder.glob("*.xml")))

    def test_a_suite_gets_what_it_asks_of_valgrind(self):
        self.write("project/lose.supp", "{\nx\nMemcheck:Leak\nfun:malloc\n}\n")
        call = f"{STOCK} --leak-check=full --error-exitcode=9"
        result = self.record(env={"LOSE": 1, "TAG": "t"}, **self.suite(
            f"{call} --log-file=%q{{TAG}}.log ./ok; echo $?; {call} -q ./ok 2>quiet; "
            f"{call} -q --suppressions=lose.supp ./ok 2>&1; echo $?; "
            f"{call} --xml=yes --xml-file=ok.xml ./ok; "
            f"mkfifo up; {STOCK} -q ./unit up & cat up; kill $!; wait $!; echo $?"))
        self.assertEqual(result.stdout.split()[:3], ["9", "0", "143"])
        log, quiet = ((self.project / name).read_text() for name in ("t.log", "quiet"))
        self.assertIn("ERROR SUMMARY: 1 errors", log)
        self.assertNotIn("Milestone", log)
        self.assertRegex(quiet, "^==\\d+== 7 bytes in 1 blocks are definitely lost")
        self.assertEqual(ElementTree.parse(self.project / "ok.xml").findtext("error/kind"),
                         "Leak_DefinitelyLost")
