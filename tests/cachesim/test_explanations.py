"""How annotate, under the sanitizers, reads explanations that were written by hand."""

from harness import SANITIZED, ProductTest

START = "version 1", "d1 64 8 64", "file /src/a.c", "function f"
READS = "reads 7 10 20 70 10 0 0 6400 800"


def profile(*records):
    comments = "".join(f"#explain {record}\n" for record in records)
    return f"cmd: a\nevents: Ir\nfl=/src/a.c\nfn=f\n7 1\n{comments}summary: 1\n"


class Explanations(ProductTest):
    def annotate(self, text, **options):
        (self.folder / "in").write_text(text)
        return self.execute(SANITIZED, "annotate", "in", **options)

    def test_parts_add_up_though_they_number_their_data_differently(self):
        first = profile(*START, READS, "stride -2048 60", "data global a", "on 1 100 10")
        second = profile(*START, READS, "stride 2048 60", "data stack stack", "on 1 10 0",
                         "data global a", "on 2 90 10")
        output = self.annotate(first + second).stdout
        self.assertIn("f (a.c:7): its reads miss D1 200 times, 100.0% of all.\n"
                      "  95.0% are on the variable a.\n  70.0% are conflict misses", output)
        self.assertIn("steps of 2,048 bytes, and 12.5% of each", output)
        self.assertIn("only 2 of 64 sets, with room for 16 lines", output)
        self.assertRegex(output, r"\n +20 +40 +140 +20 +0 +0  f\n")

    def test_conflict_between_arrays(self):
        output = self.annotate(profile(*START, READS, "stride 8 100")).stdout
        self.assertIn("a multiple of 4,096 bytes apart share a set", output)

    def test_rare_stride_is_not_called_regular(self):
        output = self.annotate(profile(*START, "reads 7 0 100 0 0 0 0 6400 800", "stride 8 50"))
        self.assertIn("no regular step", output.stdout)

    def test_names_cannot_steer_the_terminal(self):
        output = self.annotate(profile(*START, READS, "data heap \x1b[2J", "on 1 100 0")).stdout
        self.assertIn(r"allocated in \x1b[2J", output)

    def test_later_additions_are_skipped(self):
        output = self.annotate(profile(*START, READS + " 5", "colour red")).stdout
        self.assertIn("miss D1 100 times", output)
        result = self.annotate(profile("version 2", "reads differently"))
        self.assertIn("version 2", result.stderr)
        self.assertNotIn("Misses by", result.stdout)

    def test_malformed_record_is_named_by_file_line_and_cause(self):
        for records, cause in [
            ([READS], "'version' must come first"),
            (["version 1", READS], "must come first"),
            (["version 1", "d1 0 8 64"], "no cache has this shape"),
            ([*START, "reads 7 1 2"], "a number is missing"),
            ([*START, "reads 7 1 2x 3 4 5 6 7 7"], "a number is missing"),
            ([*START, "reads 7 1 0 0 0 0 0 64 65"], "more bytes are used"),
            ([*START, f"reads 7 {2**64 - 1} 1 0 0 0 0 0 0"], "more than 64 bits"),
            ([*START, "stride 8 1"], "'reads' or 'writes' must come first"),
            ([*START, READS, "stride 8 101"], "more misses than its line"),
            ([*START, READS, "data heap"], "a kind and a name"),
            ([*START, READS, "on 1 1 1"], "no data has this number"),
            ([*START, READS, "data heap x", "on 1 60 0", "on 1 60 0"], "more misses than its"),
        ]:
            with self.subTest(records[-1]):
                error = self.annotate(profile(*records), status=2).stderr
                self.assertRegex(error, rf"in:{5 + len(records)}: bad explanation: .*{cause}")
