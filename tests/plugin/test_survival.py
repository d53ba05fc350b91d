"""Whatever the program does to itself, its whole profile is left."""

import re
import signal
import stat

from profiler_case import Scenarios, for_each_profiler, needs_root, work
from profiles import read_profile


@for_each_profiler
class Survival(Scenarios):
    def test_exit_status_is_the_programs(self):
        self.act("10 exit 7", status=7)
        self.assertEqual(self.work_in_file(), work(10))

    def test_change_of_folder(self):
        (self.folder / "elsewhere").mkdir()
        self.act("10 chdir elsewhere 200 fork 3000 end")
        self.assertEqual(self.work_in_file(), work(10, 200))
        self.assertEqual(self.work_in_files("out.*"), [work(3000)])
        self.assertEqual(list((self.folder / "elsewhere").iterdir()), [])

    def test_every_descriptor_closed(self):
        self.act("10 close-all 200 fork close-all 3000 end")
        self.assertEqual(self.work_in_file(), work(10, 200))
        self.assertEqual(self.work_in_files("out.*"), [work(3000)])

    def test_daemon(self):
        self.act("10 detach close-all 200")
        self.assertEqual(self.work_in_file(), work(10))
        self.assertEqual(self.work_in_files("out.*"), [work(200)])

    @needs_root
    def test_daemon_that_drops_privileges(self):
        self.act("10 detach 200 close-all drop-privileges 3000")
        self.assertEqual(self.work_in_files("out*"), [work(10), work(200, 3000)])

    def test_fatal_signal(self):
        for number in signal.SIGTERM, signal.SIGABRT:
            with self.subTest(number):
                self.act(f"10 thread 200 raise {number:d} 3000", status=-number)
                self.assertEqual(self.work_in_file(), work(10, 200))

    def test_fatal_fault_counts_the_instructions_before_it(self):
        for flags in (), ("--px-default=sp-at-mem-access", "--px-file-backed=sp-at-mem-access"):
            with self.subTest(flags):
                self.act("10 fault", *flags, status=-signal.SIGSEGV)
                self.assertEqual(self.work_in_file(), work(10))
                self.assertEqual(read_profile(self.folder / "out").functions["fault"]["Ir"], 3)

    def check_fallback(self, steps):
        spare = self.folder / "spare"
        spare.mkdir()
        spare.chmod(0o1777)
        self.folder.chmod(0o755)
        log = self.act(steps, "--vgdb=no", env={"TMPDIR": spare}).stderr

        (private,) = spare.iterdir()
        self.assertRegex(log, rf"Cannot create {re.escape(str(self.folder))}/out\.\d+: Permission")
        self.assertIn(f"The profile goes to {private}", log)
        self.assertEqual(stat.S_IMODE(private.stat().st_mode), 0o600)
        self.assertEqual(self.work_in_file(private), work(200))
        self.assertEqual(self.work_in_files("out*"), [work(10)])

    def test_child_that_may_not_create_its_file_uses_tmpdir(self):
        if self.folder.stat().st_uid == 0:
            self.check_fallback("10 drop-privileges fork 200 end")
        else:
            self.check_fallback("10 chmod 555 fork 200 end chmod 755")

    def test_child_with_nowhere_to_write_runs_and_then_fails(self):
        (self.folder / "results").mkdir()
        (self.folder / "spare").mkdir()
        steps = "system 'mv results moved; rmdir spare' fork say ran end"
        result = self.act(steps, "--vgdb=no", out="results/out", env={"TMPDIR": "spare"})
        self.assertEqual(result.stdout, "ran\nchild ended with wait status 256\n")
        self.assertRegex(result.stderr, r"cannot open spare/out\.\d+: No such file")
        self.assertNotIn("goes to", result.stderr)
