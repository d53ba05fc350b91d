"""Dumps cut a run into parts that add up; a checkpoint outlives SIGKILL."""

import re
import signal

from profiler_case import (
    STOCK_READERS,
    RegionScenarios,
    Scenarios,
    for_each_profiler,
    needs_root,
    work,
    work_in,
)
from profiles import split_profiles

EACH_SECOND = "--dump-interval=1"


@for_each_profiler
class Dumps(RegionScenarios):
    def parts(self):
        """The trigger and the work of each part, in order."""
        paths = [*sorted(self.folder.glob("out.*")), self.folder / "out"]
        triggers = [re.search(r"desc: Trigger: (.*)", path.read_text())[1] for path in paths]
        return list(zip(triggers, map(self.work_in_file, paths)))

    def test_requests(self):
        self.act("1 dump 20 zero 300 dump-as 'two\nlines' dump-as-wild 4000")
        expected = [
            ("Client Request", work(1)),
            ("Client Request: two lines", work(300)),
            ("Client Request: ", 0),
            ("Program termination", work(4000)),
        ]
        self.assertEqual(self.parts(), expected)
        self.execute(STOCK_READERS[self.tool], "out.1")

    def test_around_a_function(self):
        self.act("1 alpha 20 alpha 300 end end 4000", "--dump-before=alpha", "--dump-after=alpha")
        expected = [
            ("--dump-before=alpha", work(1)),
            ("--dump-after=alpha", work(20, 300)),
            ("Program termination", work(4000)),
        ]
        self.assertEqual(self.parts(), expected)

    def test_zero_before(self):
        self.act("1 alpha 20 end 300", "--zero-before=alpha")
        self.assertEqual(self.work_in_files("out*"), [work(20, 300)])

    def test_dump_of_an_earlier_run_is_replaced(self):
        self.act("1 dump")
        self.act("20 dump")
        self.assertEqual(self.work_in_files("out.*"), [work(20)])

    def test_child_numbers_its_own_dumps(self):
        self.act("1 dump 20 fork 300 dump 4000")
        self.assertEqual(self.work_in_files("out*"), [work(1), work(20), work(300), work(4000)])
        self.assertEqual(self.work_in_files("out.*.1"), [work(300)])

    def test_stream_gets_the_parts_in_turn(self):
        text = self.act("1 dump 20", out="/dev/stdout").stdout
        self.assertEqual([work_in(part) for part in split_profiles(text)], [work(1), work(20)])


@for_each_profiler
class Checkpoints(Scenarios):
    def test_program_that_is_killed_while_it_waits(self):
        self.act("10 system 'until test -e out.checkpoint; do sleep 0.1; done; kill -KILL $PPID'",
                 "--dump-interval=3600", status=-signal.SIGKILL)
        self.assertEqual(self.work_in_file("out.checkpoint"), work(10))
        self.assertIn("Checkpoint", (self.folder / "out.checkpoint").read_text())
        self.execute(STOCK_READERS[self.tool], "out.checkpoint")
        self.assert_no_reader_accepts(self.folder / "out")

    def test_busy_program_gets_one_after_another(self):
        steps = "10 spin-until-new out.checkpoint 200 spin-until-new out.checkpoint kill"
        self.act(steps, EACH_SECOND, status=-signal.SIGKILL)
        self.assertEqual(self.work_in_file("out.checkpoint"), work(10, 200))

    def test_normal_end_leaves_only_the_profile(self):
        self.act("10 system true 200 fork 3000 system true end", EACH_SECOND)
        self.assertEqual(list(self.folder.glob("*checkpoint*")), [])
        self.assertEqual(self.work_in_files("out*"), [0, 0, work(10, 200), work(3000)])

    @needs_root
    def test_program_that_drops_privileges_checkpoints_to_tmpdir(self):
        spare = self.folder / "spare"
        spare.mkdir()
        spare.chmod(0o1777)
        self.folder.chmod(0o755)
        steps = "10 spin-until-new out.checkpoint drop-privileges 200"
        steps += " spin-until-new spare/out.checkpoint kill"
        self.act(steps, EACH_SECOND, "--vgdb=no", env={"TMPDIR": spare}, status=-signal.SIGKILL)
        self.assertEqual(self.work_in_file(spare / "out.checkpoint"), work(10, 200))
        self.assertEqual((self.folder / "out.checkpoint").read_text(), "")
