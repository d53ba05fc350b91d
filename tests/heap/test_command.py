"""grindkit heap as a command, and top on a heap."""

import json
import os
import re
import signal
import subprocess
from pathlib import Path

from harness import GRINDKIT, TIMEOUT_SECONDS
import heaps  # noqa: F401

from annotating import rows_of  # heaps puts these two on the path.
from watching import WatchingTest, until


class ServerTest(WatchingTest):
    def setUp(self):
        super().setUp()
        self.compile("server.c")

    def serve(self, *options, command="heap"):
        server = self.spawn(GRINDKIT, command, *options, "./server", stderr=subprocess.PIPE)
        server.stdout.readline()
        return server

    def ask(self, server, letters):
        for letter in letters:
            server.stdin.write(letter)
            server.stdin.flush()
            server.stdout.readline()

    def run_heap(self, *options, letters="", status=7, **more):
        return self.execute(GRINDKIT, "heap", *options, "./server", input=letters, status=status,
                            **more)


class Command(ServerTest):
    def test_owners_streams_status_and_children(self):
        result = self.run_heap(letters="ggf")
        self.assertEqual(result.stdout, "\n" * 4)
        owners = [(label.split()[-1], figures) for label, figures in rows_of(result.stderr).items()]
        self.assertEqual(owners, [("TOTALS", [52000, 12]), ("enqueue", [50000, 10]),
                                  ("remember", [2000, 2])])
        files = {json.loads(path.read_text())["forked"]: path.name
                 for path in self.folder.glob("heap.out.*")}
        self.assertIn(f"Heap profile: {files[False]} ", result.stderr)
        self.execute(GRINDKIT, "merge", "-o", "sum", *files.values())
        total = self.execute(GRINDKIT, "annotate", "--show=allocations", "sum").stdout
        self.assertEqual(rows_of(total)["remember (server.c)"], [3])

    def test_where_things_go(self):
        result = self.run_heap("--heap-out-file=a%%%q{NAME}", "--log-file=log.%p",
                               "--alloc-fn=enqueue", env={"NAME": "b"})
        self.assertEqual(result.stderr, "")
        log, = self.folder.glob("log.*")
        self.assertRegex(log.read_text(), r"(?s)50,000 .* in main\n.*Heap profile: a%b ")
        self.assertEqual(self.run_heap("-q", "--heap-out-file=quiet").stderr, "")
        self.assertTrue((self.folder / "quiet").exists())
        self.assertIn("Heap profile: other ",
                      self.run_heap(env={"VALGRIND_OPTS": "--heap-out-file=other"}).stderr)

    def test_the_table_is_that_of_the_last_program(self):
        for name in "out", "out.%p":
            result = self.execute(GRINDKIT, "heap", "--trace-children=yes",
                                  f"--heap-out-file={name}", "env", "./server", input="", status=7)
            self.assertEqual(rows_of(result.stderr)["PROGRAM TOTALS"], [50000, 10])

    def test_a_run_that_never_began_shows_no_older_profile(self):
        self.run_heap("--heap-out-file=out")
        self.assertNotIn("peak", self.run_heap("--heap-out-file=out", "--bad", status=1).stderr)
        self.execute(GRINDKIT, "heap", "./missing", status=127)
        self.assertIn("usage: grindkit heap", self.execute(GRINDKIT, "heap", status=2).stderr)

    def test_signals(self):
        self.assertIn(" in enqueue", self.run_heap(letters="k", status=-signal.SIGABRT).stderr)
        for number, status in (signal.SIGUSR1, 110), (signal.SIGTERM, -signal.SIGTERM):
            server = self.serve()
            server.send_signal(number)
            self.assertEqual(server.wait(TIMEOUT_SECONDS), status)
            self.assertIn(" in enqueue", server.stderr.read())

    def test_each_signal_arrives_once(self):
        program = self.compile("signal_counter.c")
        for arguments in [], ["leaves the group"]:
            run = self.spawn(GRINDKIT, "heap", program, *arguments, start_new_session=True,
                             stderr=subprocess.PIPE)
            run.stdout.readline()
            children = Path(f"/proc/{run.pid}/task/{run.pid}/children")
            until(lambda: len(children.read_text().split()) == 2)
            for send in os.killpg, os.kill, os.kill, os.killpg, os.killpg:
                send(run.pid, signal.SIGRTMIN)
            run.send_signal(signal.SIGRTMIN + 1)
            self.assertEqual(run.stdout.readline(), "5\n")

    def test_an_interrupt_from_the_terminal(self):
        keyboard, terminal = os.openpty()
        self.addCleanup(os.close, keyboard)
        server = self.spawn("env", "--default-signal=INT", "setsid", "--ctty",
                            GRINDKIT, "heap", "./server", stdin=terminal,
                            stderr=subprocess.PIPE)
        os.close(terminal)
        server.stdout.readline()
        os.write(keyboard, b"\x03")
        self.assertEqual(server.wait(TIMEOUT_SECONDS), -signal.SIGINT)
        self.assertIn(" in enqueue", server.stderr.read())

    def test_nothing_outlives_it_or_holds_its_output(self):
        server = self.serve()
        self.ask(server, "c")
        self.assertEqual(server.stdout.read(), "")
        self.assertIsNone(server.poll())
        pid = int(re.match(r"==(\d+)==", server.stderr.readline())[1])
        server.kill()
        self.assertNotIn("peak", server.stderr.read())
        until(lambda: not os.path.exists(Path(f"/proc/{pid}/exe")))


class Top(ServerTest):
    def live(self, server, *options):
        answer = json.loads(self.top("--once", "--format=json", *options, server.pid).stdout)
        return {row.pop("function"): list(row.values()) for row in answer["functions"]}

    def test_the_live_heap_by_owner(self):
        for command in "heap", "memcheck-lite":
            server = self.serve(command=command)
            self.ask(server, "ggs")
            self.assertEqual(self.live(server),
                             {"enqueue": [45000] * 2, "remember": [2000] * 2, "main": [0, 47000]})
            self.ask(server, "s" * 9)
            self.assertEqual(self.live(server, "--show=peak")["enqueue"], [50000])

    def test_what_grew_comes_first(self):
        server = self.serve()
        top = self.spawn(GRINDKIT, "top", "--interval=0.1", server.pid)
        lines = iter(top.stdout.readline, "")
        next(line for line in lines if "enqueue" in line)
        self.ask(server, "g")
        next(line for line in lines if line.startswith("self:live: 51,000, +1,000 in the last "))
        self.assertRegex([next(lines) for _ in range(3)][2], r"^\+1,000 +1,000 .* remember$")
        self.ask(server, "s")
        next(line for line in lines if line.startswith("self:live: 46,000, -5,000 in the last "))
        self.assertRegex([next(lines) for _ in range(3)][2], r"^-5,000 +45,000 .* enqueue$")

    def test_diff_of_two_dumps(self):
        server = self.serve()
        self.ask(server, "sss")
        self.top("--dump", "-o", "before", server.pid)
        self.ask(server, "gg")
        self.top("--dump", "-o", "after", server.pid)
        output = self.execute(GRINDKIT, "diff", "before", "after").stdout
        self.assertRegex(output, r"self:live 35,000\n.*self:live 37,000\n")
        self.assertRegex(output, r"TOTALS\n\n *\+2,000 .* remember ")
