"""Real build systems run a sound program and two faulty ones under the drop-in."""

import json
import os
import shutil
from pathlib import Path
from xml.etree import ElementTree

from harness import DROP_IN, FRESH_MAKE, GRINDKIT, ProductTest, needs

PROJECT = Path(__file__).parent / "project"

# Only memcheck-lite says this, so it shows that stock Memcheck did not run in its place.
OUR_BANNER = "Part of Grindkit"


class BuildSystemTest(ProductTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(PROJECT, self.folder, dirs_exist_ok=True)
        self.env = dict(FRESH_MAKE)

    def put_ours_on_the_path(self):
        folder = self.execute(GRINDKIT, "--print-bindir").stdout.rstrip("\n")
        self.env["PATH"] = f"{folder}:{os.environ['PATH']}"

    def run_step(self, *command, **options):
        return self.execute(*command, env=self.env, **options)


@needs("cmake", "ctest")
class CTest(BuildSystemTest):
    def build(self, *options):
        self.run_step("cmake", "-DCMAKE_BUILD_TYPE=Debug", *options, ".")
        self.run_step("cmake", "--build", ".")

    def defects(self):
        self.run_step("ctest", "-T", "memcheck")
        report = ElementTree.parse(next(self.folder.glob("Testing/*/DynamicAnalysis.xml")))
        return {test.findtext("Name"): {defect.get("type"): int(defect.text)
                                        for defect in test.iter("Defect")}
                for test in report.iterfind("DynamicAnalysis/Test")}

    def check_defects(self):
        # IPW is CTest's name for an invalid write. It lists only the tests that have defects.
        self.assertEqual(self.defects(), {"leak": {"Memory Leak": 1}, "overflow": {"IPW": 1}})

    def test_named_as_the_command(self):
        self.build(f"-DMEMORYCHECK_COMMAND={DROP_IN}")
        self.check_defects()

    def test_found_on_the_path(self):
        self.put_ours_on_the_path()
        self.build("-DMEMORYCHECK_COMMAND_OPTIONS=--leak-check=full")
        self.check_defects()
        log = self.folder / "Testing/Temporary/MemoryChecker.1.log"
        self.assertIn(OUR_BANNER, log.read_text())


@needs("meson", "ninja")
class Meson(BuildSystemTest):
    def test_wrap(self):
        wrap = f"--wrap='{DROP_IN}' --leak-check=full --error-exitcode=1"
        self.run_step("meson", "setup", "out")
        self.run_step("meson", "test", "-C", "out")
        self.run_step("meson", "test", "-C", "out", wrap, "sound")
        self.run_step("meson", "test", "-C", "out", wrap, status=2)

        log = self.folder / "out/meson-logs/testlog-grindkit-valgrind.json"
        tests = {test["name"]: test for test in map(json.loads, log.read_text().splitlines())}
        self.assertEqual({name: test["result"] for name, test in tests.items()},
                         {"sound": "OK", "leak": "FAIL", "overflow": "FAIL"})
        self.assertIn("20 bytes in 1 blocks are definitely lost", tests["leak"]["stderr"])
        self.assertIn("Invalid write of size 1", tests["overflow"]["stderr"])


@needs("autoreconf", "aclocal")
class Automake(BuildSystemTest):
    def setUp(self):
        super().setUp()
        macros = Path(self.execute("aclocal", "--print-ac-dir").stdout.strip())
        if not (macros / "ax_valgrind_check.m4").exists():
            self.skipTest("needs the package autoconf-archive")
        self.run_step("autoreconf", "--install")

    def check_results(self):
        self.run_step("make", "check-valgrind-memcheck", "TESTS=sound")
        self.assertIn(OUR_BANNER, (self.folder / "sound.log").read_text())
        output = self.run_step("make", "check-valgrind-memcheck", status=2).stdout
        self.assertRegex(output, "PASS: sound\nFAIL: leak\nFAIL: overflow\n")
        self.assertIn("definitely lost in loss record", (self.folder / "leak.log").read_text())
        self.assertIn("Invalid write of size 1", (self.folder / "overflow.log").read_text())

    def test_named_as_the_command(self):
        self.env["PATH"] = f"{DROP_IN.parent}:{os.environ['PATH']}"
        self.run_step("./configure", "--enable-valgrind", "VALGRIND=grindkit-valgrind")
        self.check_results()

    def test_found_on_the_path_with_the_stock_tools_beside_it(self):
        self.put_ours_on_the_path()
        self.run_step("./configure", "--enable-valgrind")
        self.check_results()
        self.run_step("make", "check-valgrind-helgrind", "TESTS=sound")
        self.assertIn("Helgrind", (self.folder / "sound.log").read_text())
