"""The text of perf script, and folded stacks."""

import gzip
import sys

from harness import SANITIZED, SOURCE

sys.path.append(str(SOURCE / "tests/cli"))
from annotating import AnnotateTest  # noqa: E402

LIBC = "/usr/lib/libc.so.6"


def frame(symbol, binary="/bin/demo", address=0x1153):
    return f"\t{address:16x} {symbol} ({binary})\n"


def sample(*frames, command="demo", thread=42, period=10, event="cpu-clock"):
    return f"{command} {thread:5} 11099.095491: {period:10} {event}: \n{''.join(frames)}\n"


MAIN = frame("main+0x9", address=0x11af)
SCRIPT = sample(frame("spin+0x1a"), MAIN) * 2 + sample(frame("puts+0x0", LIBC), MAIN, period=5)
WITH_LINES = (sample("\t 1153 step+0x1\n  a.h:4 (inlined)\n", frame("spin"), "  a.c:9\n", MAIN,
                     "  a.c:20\n") + sample(frame("spin"), "  a.c:8\n", MAIN, "  a.c:20\n"))
FOLDED = "main;spin 20\nmain;puts 5\n"
STACKS = {"main;spin": 20, "main;puts": 5}


class PerfScript(AnnotateTest):
    def test_periods_are_the_weights(self):
        self.assertEqual(self.folded(SCRIPT), STACKS)

    def test_functions_have_their_objects_and_inclusive_costs(self):
        rows = self.rows(SCRIPT.replace("cpu-clock", "cycles"), "--show=self,inclusive")
        self.assertEqual((rows["main (demo)"], rows["puts (libc.so.6)"]), ([0, 25], [5, 5]))

    def test_times_have_units_for_people_only(self):
        for event in "cpu-clock", "task-clock:u", "cpu-clock/freq=99/":
            text = sample(frame("spin"), period=1234500499, event=event)
            self.assertRegex(self.annotate(text).stdout, r"1,234\.500 ms .* spin")
            self.assertIn(",1234500499,", self.annotate(text, "--format=csv").stdout)
        (self.folder / "long").write_text(text)
        (self.folder / "short").write_text(sample(frame("spin"), period=999, event=event))
        self.assertIn("0.000999 ms", self.execute(SANITIZED, "flame", "short").stdout)
        self.assertIn("+1,234.500 ms", self.execute(SANITIZED, "diff", "short", "long").stdout)

    def test_samples_without_periods_are_no_time(self):
        output = self.annotate(f"demo 42 cpu-clock: \n{MAIN}\n" * 3).stdout
        self.assertIn("samples-of-cpu-clock", output)
        self.assertNotIn(" ms", output)

    def test_odd_commands(self):
        for command in ["Web Content", "a 12", "tmux: server", "kworker/u4:0", "cc1", "7", ":42",
                        "[x] (y)", "#w", "a;b 1", "x=1", "f 1.5: g"]:
            with self.subTest(command):
                text = sample(frame("spin"), MAIN, command=command)
                self.assertEqual(self.folded(text), {"main;spin": 10})
                self.assertIn(f"Command: {command}\n", self.annotate(text).stdout)

    def test_odd_symbols_and_objects(self):
        for symbol, binary in [("std::map<int, long>::at(int const&) const", "/bin/a b"),
                               ("f(int (*)(char))", "/tmp/x (deleted)"), ("add", "[vdso]"),
                               ("operator+", "/tmp/:-)/x"), ("RegExp: a b", "/tmp/perf-1.map")]:
            with self.subTest(symbol):
                text = sample(frame(f"{symbol}+0x4", binary))
                self.assertEqual(self.folded(text), {symbol: 10})
                self.assertIn(f"({binary.split('/')[-1]})",
                              self.annotate(text, "--show=self").stdout)

    def test_fields_before_a_chain(self):
        for head, weight in [
            ("demo 41/42 [001] 11099.095491123:         10 cycles:ppp: ", 10),
            ("demo    42 [001] U     11099.095491: cpu_core/cycles/u: ", 1),
            ("demo    42 [000] 1.299290: sched:sched_switch: prev_comm=a prev_pid=2 ==> x: 1", 1),
            ("demo    42 11099.095491:         10 page-faults:     7fe0b38d469e", 10),
            ("demo    42         10 cpu-clock: ", 10), ("demo    42 ", 1), ("demo ", 1),
            ("demo         10 ", 10), ("   42 ", 1), ("cpu-clock: ", 1), ("", 1),
        ]:
            with self.subTest(head):
                self.assertEqual(self.folded(f"{head}\n{frame('spin')}{MAIN}\n" * 2),
                                 {"main;spin": 2 * weight})

    def test_fields_after_a_chain(self):
        for fields in [" ilen: 4", " ilen: 3 insn: 48 89 c7", " ABI:2    AX:0x4764de    BX:0x7f ",
                       "               0", "        1a2b3c40 4K", " N/A", " ilen: 4\n|3   f();",
                       " 0x10/0x20/P/-/-/0 "]:
            for head in "demo    42 11099.095491: cpu-clock: ", "demo ", "   42 ", "":
                with self.subTest(fields + head):
                    text = f"{head}\n{frame('spin')}{MAIN}{fields}\n" * 3
                    self.assertEqual(self.folded(text), {"main;spin": 3})

    def test_samples_without_chains(self):
        where = "     55dd3c45415a spin+0x21 (/bin/demo)"
        for line, weight in [
            (f"       my hot 12 17975 11101.7194:     250000 cpu-clock: {where}", 250000),
            (f"             cc1 17975 11101.719415: {where}", 1),
            (f"    tmux: server cpu-clock: {where}", 1), (where, 1), (f"        10 {where}", 10),
            ("demo 42 11101.719415: 7 cpu-clock: 55dd3c45415a spin (/bin/demo)", 7),
            (f"{where}\n  demo.c:4", 1), (f"{where}\n  demo.c:4 ilen: 2", 1),
            (f"{where} 0x10/0x20/P/-/-/0", 1),
            (f"{where.split('+')[0]} insn: 48 89 c7", 1),
        ]:
            with self.subTest(line):
                self.assertEqual(self.folded(f"{line}\n" * 2), {"spin": 2 * weight})

    def test_each_event_is_counted_apart(self):
        text = SCRIPT + sample(frame("touch"), MAIN, event="page-faults:u", period=3)
        self.assertEqual(self.folded(text), STACKS)
        self.assertEqual(self.folded(text, "--weight=page-faults:u"), {"main;touch": 3})
        self.assert_refused(text, "--weight=calls", command="flame",
                            saying="choose from: cpu-clock page-faults:u$")

    def test_threads(self):
        text = SCRIPT + sample(frame("spin"), MAIN, thread=43, period=1)
        self.assertEqual(self.folded(text)["main;spin"], 21)
        self.assertEqual(self.folded(text, "--thread=43"), {"main;spin": 1})

    def test_unknown_code_goes_by_its_object(self):
        text = sample(frame("[unknown]", LIBC), frame("[unknown]", "[unknown]")) + sample()
        self.assertEqual(self.folded(text), {"???;??? (libc.so.6)": 10, "???": 10})

    def test_inlined_frames_are_kept_or_count_for_their_holder(self):
        start = frame("start_impl", "inlined", 0x99)  # Its symbol has another name.
        text = sample(frame("step", "inlined"), frame("spin"), MAIN, start)
        self.assertEqual(self.folded(text), {"start_impl;main;spin;step_[i]": 10})
        self.assertEqual(self.folded(text, "--inline=no"), {"start_impl;main;spin": 10})
        self.assertEqual(self.folded(WITH_LINES), {"main;spin;step_[i]": 10, "main;spin": 10})

    def test_source_lines_of_samples_and_of_calls(self):
        for text in WITH_LINES, self.run_on(WITH_LINES, "merge").stdout:
            rows = self.document(text, "--by=line", "--inline=all",
                                 "--show=self,inclusive")["rows"]
            self.assertEqual({(row["function"], row["file"], row["line"]):
                              (row["self:cpu-clock"], row["inclusive:cpu-clock"]) for row in rows},
                             {("step", "a.h", 4): (10, 10), ("spin", "a.c", 9): (0, 10),
                              ("spin", "a.c", 8): (10, 10), ("main", "a.c", 20): (0, 20)})

    def test_an_inlined_frame_under_its_holders_name_is_no_recursion(self):
        for inner, stack in ("a.h:4", "spin"), ("a.c:9", "spin;spin"):
            text = sample(frame("spin"), f"  {inner}\n", frame("spin"), "  a.c:9\n")
            self.assertEqual(self.folded(text), {stack: 10})

    def test_threads_keep_their_last_names_also_in_a_sum(self):
        text = SCRIPT + sample(MAIN, thread=43) + sample(MAIN, thread=43, command="Web Content")
        for form in text, self.run_on(text, "merge").stdout:
            self.assertIn("thread 43 (Web Content)\n", self.annotate(form, "--by=thread").stdout)
            self.assertEqual({(row["thread"], row["thread_name"])
                              for row in self.document(form, "--by=thread")["rows"]},
                             {(42, "demo"), (43, "Web Content")})

    def test_threads_are_chosen_and_reported_by_name(self):
        text = SCRIPT + "".join(sample(MAIN, thread=n, command="<b>", period=10**6) for n in (7, 8))
        self.assertEqual(self.folded(text, "--thread=<b>"), {"main": 2 * 10**6})
        self.assertEqual(self.folded(text, "--thread=demo"), STACKS)
        self.assert_refused(text, "--thread=other", saying="there is no thread other")
        self.assertRegex(self.run_on(text, "report").stdout,
                         r"thread 7 \(&lt;b&gt;\)</th><td[^>]*>1\.000 ms<small>50\.0%")

    def test_lost_samples_are_told_of(self):
        text = SCRIPT + "demo    42 11099.095491: PERF_RECORD_LOST lost 600\n" * 2
        for form in text, self.run_on(text, "merge").stdout:
            self.assertIn("Lost: 1,200 samples\n", self.annotate(form).stdout)

    def test_headers_and_other_records_are_skipped(self):
        records = "# ========\n# cmdline : perf record\n#\nperf-exec 0 0.000000: PERF_RECORD_COMM\n"
        self.assertEqual(self.folded(f"{records}{SCRIPT}PERF_RECORD_FINISHED_ROUND\n"), STACKS)

    def test_refusals(self):
        for text, message in [
            (SCRIPT + "what is this\n", "profile:13: neither a sample"),
            (SCRIPT[:-8], "profile:11: .*cut short"),
            (SCRIPT + "demo    42 11099.095491:", "profile:13: .*cut short"),
            (sample(MAIN, period=2**63) * 2, "more than 64 bits"),
            (sample(MAIN, period=2**64), "profile:1: .*too large"),
            (sample(*[MAIN] * 10001), "profile:10002: a stack of more than 10,000 frames"),
            ("".join(sample(MAIN, event=f"e{n}") for n in range(65)), "more than 64 events"),
            (sample() * 2, "-F \\+ip"),
        ]:
            with self.subTest(message):
                self.assert_refused(text, command="flame", saying=message)


class FoldedStacks(AnnotateTest):
    def test_equal_stacks_add_up(self):
        self.assertEqual(self.folded("a;b 1\na 2\n# a comment\na;b\t4\n"), {"a;b": 5, "a": 2})

    def test_they_come_back_as_they_were(self):
        stacks = {"tmux: server;f(int, char) 2;x=1": 1, r"<[u8\x3b 4]>::f": 2**64 - 9,
                  "fib;fib;fib": 3, "a;b;a;b": 4}
        text = "".join(f"{stack} {count}\n" for stack, count in stacks.items())
        self.assertEqual(self.folded(text), stacks)

    def test_inlined_frames(self):
        text = "main;step_[i];leaf 3\nmain;step_[i] 2\nroot_[i] 1\n"
        self.assertEqual(self.folded(text), {"main;step_[i];leaf": 3, "main;step_[i]": 2,
                                             "root_[i]": 1})
        self.assertEqual(self.folded(text, "--inline=no"),
                         {"main;leaf": 3, "main": 2, "root_[i]": 1})
        self.assertEqual(self.rows(text, "--show=self,inclusive")["step [inlined]"], [2, 5])

    def test_frames_with_lines(self):
        rows = self.document("run (a.py:3);f (C:/b.py:12) 7\nf(a::b:1);g (x) 1\n", "--by=line")
        self.assertEqual([(row["file"], row["line"], row["self:samples"]) for row in rows["rows"]],
                         [("C:/b.py", 12, 7), (None, None, 1)])

    def test_a_name_may_end_in_a_number(self):
        self.assertEqual(self.folded("a;worker 1 5\na;f2 7\n"), {"a;worker 1": 5, "a;f2": 7})

    def test_samples_without_frames_count(self):
        for text in " 3\nf (a.py:1) 7\n", "f (a.py:1) 7\n 1\n 2\n", "; 3\nf (a.py:1); 7\n":
            self.assertEqual(self.folded(text), {"???": 3, "f (a.py:1)": 7})
        self.assertEqual(self.folded(" 3\n"), {"???": 3})

    def test_a_root_may_start_like_a_comment(self):
        stacks = {"#1": 2, "#run;work": 12, r"\x23;f": 1, r"\x23 odd;# inner": 4, "main": 3}
        text = "".join(f"{stack} {count}\n" for stack, count in stacks.items())
        self.assertEqual(self.folded(f"# samples: 22\n#plain\n{text}"), stacks)
        self.assertIn("# odd", self.rows(text))
        self.assertEqual(self.rows("#run 12\nevents: Ir\nfn=f\n1 5\n")["f"], [5])

    def test_recursion_counts_once(self):
        rows = self.rows("main;fib;fib 3\nmain;fib 2\nmain 1\n", "--show=self,inclusive")
        self.assertEqual((rows["fib"], rows["main"]), ([5, 5], [1, 6]))

    def test_refusals(self):
        for text, message in [
            (FOLDED + "main;sp", "profile:3: a folded stack needs .* count"),
            (FOLDED + "a;b 1,5\n", "profile:3: a folded stack needs .* count"),
            (FOLDED + "7\n", "profile:3: a folded stack needs .* count"),
            ("a;b 1e30\n", "profile:1: 1e30 is too large"),
            ("a 1.5 2\n 0 0.5\n", "profile:1: every stack ends in two counts"),
            (FOLDED + "a;b -1\n", "profile:3: a weight cannot be negative"),
            (f"a {2**63}\nb {2**63}\n", "profile:2: .*more than 64 bits"),
            ("a;" * 10001 + " 1\n", "profile:1: a stack of more than 10,000"),
            ("main 1 2\n# a comment\nmain;f 30\t0\n", "profile:1: every stack ends in two counts"),
            ("Dear reader,\nhello 1\n", "profile:1: not a profile"),
        ]:
            with self.subTest(message):
                self.assert_refused(text, command="flame", saying=message)


class Forms(AnnotateTest):
    def test_line_endings_and_compression_change_nothing(self):
        for text in SCRIPT, FOLDED:
            for form in [text.replace("\n", "\r\n"), f"\ufeff{text}", text.replace("\n", "\n\n"),
                         text.replace("\n\n", "\n"), text.rstrip(), text.replace("\t", "    "),
                         gzip.compress(text.encode())]:
                with self.subTest(form):
                    self.assertEqual(self.folded(form), STACKS)
