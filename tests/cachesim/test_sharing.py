"""False and true sharing, from threaded programs to annotate's sentences."""

import json
import re
from pathlib import Path

from harness import GRINDKIT, SOURCE, needs
from simulating import CachesimTest

TIMES = 20000
SCHEDULES = [([], ""), ([], "eager"), ([], "late"), (["--fair-sched=yes"], "yield"),
             (["--tuned-code=no"], "")]
COUNTERS = "the variable counters"


def place(file, mark):
    lines = (Path(__file__).parent / "programs" / file).read_text().splitlines()
    return f"({file}:{next(n for n, line in enumerate(lines, 1) if line.endswith(f'// {mark}'))})"


COUNT = "count " + place("sharing.c", "count")


def rows(offsets, writes=TIMES, first_thread=2):
    return [f"Thread {thread} writes bytes {offset:,}-{offset + 7:,}, in {COUNT}: "
            f"{writes:,} writes." for thread, offset in enumerate(offsets, first_thread)]


def finding(heading, writers, writes=3 * TIMES):
    return [f"{heading}: up to {writes:,} writes contend.", *writers]


ON_COUNTERS = finding(f"False sharing in {COUNTERS}", rows([0, 8, 16]))


class SharingTest(CachesimTest):
    def findings(self, file="out"):
        """The lines of each, without the advice, which is kept in self.advice."""
        paragraphs = [[line.strip() for line in text.splitlines()]
                      for text in self.execute(GRINDKIT, "annotate", file).stdout.split("\n\n")
                      if re.match("(?i)(possible )?(false|true) sharing", text)]
        self.advice = [lines.pop() for lines in paragraphs]
        return paragraphs

    def play(self, scene, schedule="", options=(), flags=("-O2", "-static")):
        program = self.compile("sharing.c", "-pthread", *flags)
        self.simulate("--explain=yes", *options, program, scene, schedule)
        return self.findings()


class Findings(SharingTest):
    def check(self, scene, *expected):
        for options, schedule in SCHEDULES:
            with self.subTest(options=options, schedule=schedule):
                self.assertEqual(self.play(scene, schedule, options), list(expected))

    def test_elements_of_a_global(self):
        self.check("global", ON_COUNTERS)
        self.assertIn("8 bytes apart. Pad and align each thread's element to 64", self.advice[0])

    def test_the_same_bytes(self):
        self.check("same", finding(f"True sharing in {COUNTERS}", rows([16] * 3)))
        self.assertIn("padding will not help", self.advice[0])

    def test_a_start_signal_or_a_gate_hides_nothing(self):
        self.check("greeted", ON_COUNTERS)
        self.check("gated", ON_COUNTERS)

    def test_workers_that_wait_for_work_are_only_suspected(self):
        [[heading, *_, caveat]] = self.play("queued", "late")
        self.assertIn(f"Possible false sharing in {COUNTERS}", heading)
        self.assertIn("If they work one after the other", caveat)

    def test_json(self):
        self.play("global")
        document = json.loads(self.execute(GRINDKIT, "annotate", "--format=json", "out").stdout)
        self.assertEqual(document["sharing"], [dict(
            kind="parts", data_kind="global", data="counters", line_size=64, writes=3 * TIMES,
            may_take_turns=False, advice=self.advice[0])])
        self.assertCountEqual(document["sharing_writers"], [dict(
            sharing=0, thread=2 + i, data_kind="global", data="counters", first_byte=8 * i,
            last_byte=8 * i + 7, writes=TIMES, source=COUNT) for i in range(3)])

    def test_a_read_modify_write_is_a_write_and_a_read_is_none(self):
        for tuned in "yes", "no":
            [[heading, *_]] = self.play("changes", options=[f"--tuned-code={tuned}"])
            self.assertIn(f"False sharing in {COUNTERS}: up to {12 * TIMES:,} writes", heading)

    def test_both_kinds_on_one_line_by_one_instruction(self):
        self.check("both", ON_COUNTERS, finding(f"True sharing in {COUNTERS}", rows([40] * 3)))

    def test_deep_in_a_block_that_is_freed(self):
        site = "heap blocks allocated in heap " + place("sharing.c", "heap")
        self.check("heap", finding(f"False sharing in {site}", rows([500032, 500048, 500064])))

    def test_on_the_stack(self):
        self.check("stack", finding("False sharing in the stack of thread 1", rows([0, 8, 16])))

    def test_blocks_that_their_threads_free(self):
        site = "heap blocks allocated in with_neighbours " + place("sharing.c", "blocks")
        writers = [row.replace(", in", f" of {site}, in") for row in rows([0, 0])]
        self.check("blocks", finding(f"False sharing between {site}", writers, 2 * TIMES))
        self.assertIn("aligned_alloc(64", self.advice[0])

    def test_blocks_that_their_threads_free_and_allocate_again(self):
        for schedule in "eager", "late", "yield":
            [[heading, *_]] = self.play("renewed", schedule)
            self.assertRegex(heading, "between heap blocks allocated in renew_and_count.* 160,000")

    def test_threads_of_threads(self):
        for schedule in "eager", "late":
            [[heading, *writers]] = self.play("nested", schedule)
            self.assertEqual(heading, ON_COUNTERS[0])
            self.assertCountEqual([row.split(" writes ")[1] for row in writers],
                                  [row.split(" writes ")[1] for row in ON_COUNTERS[1:]])

    def test_locks_of_their_own(self):
        [[heading, *writers]] = self.play("locks", flags=["-O2"])
        self.assertIn("False sharing in the variable mutexes", heading)
        self.assertIn("in pthread_mutex_lock:", "".join(writers))
        self.assertRegex(self.advice[0], "4[08] bytes apart")  # A mutex, on x86-64 or arm64.

    def test_turns_along_an_array(self):
        [[heading, *_]] = self.play("turns")
        self.assertIn("False sharing in the variable values: up to 9,003 writes", heading)
        self.assertIn("contiguous range", self.advice[0])

    def test_lines_are_those_of_d1(self):
        [[heading, *_]] = self.play("apart", options=["--D1=32768,8,128"])
        self.assertIn(f"False sharing in {COUNTERS}: up to 40,000", heading)
        self.assertIn("alignas(128)", self.advice[0])

    def test_std_thread_and_atomics(self):
        file = "sharing_threads.cpp"
        program = self.compile(file, "-O2", "-pthread")
        self.simulate("--explain=yes", program)
        totals, produced, consumed = (f"operator() [inlined] {place(file, mark)}"
                                      for mark in ("totals", "produced", "consumed"))
        self.assertEqual(self.findings(), [finding(
            f"False sharing in heap blocks allocated in {totals}",
            [f"Thread 3 writes bytes 0-7, in {produced}: 20,000 writes.",
             f"Thread 4 writes bytes 8-15, in {consumed}: 20,000 writes."], 40000)])
        self.simulate("--explain=yes", program, "in sequence")
        self.assertEqual(self.findings(), [])

    def test_std_thread_without_debug_information(self):
        program = self.compile("sharing_threads.cpp", "-O2", "-pthread", "-g0")
        self.simulate("--explain=yes", program)
        [[heading, *_]] = self.findings()
        self.assertRegex(heading, "^False sharing in heap blocks .* 40,000 writes")

    def test_openmp_without_the_signals_of_its_library(self):
        program = self.compile("sharing_openmp.c", "-O1", "-fopenmp")
        self.simulate("--explain=yes", program, env={"OMP_WAIT_POLICY": "passive"})
        [[heading, *writers]] = self.findings()
        self.assertIn("False sharing in the variable sums: up to 30,000 writes", heading)
        self.assertIn(place("sharing_openmp.c", "sum"), writers[2])
        self.simulate("--explain=yes", program, "turns", env={"OMP_WAIT_POLICY": "passive"})
        self.assertEqual(self.findings(), [])


class NoFalseAlarms(SharingTest):
    def test_scenes_without_contention(self):
        for scene in ("apart", "slices", "in_sequence", "relay", "handed_on", "mapped_again",
                      "messages", "many_results"):
            with self.subTest(scene):
                self.assertEqual(self.play(scene), [])

    def test_threads_that_hand_over_or_wait_at_barriers(self):
        for scene, schedule in [("posted", ""), ("posted", "eager"), ("signalled", ""),
                                ("phases", ""), ("phases", "late")]:
            for flags in ["-O0"], ["-O2", "-static"]:
                with self.subTest(scene, schedule=schedule, flags=flags):
                    self.assertEqual(self.play(scene, schedule, flags=flags), [])

    @needs("musl-gcc")
    def test_a_condition_that_sleeps_as_a_mutex_does(self):
        program = self.compile("sharing.c", "-O2", "-static", "-idirafter", "/usr/include",
                               compiler="musl-gcc")
        self.simulate("--explain=yes", program, "signalled")
        self.assertEqual(self.findings(), [])

    def test_stacks_arenas_and_the_books_of_libc(self):
        for scene in "own_data", "libc":
            for flags in ["-O0"], ["-O2", "-static"]:
                with self.subTest(scene, flags=flags):
                    self.assertEqual(self.play(scene, "eager", flags=flags), [])

    def test_joins_that_have_no_symbol(self):
        self.assertEqual(self.play("in_sequence", flags=["-O2", "-static", "-s"]), [])


class Examples(SharingTest):
    def check(self, example, heading):
        for flags, expected in ([], [heading]), (["-DFIXED"], []):
            source = SOURCE / "examples/explain" / example
            self.simulate("--explain=yes", self.compile(source, "-O1", "-pthread", *flags))
            self.assertEqual([lines[0].split(":")[0] for lines in self.findings()], expected)

    def test_false_sharing(self):
        self.check("false_sharing.c", f"False sharing in {COUNTERS}")

    def test_true_sharing(self):
        self.check("true_sharing.c", "True sharing in the variable total")


class PartsOfARun(SharingTest):
    def test_regions(self):
        self.assertEqual(self.play("global", options=["--toggle-collect=count"]), [ON_COUNTERS])
        self.assertEqual(self.play("global", options=["--leave-out=count"]), [])

    def test_dumps_and_their_sum(self):
        last = finding(f"False sharing in {COUNTERS}", rows([0, 8, 16], first_thread=8))
        self.assertEqual(self.play("parts"), [last])
        self.assertEqual(self.findings("out.1"), [ON_COUNTERS])
        self.assertEqual(self.findings("out.2"), [])
        self.execute(GRINDKIT, "merge", "-o", "sum", "out.1", "out.2", "out.1")
        self.assertEqual(self.findings("sum"), [finding(
            f"False sharing in {COUNTERS}", rows([0, 8, 16], 2 * TIMES), 6 * TIMES)])

    def test_a_forked_child_has_only_its_own_threads(self):
        [parent] = self.play("forked")
        self.assertIn(f"Possible false sharing in {COUNTERS}: up to 80,000", parent[0])
        [child] = self.folder.glob("out.*")
        self.assertEqual(self.findings(child), [finding(
            f"True sharing in {COUNTERS}", rows([128] * 3, first_thread=6))])
