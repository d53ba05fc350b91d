"""What the kernel writes through an io_uring is defined, and nothing else is."""

from checking import CheckingTest, Report
from harness import needs

POLLED_SUBMISSIONS, WIDE_ENTRIES = 1 << 1, 1 << 10 | 1 << 11
UNAVAILABLE = 77
EXPECTED = """read 3, recv 5, readv 4, readv 2, failed 0, fixed 7, statx 256, recvmsg 9, control 32,
accept 2, waiting 0, polled 3, waiting 0, polled 2, sum 0, provided 11, spare 0, multishot 12,
multishot 13""".replace("\n", " ").split(", ")


@needs("liburing.so")
class IoUring(CheckingTest):
    def assert_exact(self, setup, *options):
        program = self.compile("rings.c", "-w", "-luring", "-Wl,-z,now")
        run = self.check("-q", "--xml=yes", "--xml-file=report.xml", *options, program, setup,
                         status=None)
        if run.returncode == UNAVAILABLE:
            self.skipTest("the kernel refuses io_uring")
        self.assertEqual((run.returncode, run.stdout.splitlines()), (0, EXPECTED), run.stderr)
        self.assertEqual(Report((self.folder / "report.xml").read_bytes()).places(),
                         [("UninitCondition", "use_unwritten")])

    def test_on_the_engine(self):
        self.assert_exact(0)

    def test_on_the_portable_path(self):
        self.assert_exact(0, "--tuned-code=no", "--track-origins=yes")

    def test_when_a_thread_of_the_kernel_takes_the_submissions(self):
        self.assert_exact(POLLED_SUBMISSIONS)

    def test_with_wide_entries(self):
        self.assert_exact(WIDE_ENTRIES)
