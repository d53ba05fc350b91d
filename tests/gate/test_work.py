"""The measures of work: instructions, cache misses and calls."""

import json
import shutil

from gating import BASELINE, FAIL, INCONCLUSIVE, PASS, GateTest, figure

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
