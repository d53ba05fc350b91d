"""The measures of work: instructions, cache misses and calls."""

import json
import shutil

from gating import BASELINE, FAIL, INCONCLUSIVE, PASS, GateTest, figure, shell

RENDER = """
    #include <locale.h>
    volatile int total;
    void lookup(int key) { total += key; }
    void render(void) { for (int i = 0; i < LOOKUPS; i++) lookup(i); }
    int main(void) {
        setlocale(LC_ALL, "");
        for (int i = 0; i < 50000; i++) total++;
        render();
        puts(getenv("ABSENT") ? "set" : "unset");
    }
"""


class Work(GateTest):
    def test_folder_and_environment_do_not_count(self):
        crowded = {f"VARIABLE_{number}": "x" * number for number in range(100)}
        far = self.folder / ("far" * 40)
        far.mkdir()
        for flags in [], ["-static"]:
            self.build(RENDER, "-DLOOKUPS=100", *flags)
            self.record("--measure=instructions,cache,calls")
            shutil.copy(self.folder / "demo", far)
            report = self.check(PASS, f"--baseline=../{BASELINE}", cwd=far, env=crowded)
            row = figure(report, "instructions")
            self.assertLess(row["baseline"], 500000)
            self.assertAlmostEqual(row["now"], row["baseline"], delta=row["baseline"] / 200)

    def test_more_work_names_the_function_and_the_edge(self):
        self.build(RENDER, "-DLOOKUPS=100")
        self.record("--measure=instructions,calls")
        self.build(RENDER, "-DLOOKUPS=10000")
        report = self.check(FAIL)
        self.assertEqual({cause["name"] for cause in figure(report, "instructions")["causes"]},
                         {"lookup", "render"})
        line = self.line_of("LOOKUPS")
        self.assertIn(f"render -> lookup went from 100 to 10,000 (demo.c:{line})", report["text"])

    def test_one_edge_among_many_calls(self):
        text = "void a(void) {}\nvoid b(void) {}\n" \
               "int main(void) { for (int i = 0; i < 100000; i++) { a(); if (i < N) b(); } }"
        self.build(text, "-DN=10")
        self.record("--measure=calls")
        self.build(text, "-DN=500")
        report = self.check(FAIL)
        self.assertEqual(figure(report, "calls")["trend"], "same")
        self.assertEqual(figure(report, "calls", of="main -> b")["now"], 500)

    def test_constructors_threads_and_children_count(self):
        text = """
            #include <pthread.h>
            void *spin(void *unused) { for (int i = 0; i < N; i++) sink = 0; return 0; }
            __attribute__((constructor)) void early(void) { spin(0); }
            int main(void) {
                pthread_t thread;
                pthread_create(&thread, 0, spin, 0);
                pthread_join(thread, 0);
                if (fork()) wait(0); else spin(0);
            }
        """
        self.build(text, "-DN=1000")
        self.record("--measure=instructions")
        self.build(text, "-DN=101000")
        (cause,) = figure(self.check(FAIL), "instructions")["causes"]
        self.assertEqual(cause["now"] - cause["baseline"], 3 * 4 * 100000)

    def test_a_worse_order_of_accesses(self):
        text = "int m[512][512];\nint main(void) { for (int i = 0; i < 512; i++)\n" \
               "for (int j = 0; j < 512; j++) CELL++; }"
        self.build(text, "-DCELL=m[i][j]")
        self.record("--measure=cache,instructions")
        self.build(text, "-DCELL=m[j][i]")
        report = self.check(FAIL)
        self.assertEqual([row["figure"] for row in report["figures"] if row["trend"] == "worse"],
                         ["d1_misses"])

    def test_each_measure_gets_the_same_input(self):
        self.build("void step(void) {}\nint main(void) { while (getchar() != EOF) step(); }")
        self.record("--measure=memory,calls", input="x" * 200000)
        self.assertEqual(self.entry()["shares"]["calls"]["main -> step"], 200000)

    def test_a_child_that_is_killed_half_way(self):
        self.build_main("if (fork()) wait(0); else raise(SIGKILL);")
        for measure in "instructions", "calls":
            self.assertIn("killed", self.record(f"--measure={measure}", status=INCONCLUSIVE).stdout)

    def test_counts_from_another_platform(self):
        self.build_main("")
        self.record("--measure=instructions")
        self.check(INCONCLUSIVE, "--tool-option=--cachesim:toggle-collect=main")
        baseline = json.loads((self.folder / BASELINE).read_text())
        baseline["entries"]["demo"]["platform"] = "x86-64 without AVX2, glibc 2.17"
        baseline["entries"]["demo"]["programs"]["demo"]["instructions"] = 1
        self.write(BASELINE, json.dumps(baseline))
        self.assertIn("not comparable", self.check(INCONCLUSIVE)["summary"])


class Regions(GateTest):
    def setUp(self):
        super().setUp()
        self.build("""
            void step(void) {}
            #define REPEAT(variable) for (int i = atoi(getenv(variable)); i--;) step()
            void setup(void) { REPEAT("SETUP"); }
            void bench(void) { setup(); REPEAT("BENCH"); }
            int main(int argc, char **argv) { REPEAT("MAIN"); if (argc == 1) bench(); }
        """)
        self.rounds = {"SETUP": 1000, "BENCH": 2000, "MAIN": 4000}

    def options(self, *settings):
        return ["--measure=instructions,calls",
                *(f"--tool-option=--{tool}:{setting}"
                  for setting in settings for tool in ("cachesim", "callcount"))]

    def test_the_region_is_what_is_counted(self):
        crowded = {f"VARIABLE_{number}": "x" for number in range(300)}
        for settings, steps in [
            (["toggle-collect=bench"], 3000),
            (["toggle-collect=bench", "toggle-collect=setup"], 2000),
            (["toggle-collect=bench", "collect-atstart=yes"], 4000),
        ]:
            with self.subTest(settings):
                self.record(*self.options(*settings), env=self.rounds)
                shares = self.entry()["shares"]
                # The function has five instructions on x86-64, and two on arm64.
                self.assertIn(shares["instructions"]["step"] / steps, (5, 2))
                self.assertEqual(shares["calls"]["step"], steps)
                row = figure(self.check(PASS, env={**crowded, **self.rounds}), "instructions")
                self.assertEqual(row["now"], row["baseline"])

    def test_a_function_that_the_gate_leaves_out_counts_if_it_is_named(self):
        self.record(*self.options("toggle-collect=getenv"), env=self.rounds)
        self.assertIn("getenv", self.entry()["shares"]["instructions"])

    def test_a_region_that_nothing_enters(self):
        for settings in ["toggle-collect=bench", "toggle-collect=absent"], ["collect-atstart=no"]:
            result = self.record(*self.options(*settings), env=self.rounds, status=INCONCLUSIVE)
            for tool in "cachesim", "callcount":
                self.assertIn(f"--{tool}:{settings[-1]} matches nothing", result.stdout)

    def test_one_program_or_shard_is_enough_until_it_stops(self):
        options = self.options("toggle-collect=bench")
        for folder, arguments in ("without", ["x"]), ("with", []):
            self.gate("collect", f"--into={folder}", *options, command=["./demo", *arguments],
                      env=self.rounds)
        self.record("--from=without", command=[], status=INCONCLUSIVE)
        self.record("--from=without", "--from=with", command=[])

        shutil.copy(self.folder / "demo", self.folder / "other")
        suite = shell("./demo; ./other $SKIP")
        self.record(*options, env=self.rounds, **suite)
        self.assertIn("other did nothing in the measured region",
                      self.check(INCONCLUSIVE, env={**self.rounds, "SKIP": 1}, **suite)["summary"])
