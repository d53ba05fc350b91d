"""The set-up that the scripts share, with stand-ins for the commands that change the machine."""

import shutil

from harness import SOURCE, ProductTest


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
