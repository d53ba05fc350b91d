"""Only what runs inside a measured region is counted."""

from profiler_case import RegionScenarios, for_each_profiler, work
from profiles import read_profile

ALPHA = "--toggle-collect=alpha"


@for_each_profiler
class Regions(RegionScenarios):
    def check(self, steps, *flags, counts):
        self.act(steps, *flags)
        self.assertEqual(self.work_in_file(), work(*counts))

    def test_requests_of_both_stock_tools(self):
        self.check("1 start 20 start stop 300 stop", "--instr-at-start=no", counts=[20])
        steps = "1 callgrind-start 20 callgrind-stop 300 callgrind-start 4000"
        self.check(steps, "--instr-atstart=no", counts=[20, 4000])
        self.check("1 stop 20 start 300", counts=[1, 300])

    def test_region_that_never_starts_leaves_an_empty_profile(self):
        self.act("1", "--instr-at-start=no")
        self.assertEqual(+read_profile(self.folder / "out").totals, {})

    def test_instrumentation_covers_every_thread(self):
        self.check("waiter 20 1 start release stop", "--instr-at-start=no", counts=[20])

    def test_toggle_request(self):
        self.check("1 toggle 20 toggle 300", counts=[1, 300])
        self.check("1 toggle 20 toggle 300", "--collect-atstart=no", counts=[20])

    def test_both_switches_must_be_on(self):
        steps = "alpha 1 start 20 end 300 alpha 4000 stop 50000 end"
        self.check(steps, ALPHA, "--instr-at-start=no", counts=[20, 4000])

    def test_function_is_counted_to_the_instruction(self):
        self.act("1 leap 20 300 leap 4000", "--toggle-collect=leaps_to_work")
        self.assertEqual(read_profile(self.folder / "out").totals["Ir"], work(20, 4000) + 4)

    def test_loop_back_to_the_entry_does_not_toggle(self):
        self.act("10 200", "--toggle-collect=work")
        self.assertEqual(read_profile(self.folder / "out").totals["Ir"], work(10, 200))

    def test_recursion_does_not_toggle(self):
        self.check("1 alpha 20 alpha 300 end 4000 end 50000", ALPHA, counts=[20, 300, 4000])

    def test_wildcards(self):
        steps = "1 alpha 20 alpine 300 end end alpine 4000 end beta 50000 end"
        self.check(steps, "--toggle-collect=al?*", counts=[20, 300, 4000])

    def test_parameters_may_be_left_out(self):
        for name in "space::beta", "space::beta(int)":
            self.check("1 beta 20 end", f"--toggle-collect={name}", counts=[20])

    def test_second_pattern_cuts_a_hole(self):
        steps = "1 alpha 20 alpine 300 end 4000 end"
        self.check(steps, ALPHA, "--toggle-collect=alpine", counts=[20, 4000])
        self.check(steps, ALPHA, "--collect-atstart=yes", counts=[1])

    def test_exception_and_longjmp_end_the_region(self):
        self.check("try alpha 1 try 20 throw 300 throw 4000", ALPHA, counts=[1, 20, 300])
        self.check("setjmp alpha 1 longjmp 20 alpha 300 end", ALPHA, counts=[1, 300])
        self.check("setjmp signal alpha 1 longjmp 20", ALPHA, counts=[1])

    def test_higher_stack_does_not_end_the_region(self):
        self.check("alpha signal 1 20 end 300 end 4000", ALPHA, counts=[1, 20, 300])
        self.check("thread alpha coroutine 1 20 end 300 end 4000 end", ALPHA, counts=[1, 20, 300])

    def test_fault_counts_only_inside(self):
        self.act("fault alpha fault end fault", ALPHA)
        self.assertEqual(read_profile(self.folder / "out").functions["fault"]["Ir"], 3)

    def test_threads_that_the_region_starts_are_counted(self):
        steps = "thread 1 end alpha thread 20 alpha 300 end thread 4000 end end end thread 5 end"
        self.check(steps, ALPHA, counts=[20, 300, 4000])
        self.check("alpha waiter 20 end 1 release", ALPHA, counts=[20])
        self.check("toggle thread 20 end toggle thread 1 end", "--collect-atstart=no", counts=[20])

    def test_other_threads_are_not(self):
        self.check("waiter 1 alpha 20 release 300 end", ALPHA, counts=[20, 300])

    def test_forked_child_stays_in_the_region(self):
        self.act("alpha 1 fork 20 end 300", ALPHA)
        self.assertEqual(self.work_in_files("out*"), [work(1), work(20)])

    def test_pattern_that_matches_nothing_is_named(self):
        log = self.act("alpha end", ALPHA, "--toggle-collect=gamma").stderr
        self.assertIn("no function that ran matches --toggle-collect=gamma", log)
        self.assertNotIn("matches --toggle-collect=alpha", log)

    def test_empty_pattern_is_refused(self):
        self.assertIn("name of a function", self.act("1", "--toggle-collect=", status=1).stderr)
