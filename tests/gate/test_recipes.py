"""The recipes for CI servers run as they are written. test_suites.py has the others."""

import json
import os
import re
import shutil
from xml.etree import ElementTree

from gating import BAD_INPUT, BASELINE, FAIL, INSTALLED, PASS, GateTest, recipe
from harness import needs

TESTS = """
    #include <stdlib.h>
    void *volatile sink;
    void parse(void) { sink = 0; }
    void solve(void) { for (int i = getenv("REGRESS") ? 11000 : 10000; i--;) sink = 0; }
    int main(int argc, char **argv) {
        parse();
        solve();
        if (getenv("REGRESS") && (argc == 1 || *argv[1] == '3'))
            sink = malloc(7);
        sink = 0;
    }
"""
REGRESS = {"REGRESS": 1}


def gitlab_job(name):
    (job,) = [job for job in recipe("GitLab CI")[0].split("\n\n") if job.startswith(f"{name}:")]
    return job


@needs("make")
class Recipes(GateTest):
    def setUp(self):
        super().setUp()
        self.write("run-tests.c", TESTS)
        self.write("Makefile", "CFLAGS = -g\nrun-tests:\ncheck: run-tests\n\t./run-tests\n")

    def steps(self, lines, status=PASS, **variables):
        self.assertTrue(lines)
        return self.execute("sh", "-ec", "\n".join(lines), env={**INSTALLED, **variables},
                            status=status)

    def test_github(self):
        (workflow,) = recipe("Without the action")
        steps = re.findall(r"- run: (.*)", workflow)
        self.record(command=["make", "check"], env=INSTALLED)
        summary = self.write("step summary", "")
        self.steps(steps, GITHUB_STEP_SUMMARY=summary)
        self.steps(steps, FAIL, GITHUB_STEP_SUMMARY=summary, **REGRESS)
        self.assertIn("1 new leak", summary.read_text())
        upload = self.folder / re.search(r"sarif_file: ([\w.]+)", workflow)[1]
        (result,) = json.loads(upload.read_text())["runs"][0]["results"]
        self.assertEqual((result["ruleId"], len(result["codeFlows"])), ("leak", 1))

    def test_actionlint_finds_no_fault(self):
        linter = os.environ.get("ACTIONLINT") or shutil.which("actionlint")
        if not linter:
            self.skipTest("needs actionlint")
        (workflow,) = recipe("Without the action")
        self.execute(linter, self.write("gate.yml", workflow))
        self.execute(linter, self.write("bad.yml", workflow.replace("sarif_file", "file").replace(
            "cancelled", "canceled")), status=1)

    def run_job(self, name, **options):
        script = re.search(r"script:(.*\n(?: +- .*\n)*)", gitlab_job(name))[1]
        return self.steps([line.strip(" -") for line in script.splitlines()], **options)

    def collect(self, **variables):
        shutil.rmtree(self.folder / "results", ignore_errors=True)
        total = int(re.search(r"parallel: (\d+)", gitlab_job("collect"))[1])
        for index in range(1, total + 1):
            self.run_job("collect", CI_NODE_INDEX=index, CI_NODE_TOTAL=total, **variables)

    def test_gitlab(self):
        self.collect()
        self.run_job("gate", status=BAD_INPUT)
        self.run_job("record")
        self.assertIn(f"paths: [{BASELINE}]", gitlab_job("record"))
        self.assertEqual(len(self.entry()["shards"]), 4)
        self.run_job("gate")
        self.collect(**REGRESS)
        self.run_job("gate", status=FAIL)
        report = self.folder / re.search(r"junit: ([\w.]+)", gitlab_job("gate"))[1]
        self.assertIn("new leak: 7 bytes",
                      ElementTree.parse(report).findall(".//failure")[-1].get("message"))

    def test_benchmarks(self):
        self.execute("gcc", "-g", "run-tests.c", "-o", "bench")
        record, check = recipe("Benchmarks")[0].splitlines()
        self.steps([record, check])
        self.assertIn("too many instructions in solve\n",
                      self.steps([check], FAIL, **REGRESS).stdout)
