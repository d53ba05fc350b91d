"""What the documents of other tools' formats allow, and their usual output does not show."""

import json

from harness import GRINDKIT, SOURCE, ProductTest

INPUTS = SOURCE / "tests/fuzz/inputs"


class OddInputs(ProductTest):
    def test_a_system_wide_recording_holds_thread_0(self):
        script = INPUTS / "perf-script/stacks"
        folded = self.execute(GRINDKIT, "flame", "--folded", "--thread=42", script).stdout
        self.assertEqual(folded, "main;puts 5\nmain;spin 20\n")
        table = self.execute(GRINDKIT, "annotate", "--by=thread", "--format=json", script).stdout
        self.assertEqual({row["thread"] for row in json.loads(table)["rows"]}, {42, None})

    def test_folded_stacks_name_no_threads(self):
        result = self.execute(GRINDKIT, "annotate", "--thread=1", INPUTS / "folded-stacks/plain",
                              status=2)
        self.assertIn("--thread needs samples that name their threads", result.stderr)

    def test_the_comment_of_an_xml_log_is_not_escaped(self):
        log = (INPUTS / "memory-xml/memcheck").read_text()

        def page(comment):
            (self.folder / "log").write_text(log.replace("<args>", comment + "<args>"))
            return self.execute(GRINDKIT, "report", "log").stdout

        plain = page("")
        self.assertIn("Invalid read of size 1", plain)
        for text in "a & b < c", "<argv><exe>other</exe></argv>", "two\n<lines>":
            self.assertEqual(page(f"<usercomment>{text}</usercomment>\n"), plain)
