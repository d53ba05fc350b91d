"""An entry has uninitialised values checked unless told not to, and no later run checks less."""

import json
import shutil
from xml.etree import ElementTree

from gating import ANY_HEAP, BAD_INPUT, BASELINE, FAIL, INCONCLUSIVE, PASS, GateTest

MODE, NO_MODE = "--undef-value-errors=yes", "--undef-value-errors=no"
ORIGINS = "--track-origins=yes"
NOT_CHECKED = "uninitialised values were not checked"
FROM_RESULTS = {"command": ()}

PROGRAM = """
    char table[256];
    char *make(void) { return malloc(8); }
    void branch(char *block) { if (*block) sink = block; }
    void look_up(void) { unsigned char unset[200]; table[unset[0]] = 1; }
    void send(char *block) { int ends[2]; pipe(ends); write(ends[1], block, 8);
                             close(ends[0]); close(ends[1]); }
    int main(void) {
        char *block = make();
        %s
        free(block);
    }
"""


def kinds(findings):
    return sorted(finding["kind"] for finding in findings)


class Uninitialised(GateTest):
    def build_with(self, calls):
        self.build(PROGRAM % calls)

    def switches(self):
        return {key for key in ("undef_value_errors", "track_origins") if self.entry().get(key)}

    def test_check_follows_the_baseline(self):
        self.build_with("branch(block);")
        self.assertIn("uninitialised values were checked", self.record().stdout)
        self.assertEqual(kinds(self.entry()["findings"]), ["UninitCondition"])
        self.check(PASS)
        self.check(PASS, ORIGINS)
        self.build_with("branch(block);\nlook_up();\nsend(block);")
        self.assertEqual(kinds(self.check(FAIL)["regressions"]), ["SyscallParam", "UninitValue"])
        self.build_with("")
        self.assertEqual(kinds(self.check(PASS, "--ratchet")["improvements"]), ["UninitCondition"])
        self.assertEqual(self.switches(), {"undef_value_errors"})

    def test_an_entry_without_it_says_so(self):
        self.build_with("branch(block);")
        self.assertIn(NOT_CHECKED, self.record(NO_MODE).stdout)
        self.record()
        recorded = (self.folder / BASELINE).read_text()
        self.assertNotRegex(recorded, "undef|origins|Uninit")
        report = self.check(PASS, "--junit=junit", "--sarif=sarif", "--markdown=markdown")
        self.assertIn(NOT_CHECKED, report["text"])
        for name in "report.json", "junit", "sarif", "markdown":
            self.assertIn(NOT_CHECKED, (self.folder / name).read_text())
        self.check(FAIL, MODE, "--ratchet")
        self.assertEqual((self.folder / BASELINE).read_text(), recorded)

    def test_recording_again_keeps_it_until_told_otherwise(self):
        self.build_with("")
        both = {"undef_value_errors", "track_origins"}
        for options, switches in [
            ([ORIGINS], both), ([], both), (["--track-origins=no"], {"undef_value_errors"}),
            ([NO_MODE], set()), (["--reset"], {"undef_value_errors"}),
            (["--tool-option=--memcheck-lite:track-origins=yes"], both),
            ([NO_MODE, "--tool-option=--fair-sched=no"], set()), ([ORIGINS], both),
            (["--measure=calls"], set()), (["--measure=memory"], {"undef_value_errors"}),
        ]:
            self.record(*options)
            self.assertEqual(self.switches(), switches, options)

    def test_check_cannot_turn_it_off(self):
        self.build_with("")
        self.record(MODE)
        self.build_with("branch(block);")
        self.assertIn("record it again", self.gate("check", NO_MODE, status=BAD_INPUT).stderr)
        self.check(FAIL, "--tool-option=--memcheck-lite:undef-value-errors=no")
        self.check(FAIL, env={"VALGRIND_OPTS": NO_MODE})

    def test_bad_settings_are_refused(self):
        self.build_with("")
        for options, cause in [(["--undef-value-errors=maybe"], "maybe"),
                               ([NO_MODE, ORIGINS], "cannot go with"),
                               ([MODE, "--measure=calls"], "--measure=memory")]:
            self.assertIn(cause, self.record(*options, status=BAD_INPUT).stderr)
        self.record(MODE)
        path = self.folder / BASELINE
        path.write_text(path.read_text().replace("true", '"yes"'))
        self.assertRegex(self.gate("check", status=BAD_INPUT).stderr,
                         "undef_value_errors.* must be true or false")

    def test_collected_results_must_all_have_it(self):
        self.build_with("")
        self.gate("collect", "--into=plain", NO_MODE)
        self.gate("collect", "--into=checked", MODE)
        for first, second in ("plain", "checked"), ("checked", "plain"):
            self.record(f"--from={first}", f"--from={second}", status=INCONCLUSIVE, **FROM_RESULTS)
        self.record("--from=checked", NO_MODE, status=BAD_INPUT, **FROM_RESULTS)
        self.record("--from=checked", "--measure=memory", **FROM_RESULTS)
        self.assertEqual(self.switches(), {"undef_value_errors"})
        self.check(PASS, "--from=checked", **FROM_RESULTS)
        self.assertIn("not checked for uninitialised values",
                      self.check(INCONCLUSIVE, "--from=plain", **FROM_RESULTS)["summary"])

        shutil.rmtree(self.folder / "checked")
        self.build_with("branch(block);")
        self.gate("collect", "--into=checked")
        self.check(FAIL, "--from=checked", **FROM_RESULTS)
        self.gate("collect", "--into=traced", ORIGINS)
        found, = self.check(FAIL, "--from=traced", **FROM_RESULTS)["regressions"]
        self.assertEqual(found["origin"]["stack"][1]["function"], "make")

    def test_a_collector_that_does_not_see_the_entry_adds_no_check_to_it(self):
        self.build_with("branch(block);")
        self.gate("collect", "--into=plain", NO_MODE)
        self.gate("collect", "--into=default")
        self.record("--from=plain", **FROM_RESULTS)
        self.assertIn(NOT_CHECKED, self.check(PASS, "--from=default", **FROM_RESULTS)["text"])
        self.record("--from=default", **FROM_RESULTS)
        self.assertEqual((self.switches(), self.entry()["findings"]), (set(), []))
        self.record("--from=default", "--reset", **FROM_RESULTS)
        self.assertEqual(kinds(self.entry()["findings"]), ["UninitCondition"])

    def test_every_report_has_the_finding_and_its_origin(self):
        self.build_with("")
        self.record(ORIGINS, ANY_HEAP)
        self.build_with("branch(block);\nlook_up();\nblock[8] = 1;")
        report = self.check(FAIL, "--junit=junit", "--sarif=sarif", "--markdown=markdown")
        self.assertEqual({found["kind"]: found.get("origin", {}).get("kind")
                          for found in report["regressions"]},
                         {"UninitCondition": "heap", "UninitValue": "stack", "InvalidWrite": None})

        junit = "".join(ElementTree.parse(self.folder / "junit").getroot().itertext())
        for text in report["text"], junit, (self.folder / "markdown").read_text():
            self.assertIn("depends on uninitialised value", text)
            self.assertRegex(text, r"created by a heap allocation\n.*at malloc.*\n"
                             rf".*by make \(demo.c:{self.line_of('malloc(8)')}\)")
            self.assertRegex(text, r"created by a stack allocation\n.*at look_up")

        results = json.loads((self.folder / "sarif").read_text())["runs"][0]["results"]
        self.assertEqual([(result["ruleId"], result["stacks"][-1]["message"]["text"])
                          for result in results],
                         [("error", "The block was allocated"),
                          ("uninitialised", "The value was created by a heap allocation"),
                          ("uninitialised", "The value was created by a stack allocation")])
