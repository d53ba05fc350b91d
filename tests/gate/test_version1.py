"""What Grindkit 0.1.0 stored passes on unchanged code, and on nothing worse by accident."""

import json
import shutil
from pathlib import Path

from gating import BASELINE, FAIL, INCONCLUSIVE, PASS, GateTest, figure, shell

FIXTURES = Path(__file__).parent / "version1"
SUITE = shell("./faults x; ./stripped; ./link; valgrind -q ./faults 2>/dev/null; true")
FAULTS = {"command": ["./faults"]}


class Version1(GateTest):
    def setUp(self):
        super().setUp()
        self.folder /= "project"
        self.folder.mkdir()
        shutil.copy(FIXTURES / "faults.json", self.folder / BASELINE)
        shutil.copy(FIXTURES / "faults.c", self.folder)
        self.execute("gcc", "-g", "-w", "faults.c", "-o", "faults")
        self.execute("strip", "faults", "-o", "stripped")
        shutil.copy(self.folder / "faults", self.folder.parent / "elsewhere")
        (self.folder / "link").symlink_to("../elsewhere")

    def test_unchanged_code_passes_before_and_after_the_file_is_rewritten(self):
        for version in 1, 2:
            self.assertEqual(json.loads((self.folder / BASELINE).read_text())["format_version"],
                             version)
            for name, keywords in (("plain", FAULTS), ("stripped", {"command": ["./stripped"]}),
                                   ("suite", SUITE)):
                report = self.check(PASS, f"--name={name}", **keywords)
                self.assertEqual(report["improvements"], [])
                self.assertIn("uninitialised values were not checked", report["text"])
            self.assertEqual(len(report["passed_over"]), 2)
            self.assertIn("record it again", report["text"])
            self.check(PASS, "--name=plain", env={"ROUNDS": 500}, **FAULTS)
            self.check(FAIL, "--name=tight", env={"ROUNDS": 12}, **FAULTS)
            self.record("--name=another", **FAULTS)

    def test_recording_again_keeps_the_settings_and_judges_every_start(self):
        self.record("--name=suite", **SUITE)
        entry = self.entries()["suite"]
        self.assertNotIn("undef_value_errors", entry)
        self.assertEqual({name: program["starts"] for name, program in entry["programs"].items()},
                         {"faults": 2, "stripped": 1, "link": 1})

    def test_a_collected_run_passes_against_old_and_new_entries(self):
        results = "--name=stripped", f"--from={FIXTURES / 'faults-run.json'}"
        self.check(PASS, *results, command=[])
        self.record("--name=stripped", command=["./stripped"])
        self.check(PASS, *results, command=[])

    def test_growth_is_explained_from_the_program_that_grew(self):
        report = self.check(FAIL, "--name=suite", env={"ROUNDS": 1000}, **SUITE)
        self.assertEqual([cause["name"] for cause
                          in figure(report, "allocations", "faults")["causes"]], ["work"])

    def test_the_inverted_counts_of_a_region_are_not_compared(self):
        self.assertIn("outside the region",
                      self.check(INCONCLUSIVE, "--name=region", **FAULTS)["summary"])
        self.record("--name=region", **FAULTS)
        self.check(PASS, "--name=region", **FAULTS)
        self.check(FAIL, "--name=region", env={"ROUNDS": 20}, **FAULTS)
