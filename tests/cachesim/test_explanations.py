"""How annotate, under the sanitizers, reads explanations that were written by hand."""

import json

from harness import SANITIZED, ProductTest

START = "version 1", "d1 64 8 64", "file /src/a.c", "function f"
READS = "reads 7 10 20 70 10 0 0 6400 800"
START_2 = "version 2", *START[1:]
SHARING = *START_2, "data global a", "sharing parts 1 64 0"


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

    def test_the_allocator_is_one_finding_as_it_is_one_row(self):
        malloc = "./malloc/./malloc/malloc.c"
        text = profile(*START, READS, f"file {malloc}", "function _int_free", READS,
                       "function malloc", READS.replace("reads 7", "writes 9"))
        output = self.annotate(text.replace("7 1\n", f"fl={malloc}\nfn=malloc\n9 1\n", 1)).stdout
        self.assertRegex(output, r"\n +20 +40 +140 +20 +0 +0  \(malloc and free\)\n")
        self.assertRegex(output, r"\n\(malloc and free\): its accesses miss D1 200 times.*\n"
                                 r"(  .*\n)+  Allocate and free fewer blocks.*\n\nf \(a.c:7\)")
        self.assertNotIn("_int_free", output)
        self.assertIn("_int_free (malloc.c:7): its reads",
                      self.execute(SANITIZED, "annotate", "--all-frames", "in").stdout)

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
        result = self.annotate(profile("version 3", "reads differently"))
        self.assertIn("in:6: skipping explanations of version 3", result.stderr)
        self.assertNotIn("Misses by", result.stdout)

    def merge(self, *texts):
        for number, text in enumerate(texts):
            (self.folder / f"in{number}").write_text(text)
        self.execute(SANITIZED, "merge", "-o", "sum", *sorted(self.folder.glob("in?")))
        return self.annotate((self.folder / "sum").read_text()).stdout

    def test_version_1_says_nothing_of_prefetching_even_in_a_sum(self):
        old, new = profile(*START, READS + " 1 1 1"), profile(*START_2, READS + " 0 0 0")
        self.assertIn("100.0% are not prefetched", self.merge(new, new))
        self.assertNotIn("prefetched", self.merge(old, new))
        self.assertNotIn("prefetched", self.annotate(old).stdout)
        self.assertIn("80.0% are prefetched, and so cheap",
                      self.merge(*[profile(*START_2, f"{READS} {n} 0 0") for n in (70, 90)]))

    def test_json_has_the_figures_of_every_line(self):
        def document(*records):
            (self.folder / "in").write_text(profile(*records))
            return json.loads(self.execute(SANITIZED, "annotate", "--format=json", "in").stdout)

        new = document(*START_2, READS + " 60 5 9", "stride -8 90", 'data heap "x"', "on 1 100 10")
        [line] = new["missing_lines"]
        line.pop("est-cycles")
        self.assertEqual(line, dict(
            function="f", file="/src/a.c", line=7, access="reads", D1_cold=10, D1_capacity=20,
            D1_conflict=70, LL_cold=10, LL_capacity=0, LL_conflict=0, bytes_fetched=6400,
            bytes_used=800, stride=8, stride_misses=90, D1pf=60, DLpf=5, TLBm=9))
        self.assertEqual(new["missed_data"],
                         [dict(missing_line=0, data_kind="heap", data='"x"', D1=100, LL=10)])
        self.assertEqual(new["sharing"], [])
        self.assertIsNone(document(*START, READS)["missing_lines"][0]["TLBm"])
        self.assertNotIn("sharing", document())

    def test_sharing_adds_up_and_ranks_without_any_miss(self):
        first = profile(*SHARING, "writer 1 1 0 7 900 f (a.c:1)", "writer 1 2 8 11 900 g (a.c:2)",
                        "sharing bytes 1 64 0", "writer 1 0 3 3 2000 h")
        second = profile(*START_2, "data stack x", "data global a", "sharing parts 2 64 1",
                         "writer 2 2 12 15 300 g (a.c:2)")
        for output in self.merge(first, second), self.annotate(first + second).stdout:
            self.assertIn(
                "Possible false sharing in the variable a: up to 2,100 writes contend.\n"
                "  Thread 1 writes bytes 0-7, in f (a.c:1): 900 writes.\n"
                "  Thread 2 writes bytes 8-15, in g (a.c:2): 1,200 writes.\n"
                "  Some wait for work or are never joined. If they work one after the other, "
                "they do not contend.\n"
                "  Pad so that each thread's part starts a line of its own: put alignas(64) on "
                "what is now at byte 8.\n\n"
                "True sharing in the variable a: up to 2,000 writes contend.\n"
                "  Threads after the first 64 write byte 3, in h: 2,000 writes.\n", output)

    def test_advice_on_sharing_follows_the_layout(self):
        for records, advice in [
            (["writer 1 1 0 3 9 f", "writer 1 2 24 27 9 f"], "24 bytes apart"),
            (["writer 1 1 0 999 9 f", "writer 1 2 8 1007 9 f"], "a contiguous range"),
            (["writer 1 1 0 999 9 f", "writer 1 2 8 1007 9 g"], "an array of their own"),
            (["data global b", "sharing neighbours 1 128 0", "writer 1 1 0 3 9 f",
              "writer 2 2 0 3 9 f"],
             "between the variable a and the variable b(?s:.*)alignas.128. on each"),
        ]:
            self.assertRegex(self.annotate(profile(*SHARING, *records)).stdout, advice)

    def test_the_busiest_thread_does_not_crowd_out_its_rival(self):
        busy = [f"writer 1 1 0 7 100 f{number}" for number in range(9)]
        output = self.annotate(profile(*SHARING, *busy, "writer 1 2 8 15 50 g")).stdout
        self.assertIn("in g: 50 writes.\n  The profile lists 2 more", output)

    def test_names_in_sharing_stay_text(self):
        text = profile(*START_2, "data global <i>\x1b", "sharing bytes 1 64 0",
                       "writer 1 1 0 7 9 <script>\x1b")
        self.assertNotIn("\x1b", self.annotate(text).stdout)
        self.execute(SANITIZED, "report", "-o", "page.html", "in")
        page = (self.folder / "page.html").read_text()
        self.assertIn("<h4>True sharing in the variable &lt;i&gt;", page)
        self.assertIn("in &lt;script&gt;", page)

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
            ([*START_2, READS + " 5"], "a number is missing"),
            ([*START_2, READS + " 101 0 0"], "more misses are prefetched"),
            ([*START_2, READS + " 100 11 0"], "more misses are prefetched"),
            ([*SHARING, "sharing bits 1 64 0"], "no such kind of sharing"),
            ([*SHARING, "sharing bytes 2 64 0"], "no data has this number"),
            ([*SHARING, "sharing bytes 1 0 0"], "no cache line has this size"),
            ([*SHARING[:-1], "writer 1 1 0 7 9 f"], "'sharing' must come first"),
            ([*SHARING, "writer 1 65 0 7 9 f"], "no thread has this number"),
            ([*SHARING, "writer 1 1 8 7 9 f"], "lies after the last"),
            ([*SHARING, "writer 1 1 0 7 9"], "needs its source line"),
            ([*SHARING, *[f"writer 1 1 0 7 {2**63} f"] * 2], "more than 64 bits"),
        ]:
            with self.subTest(records[-1]):
                error = self.annotate(profile(*records), status=2).stderr
                self.assertRegex(error, rf"in:{5 + len(records)}: bad explanation: .*{cause}")
