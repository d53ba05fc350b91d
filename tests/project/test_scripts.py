"""The scripts' set-up and .ci/run, with stand-ins for the commands that change the machine."""

import os
import re
import shutil

from harness import FRESH_MAKE, SOURCE, ProductTest


class SetUp(ProductTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(SOURCE / "scripts", self.folder / "scripts")
        (self.folder / "bin").mkdir()
        for command in "dirname", "env", "grep", "wc":
            (self.folder / "bin" / command).symlink_to(shutil.which(command))

    def stand_in(self, command, script):
        path = self.folder / "bin" / command
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    def call(self, line, status=0):
        script = f"set -euo pipefail; . scripts/setup.sh; {line}"
        return self.execute(shutil.which("bash"), "-c", script, status=status,
                            env={"PATH": self.folder / "bin"})

    def pretend_debian(self, user):
        self.stand_in("id", f"echo {user}")
        self.stand_in("apt-get", 'echo "APT $*"')
        self.stand_in("dpkg-query", '[ "$3" = present ] && echo installed')

    def test_only_missing_packages_are_installed_after_a_notice(self):
        self.pretend_debian(user=0)
        self.assertEqual(self.call("install_missing present grep").stdout, "")
        self.assertRegex(self.call("install_missing present absent").stdout,
                         r"\A\n== Installing .*: absent\nAPT .*update\nAPT .*s absent\n\Z")

    def test_other_users_need_sudo(self):
        self.pretend_debian(user=1000)
        self.assertIn("as root, run: apt-get install absent",
                      self.call("install_missing absent", status=2).stderr)
        self.stand_in("sudo", 'echo "SUDO $*"')
        self.assertRegex(self.call("install_missing absent").stdout, r"SUDO .* install .* absent")

    def test_a_failed_installation_stops_the_script(self):
        self.pretend_debian(user=0)
        self.stand_in("apt-get", "exit 100")
        self.assertIn("could not install: absent",
                      self.call("install_missing absent", status=2).stderr)

    def counts(self, results, make_status):
        path = self.folder / "build/tests/area/test.trs"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(":global-test-result: PASS\n"
                        + "".join(f":test-result: {result}\n" for result in results))
        output = self.call(f"count_results PASS; count_failures {make_status}").stdout
        return [int(count) for count in output.split()]

    def test_results_are_counted(self):
        self.assertEqual(self.counts(["PASS", "PASS", "SKIP"], 0), [2, 0])
        self.assertEqual(self.counts(["PASS", "FAIL", "ERROR", "XPASS"], 2), [1, 3])

    def test_a_broken_or_empty_run_is_a_failure(self):
        self.assertEqual(self.counts(["PASS"], 2), [1, 1])
        self.assertEqual(self.counts([], 0), [0, 1])


class ContinuousIntegration(ProductTest):
    """The real scripts/setup.sh, test and test-against, on a project of two test files."""

    MAKEFILE = """
TESTS = tests/test_tool.py tests/test_reader.py
check_PROGRAMS = tests/unit tests/cli/sanitized-grindkit
all:
distdir: ; mkdir $(distdir) && cp -r ../Makefile.in ../scripts $(distdir)
check: $(TESTS) ; @echo "built $(check_PROGRAMS)"
tests/%.py:
\t@mkdir -p tests; echo ":test-result: $(or $(RESULT),PASS)" >tests/$*.trs
\t@echo "$(or $(RESULT),PASS): $@ 1 - A.test_b -O2$(if $(WHY), # SKIP $(WHY))" >tests/$*.log
\t@echo "# what it said" >>tests/$*.log
\t@echo ":test-result: PASS" >>tests/$*.trs
"""

    def setUp(self):
        super().setUp()
        for name in "scripts", ".ci":
            shutil.copytree(SOURCE / name, self.folder / name)
        with open(self.folder / "scripts/setup.sh", "a") as setup:
            setup.write("install_missing() { :; }\n")
        self.write("Makefile.in", self.MAKEFILE)
        self.write("tests/run-once", "# A reason.\ntests/test_read*\n")
        self.write(".ci/allowed-skips", "# A reason.\n\ntests/* A.test_b -O2: too cold\n")
        self.stand_in("configure", "cp ../Makefile.in Makefile")
        self.stand_in("scripts/bundle", 'cd "${0%/*}/.." && mkdir -p build/bundle/build && '
                      "cp Makefile.in build/bundle/build/Makefile")
        for name in ("scripts/lint", "scripts/gate", "scripts/check-bundle", "bin/npm",
                     "bin/micromamba"):
            self.stand_in(name, "true")

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def stand_in(self, name, script):
        self.write(name, f"#!/bin/sh\n{script}\n").chmod(0o755)

    def run_ci(self, status, **env):
        env = {**FRESH_MAKE, "PATH": f"{self.folder}/bin:{os.environ['PATH']}", **env}
        return self.execute("bash", ".ci/run", status=status, env=env).stdout

    def test_every_phase_is_counted_and_timed(self):
        output = self.run_ci(0)
        self.assertTrue(output.endswith("\n0 skipped\n16 passed, 0 failed\n"), output)
        self.assertEqual(re.findall("(?m)^built .*", output),
                         ["built tests/unit tests/cli/sanitized-grindkit", "built tests/unit"])
        self.assertLessEqual({"Setting up", "Building", "The tests", "clang-tidy"},
                             set(re.findall(r"(?m)^TIME: (.*): \d+ s \(user", output)))

    def test_only_listed_skips_pass(self):
        self.assertTrue(self.run_ci(0, RESULT="SKIP", WHY="too cold").endswith(
            "\n3 skipped\n13 passed, 0 failed\n"))
        output = self.run_ci(1, RESULT="SKIP", WHY="too hot")
        self.assertIn("does not list tests/test_reader.py A.test_b -O2: too hot\n", output)
        self.assertTrue(output.endswith("\n13 passed, 3 failed\n"), output)

    def test_a_failure_in_any_phase_is_counted(self):
        for name in "scripts/gate", "bin/npm":
            self.stand_in(name, "false")
        self.stand_in("scripts/lint", '[ "$1" != --only=mypy ]')
        output = self.run_ci(1, RESULT="FAIL")
        self.assertTrue(output.endswith("\n10 passed, 6 failed\n"), output)
        end = output.partition("TIME: all")[2]
        self.assertIn("FAIL: mypy\n", end)
        self.assertEqual(end.count("test_tool.py 1 - A.test_b -O2\n# what it said\n"), 2)

    def test_a_second_run_that_never_starts_is_no_pass_by_its_old_results(self):
        self.run_ci(0)
        self.stand_in("scripts/test-against", "false")
        self.assertTrue(self.run_ci(1).endswith("\n14 passed, 1 failed\n"))
