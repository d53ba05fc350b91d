"""A judged program's own exit status counts, whatever the command makes of it."""

import json
import os
from unittest import mock
from xml.etree import ElementTree

from gating import BASELINE, FAIL, PASS, GateTest, shell


class Exits(GateTest):
    def setUp(self):
        super().setUp()
        self.build_main("""
            if (fork()) wait(0); else return 9;
            return getenv(argv[1]) ? atoi(getenv(argv[1])) : 0;
        """)
        without_ours = mock.patch.dict(os.environ, {"A": "", "B": ""})
        without_ours.start()
        self.addCleanup(without_ours.stop)

    def test_a_test_turns_bad_beside_one_that_was(self):
        suite = shell("./demo A; ./demo B; exit 2")
        for measure in "calls", "memory":
            self.record(f"--measure={measure}", env={"A": 77}, **suite)
            self.assertEqual(list(self.entry()["programs"]["demo"]["exits"]), ["77"])
            self.check(FAIL, env={"A": 77, "B": 77}, **suite)
        self.check(PASS, env={"A": 77}, **suite)
        self.check(PASS, **suite)
        for statuses, command, status in ({"A": 1}, "demo A", 1), ({"B": 77}, "demo B", 77):
            report = self.check(FAIL, "--junit=junit", "--sarif=sarif", "--markdown=markdown",
                                env=statuses, **suite)
            self.assertEqual(report["bad_exits"], [
                {"program": "demo", "command": command, "exit_status": status, "count": 1}])
        for text in report["text"], *((self.folder / name).read_text()
                                      for name in ("junit", "sarif", "markdown")):
            self.assertIn("ended with exit status 77, which the baseline does not have", text)
        suite = ElementTree.parse(self.folder / "junit").find("testsuite")
        self.assertEqual((int(suite.get("tests")), suite.get("failures")), (len(suite), "1"))

    def test_arguments_that_differ_in_each_run(self):
        suite = shell("./demo A secret$$; true")
        self.record("--name=suite", env={"A": 1}, **suite)
        self.assertNotIn("secret", json.dumps(self.entry()["programs"]))
        self.check(PASS, "--name=suite", env={"A": 1}, **suite)

    def test_a_new_test_of_bad_input_passes_only_if_the_command_does(self):
        suite = shell("./demo A; test -z $B || ./demo B; exit $STATUS")
        for status, verdict in (0, PASS), (2, FAIL):
            self.record(env={"STATUS": status}, **suite)
            self.check(verdict, env={"STATUS": status, "B": 1}, **suite)
            self.check(FAIL, env={"STATUS": status, "A": 1}, **suite)

    def test_shards(self):
        for folder, status in ("old", 1), ("new", 0):
            for name, value in ("A", status), ("B", 1 - status):
                self.gate("collect", f"--into={folder}", command=["./demo", name],
                          env={name: value})
        self.record("--from=old", command=[])
        before = (self.folder / BASELINE).read_text()
        self.check(PASS, "--from=old", "--ratchet", command=[])
        self.assertEqual((self.folder / BASELINE).read_text(), before)
        self.assertEqual(self.check(FAIL, "--from=new", command=[])["summary"],
                         "1 newly failing test")
