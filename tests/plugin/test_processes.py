"""Through fork and exec, each instruction of a run is in exactly one file."""

import re

from profiler_case import Scenarios, actor, for_each_profiler, work
from profiles import read_profile

TRACED = "--trace-children=yes"


@for_each_profiler
class Processes(Scenarios):
    def names(self):
        return sorted(re.sub(r"\d{2,}", "PID", path.name) for path in self.folder.iterdir())

    def test_fork_with_the_default_name(self):
        self.act("10 fork 200 end 3000", out=None)
        self.assertEqual(self.names(), [f"{self.tool}.out.PID"] * 2)
        self.assertEqual(self.work_in_files("*"), [work(200), work(10, 3000)])

    def test_fork_with_pid_in_the_name(self):
        self.act("10 fork 200 end 3000", out="%p-100%%p-%p")
        self.assertEqual(self.names(), ["PID-PID%p-PID"] * 2)
        self.assertEqual(self.work_in_files("*"), [work(200), work(10, 3000)])

    def test_fork_without_pid_in_the_name(self):
        self.act("10 fork 200 fork 40000 end end 3000", out="out%%p")
        self.assertEqual(self.names(), ["out%p", "out%p.PID", "out%p.PID"])
        self.assertEqual(self.work_in_file("out%p"), work(10, 3000))
        self.assertEqual(self.work_in_files("out%p.*"), [work(200), work(40000)])

    def test_child_counts_nothing_of_other_threads(self):
        self.act("thread 10 fork 200 end")
        self.assertEqual(self.work_in_files("*"), [work(10), work(200)])

    def test_every_instruction_around_a_fork(self):
        program = self.compile("bare_fork.S", "-nostdlib", "-static")
        self.run_tool(self.tool, f"--{self.tool}-out-file=out", program)
        totals = [read_profile(path).totals["Ir"] for path in sorted(self.folder.glob("out*"))]
        self.assertEqual(totals, [13, 7])

    def test_untraced_exec(self):
        for call in "exec", "exec-by-descriptor":
            with self.subTest(call):
                self.act(f"10 thread 200 {call} 3000 exit 7", status=7)
                self.assertEqual(self.work_in_files("*"), [work(10, 200)])

    def test_traced_exec(self):
        self.act("10 exec 200 exec-by-descriptor 3000 exit 7", TRACED, status=7)
        self.assertEqual(self.names(), ["out", "out.PID", "out.PID.1"])
        in_order = [self.work_in_file(path) for path in sorted(self.folder.iterdir())]
        self.assertEqual(in_order, [work(10), work(200), work(3000)])

    def test_traced_exec_with_pid_in_the_name(self):
        self.act("10 exec 200", TRACED, out="out.%p")
        self.assertEqual(self.names(), ["out.PID", "out.PID.1"])
        self.assertEqual(self.work_in_files("*"), [work(10), work(200)])

    def test_name_is_settled_by_the_first_process(self):
        start = self.folder / "100%p"
        start.mkdir()
        steps = "10 chdir .. unset LABEL fork 200 end exec 3000"
        self.act(steps, TRACED, out="%q{LABEL}", env={"LABEL": "a%p"}, cwd=start)
        self.assertEqual(self.work_in_files("100%p/a%p*"), [work(10), work(200), work(3000)])

    def test_failing_exec(self):
        for flags in (), (TRACED,):
            with self.subTest(flags):
                self.act("10 failing-exec 200 failing-exec 3000", *flags)
                self.assertEqual(self.work_in_files("*"), [work(10, 200, 3000)])

    def test_untraced_spawning_doubles_nothing(self):
        self.act(f"10 vfork 1 end spawn 2 end system '{actor()} 3' 200")
        self.assertEqual(self.work_in_files("*"), [0, 0, 0, work(10, 200)])

    def test_all_files_add_up(self):
        steps = f"1 vfork 20 end spawn 300 fork 4000 exec 50000 end end system '{actor()} 6' exec 7"
        self.act(steps, TRACED)
        expected = sorted(work(rounds) for rounds in (1, 20, 300, 4000, 50000, 6, 7))
        self.assertEqual([count for count in self.work_in_files("*") if count], expected)
