"""stat --perf-stat, on the forms that perf's versions, options and locales give its output."""

import gzip
import json
import shutil

from counting import StatTest, column, report
from harness import SANITIZED

PLAIN = """\
# started on Mon Jan  6 10:00:00 2025


 Performance counter stats for './cs 12 cycles' (5 runs):

          1,234.50 msec task-clock:u       #    0.999 CPUs utilized     ( +-  1.25% )
             5,001      page-faults:u      #    4.051 K/sec
     4,000,000,123      cycles:u           #    3.240 GHz               ( +-  0.10% )  (66.50%)
     2,000,000,456      instructions:u     #    0.50  insn per cycle
                                           #    0.25  stalled cycles per insn  (83.25%)
     1,000,000,000      stalled-cycles-frontend:u #  25.00% frontend cycles idle  (10.00%)
   <not supported>      LLC-loads:u
     <not counted>      branch-misses:u                                 (0.00%)

           1.23500 +- 0.00100 seconds time elapsed  ( +-  0.08% )
"""
FIELDS = """\
1234.50|msec|task-clock:u|1.25%|1234500000|100.00|0.999|CPUs utilized
5001||page-faults:u|0.00%|1234500000|100.00|4.051|K/sec
4000000123||cycles:u|0.10%|820942500|66.50|3.240|GHz
2000000456||instructions:u|0.00%|1027721250|83.25|0.50|instructions
||||||0.25|cycles
1000000000||stalled-cycles-frontend:u|0.00%|123450000|10.00|25.00|frontend cycles idle
<not supported>||LLC-loads:u|0.00%|0|100.00||
<not counted>||branch-misses:u|0.00%|0|0.00||
"""
JSON = "".join(
    f'{{"counter-value" : "{value}{"0000" if unit else ".000000" * value.isdigit()}", '
    f'"unit" : "{unit}", "event" : "{event}", "variance" : {spread[:-1]}, '
    f'"event-runtime" : {time}, "pcnt-running" : {share}, "metric-unit" : "{metric}"}}\n'
    for value, unit, event, spread, time, share, _, metric
    in (line.split("|") for line in FIELDS.splitlines()) if value)
EXPECTED = {"task-clock": 1234.5, "page-faults": 5001, "cycles": 4_000_000_123,
            "instructions": 2_000_000_456, "IPC": 0.5}


class SavedTest(StatTest):
    program = SANITIZED

    def save(self, text):
        (self.folder / "saved").write_bytes(text if isinstance(text, bytes) else text.encode())

    def read(self, text):
        self.save(text)
        return self.stat("--perf-stat=saved", program=self.program)

    def values(self, text):
        return column(self.read(text), "hardware")


class Forms(SavedTest):
    def check(self, text):
        with self.subTest(text=text):
            rows = self.read(text)
            self.assertEqual(column(rows, "hardware"), EXPECTED)
            self.assertEqual([rows[event]["running_percent"] for event in
                              ("page-faults", "cycles", "instructions")], [100, 66.5, 83.25])
            self.assertEqual(rows["task-clock"]["spread_percent"], 1.25)
            for event, reason in [("LLC-loads", "not supported"), ("branch-misses", "not counted"),
                                  ("branches", "not in the file")]:
                self.assertIn(reason, rows[event]["hardware_unavailable"])

    def test_plain_in_any_locale(self):
        for group, point in [",.", ".,", " ,", "\u202f,", "\xa0,", "’.", "'.", "٬٫", ("", ",")]:
            self.check(PLAIN.translate({ord(","): group, ord("."): point}))
        self.check(PLAIN.translate({ord(","): "\xa0", ord("."): ","}).encode("latin-1"))
        self.check(PLAIN.replace("4,000,000,123", "4,00,00,00,123"))
        self.check(PLAIN.replace("4,000,000,123", "40,0000,0123"))
        self.assertEqual(self.document["runs"], 5)

    def test_fields_with_any_separator(self):
        for separator in ",", ";", "\t", " ", "|", ":", "::", ", ", "/", "#", "-", "_", "§", "SEP":
            for point in ".,":
                self.check(FIELDS.replace(".", point).replace("|", separator))

    def test_json_even_with_decimal_commas(self):
        self.check(JSON)
        self.check(JSON.replace(".", ","))
        self.check("".join(json.dumps(json.loads(line), separators=",:") + "\n"
                           for line in JSON.splitlines()))

    def test_what_editors_and_pipes_do_changes_nothing(self):
        noise = 'ran 7 instructions\n12 cycles\n{"a": 1}\n3,cycles\n'
        for text in PLAIN, FIELDS.replace("|", ","), JSON:
            for variant in ["\ufeff" + text.replace("\n", "\r\n"), text.replace("\n", "\n\n"),
                            text.rstrip(), noise + text + noise, gzip.compress(text.encode())]:
                self.check(variant)

    def test_the_clock_of_each_version(self):
        for line in ["1234.500000 task-clock (msec) # 1 CPUs", "1.234,500000  task-clock-msecs",
                     "1,234,500,000  task-clock  # 1 CPUs", "1,234,500,000 ns task-clock"]:
            self.assertEqual(self.values(report(line)), {"task-clock": 1234.5})
        for line in "1234.500000,task-clock", "1234.500000,,task-clock,1234500000,100.00":
            self.assertEqual(self.values(line + "\n"), {"task-clock": 1234.5})

    def test_old_shares_and_other_names(self):
        rows = self.read(report("10 cpu-cycles # 1 GHz [49.90%]", "7 cs", f"{2**64 - 1} faults",
                                "20 branch-instructions # 1 M/sec (scaled from 25.00%)",
                                "5 uncore_imc/instructions/", "6 cpu/cache-misses/"))
        self.assertEqual(column(rows, "hardware"),
                         {"cycles": 10, "context-switches": 7, "branches": 20, "cache-misses": 6,
                          "page-faults": 2**64 - 1})
        self.assertEqual((rows["cycles"]["running_percent"], rows["branches"]["running_percent"]),
                         (49.9, 25))


class Sums(SavedTest):
    def test_kinds_of_core_are_weighed_by_their_time(self):
        for text, expected in [
            (report("1,000 cpu_core/cycles/u (75.00%)", "200 cpu_atom/cycles/u (25.00%)"), 800),
            (report("1,000 cpu_core/cycles:u/ (30.00%)", "200 cpu_atom/cycles:u/ (10.00%)"), 800),
            (report("1,000 cpu_core/cycles/", "<not counted> cpu_atom/cycles/ (0.00%)"), 1000),
            (report("1,000 cpu_core/cycles/", "200 cpu_atom/cycles/"), 1200),
            (report("1,000 cpu_core/cycles/ (50.00%)", "200 cpu_atom/cycles/ (40.00%)",
                    subject="system wide"), 1200),
            ("200,,cpu_atom/cycles/u,25,25.00,,\n1000,,cpu_core/cycles/u,75,75.00,,\n", 800),
        ]:
            self.assertEqual(self.values(text), {"cycles": expected}, text)

    def test_an_event_of_one_kind_of_core_is_not_scaled(self):
        core, lacking = "1,000 cpu_core/cycles/u (60.00%)", "<not supported> cpu_atom/cycles/u"
        for text, value, kinds in [
            (report(core, lacking), 600, "cpu_core"),
            (report(lacking, core), 600, "cpu_core"),
            (report(core), 600, "cpu_core"),
            (report("1,000 cpu_core/cycles/u"), 1000, None),
            (report("1,000 cpu_core/cycles/u", subject="system wide"), 1000, "cpu_core"),
            (report(core, lacking, "700 cycles:u"), 700, None),
            (report(core, "100 cpu_atom/cycles/u (30.00%)",
                    "<not supported> cpu_lowpower/cycles/u"), 630, "cpu_core and cpu_atom"),
            (report("1,000 armv8_cortex_a76/cycles/u (60.00%)",
                    "5 armv8_cortex_a55/instructions/u (40.00%)"), 600, "armv8_cortex_a76"),
            (report("1,000 armv8_pmuv3_0/cycles/u (60.00%)"), 1000, None),
            ("".join(f"{time}.000000000,1000,,cpu_core/cycles/u,9,{share}.00,,\n"
                     f"{time}.000000000,<not supported>,,cpu_atom/cycles/u,0,100.00,,\n"
                     for time, share in [(1, 60), (2, 10)]), 700, "cpu_core"),
        ]:
            row = self.read(text)["cycles"]
            self.assertEqual((row["hardware"], row["hardware_only_on"]), (value, kinds), text)
            if kinds:
                self.assertIn(f"covers {kinds} only", row["caveat"])
                self.assertNotIn("Multiplexed", self.notes)
        rows = self.read(report("<not counted> cpu_core/cycles/u (0.00%)", lacking))
        self.assertIn("covers cpu_core only", rows["cycles"]["hardware_unavailable"])
        rows = self.read(report(core, "500 cpu_core/instructions/u (30.00%)"))
        self.assertEqual((rows["IPC"]["hardware"], rows["IPC"]["caveat"]),
                         (0.5, "covers cpu_core only"))
        self.assertNotIn("IPC", self.reading)
        rows = self.read(report(core, "500 cpu_atom/instructions/u (30.00%)"))
        self.assertIn("different kinds", rows["IPC"]["hardware_unavailable"])

    def test_parts_add_up_and_repeats_do_not(self):
        for text in [
            report("CPU0 1,000 cycles", "CPU1 500 cycles"),
            report("S0-D0-C0 2 1 000 cycles", "S0-D0-C1 2 500 cycles"),
            report("7z a-12 1,000 cycles", "7z a-13 500 cycles", "idle-14 <not counted> cycles"),
            report("1,400 cycles", "1,600 cycles"),
            report("1,400 cycles") + report("1,600 cycles"),
            report("9,999 cycles", "1,500 cycles:u", "8,499 cycles:k"),
            "S0,4,1000,,cycles,9,100.00,,\nS1,4,500,,cycles,9,100.00,,\n",
            "1.000100000 1,000 cycles\n2.000200000 <not counted> cycles\n3.000300000 500 cycles\n",
            "1.000100000,1000,,cycles,9,100.00,,\n2.000200000,500,,cycles,9,100.00,,\n"
            "summary,1500,,cycles,18,100.00,,\n",
            '{"interval" : 1.001, "cpu" : "0", "counter-value" : "1000.0", "event" : "cycles"}\n'
            '{"interval" : 2.001, "cpu" : "0", "counter-value" : "500.0", "event" : "cycles"}\n',
        ]:
            self.assertEqual(self.values(text), {"cycles": 1500}, text)

    def test_the_kernels_share_is_pointed_out(self):
        rows = self.read(report("10 cycles", "20 instructions:k", "0 context-switches:u"))
        self.assertIn("kernel's work", rows["cycles"]["caveat"])
        self.assertIn("only the kernel", rows["instructions"]["hardware_unavailable"])
        self.assertIn("user space only", rows["context-switches"]["caveat"])

    def test_cache_events_that_lost_their_modifier_are_like_the_rest(self):
        for others, is_marked in [(["1 cycles:u"], False), ([], True), (["1 cycles"], True),
                                  (["1 cycles:u", "1 branches"], True),
                                  (["1 cycles:u", "1 LLC-loads:u"], True)]:
            row = self.read(report("5 L1-dcache-loads", *others))["L1-dcache-loads"]
            self.assertEqual(row["caveat"] is not None, is_marked, others)


class Refusals(SavedTest):
    def test_each_has_its_line_and_cause(self):
        for text, message in [
            ("", "1: there are no counts"),
            ("events: Ir\nsummary: 5\n", "2: there are no counts"),
            (report("5 cpu-migrations"), "3: the report has none of the events"),
            (b"PERFILE2\0\0", "1: a NUL byte"),
            (PLAIN[:PLAIN.index("<not")], "11: the report is cut short"),
            (FIELDS[:FIELDS.index("66.50") + 4], "3: the last line lacks fields"),
            (FIELDS[:FIELDS.index("cycles:u") + 3], "3: the last line lacks fields"),
            (JSON[:-20], "7: the line has no closing brace"),
            (FIELDS.replace("66.50", "6.65E+1"), "3: expected a percentage"),
            *((FIELDS.replace("820942500", time), "3: expected the time")
              for time in ["8.21E+08", "820942500.0", "820 942 500", '"820,942,500"']),
            (FIELDS.replace("|", ",").replace("0.10%,820942500", '"820,942,500"'),
             "3: expected the time"),
            (PLAIN.replace("5,001", "5,0x1"), "7: expected a count of page-faults, found '5,0x1'"),
            (PLAIN.replace("5,001", "5,01"), "7: expected a count"),
            (FIELDS.replace("5001", "-5"), "2: expected a count"),
            (FIELDS.replace("5001", str(2**64)), f"2: {2**64} is too large for 64 bits"),
            (report(f"CPU0 {2**63} cycles", f"CPU1 {2**63} cycles"), "4: the counts add up to"),
            (report("1 cycles") + report("1 cycles", subject="y"), "4: this report is of another"),
            ("2.000000000 1 cycles\n1.000000000 1 cycles\n", "2: the intervals start again"),
            ("x" * (9 << 20), "1: the line is longer than 8 MB"),
        ]:
            self.save(text)
            result = self.execute(self.program, "stat", "--perf-stat=saved", status=2)
            self.assertIn(f"saved:{message}", result.stderr)
            self.assertEqual(result.stdout, "")


class WithCommand(SavedTest):
    def test_the_command_runs_once_for_the_other_column(self):
        self.save(report("200,003 instructions:u"))
        rows = self.stat("--perf-stat=saved", self.compile("sweep.S", "-nostdlib", "-static"))
        self.assertEqual(rows["instructions"]["ratio"], 0.5)
        self.stat("--perf-stat=saved", "sh", "-c", "cat >>seen", input="once")
        self.assertEqual((self.folder / "seen").read_text(), "once")

    def test_real_perf_in_a_locale_with_decimal_commas(self):
        if not shutil.which("perf") or self.execute("perf", "stat", "true", status=None).returncode:
            self.skipTest("perf cannot count here")
        toucher = self.compile("toucher.c", "-O1", "-pthread")
        if self.execute("localedef", "-ide_DE", "-fUTF-8", "./de", status=None).returncode:
            self.skipTest("there are no locale sources")
        for options in [], ["-x,"], ["-j"], ["-r2", "-x;"], ["-I20"]:
            self.execute("perf", "stat", "-osaved", *options, toucher, "2000",
                         env={"LOCPATH": self.folder, "LC_ALL": "de"})
            rows = self.stat("--perf-stat=saved")
            self.assertAlmostEqual(rows["page-faults"]["hardware"], 4100, delta=100, msg=options)
            self.assertTrue(0.5 < rows["task-clock"]["hardware"] < 1000, options)
