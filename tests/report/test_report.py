"""What a report takes from each kind of file, and what it refuses."""

import gzip
import json
import os
import re
import subprocess

from harness import GRINDKIT, SOURCE, STOCK
from reporting import (ReportTest, data_of, line_profile, numbers_of, records_of, text_of,
                       tiles_of, xml_error, xml_leak, xml_log)

PROFILE = line_profile(("a.c", "f", 2, 7, 1), ("a.c", "g", 2, 3, 0), ("gone.c", "h", 1, 30, 0))
FINISHED = "<status><state>FINISHED</state></status>\n"


class MemoryRuns(ReportTest):
    def check_faulty_program(self, page):
        tiles, errors = tiles_of(page), records_of(page, "errors")
        self.assertEqual([tiles["errors"], tiles["definitely lost"], tiles["indirectly lost"]],
                         ["4", "24 bytes", "48 bytes"])
        self.assertRegex(errors[0], "^InvalidRead Invalid read of size 1 3 times read_freed "
                         "faulty.c:16 .* // <b>stale</b> & read .* main faulty.c:38 "
                         ".*free.* read_freed faulty.c:14 .*alloc.* read_freed faulty.c:12")
        self.assertRegex(errors[1], "^UninitCondition .* decide faulty.c:23 .*heap.* malloc .*"
                         "decide faulty.c:21")
        self.assertRegex(records_of(page, "leaks")[0], "^definitely lost .* lose_list faulty.c:30")

    def run_faulty(self, *command):
        self.execute(*command, "-q", "--leak-check=full", "--track-origins=yes",
                     "--undef-value-errors=yes", "--xml=yes", "--xml-file=log",
                     self.compile("faulty.c", "-w"))

    def test_result_and_log_of_memcheck_lite_agree(self):
        self.run_faulty(GRINDKIT, "memcheck-lite", "--memcheck-lite-out-file=result")
        self.check_faulty_program(self.run_report("result").stdout)
        self.check_faulty_program(self.run_report("log").stdout)
        self.assertNotIn("stale", self.run_report("--no-source", "result", "log").stdout)

        result = json.loads((self.folder / "result").read_text())
        result["errors"][0]["stack"][0]["inline_frames"] = [{"function": "in"}, {"function": "out"}]
        self.assertRegex(records_of(self.report(json.dumps(result)), "errors")[0],
                         " in inlined [^ ]* out faulty")
        result["errors"][0]["kind"] = "OfTomorrow"
        self.assertRegex(records_of(self.report(json.dumps(result)), "errors")[0], "^OfTomorrow ")
        result["leaks"][0]["bytes"] = "many"
        self.assertIn("bad: leaks[0].bytes must be a whole number",
                      self.run_report(self.write("bad", json.dumps(result)), status=2).stderr)

    def test_brief_result(self):
        self.run_faulty(GRINDKIT, "memcheck-lite", "--memcheck-lite-out-file=result",
                        "--brief-result=yes")
        self.check_faulty_program(self.run_report("result").stdout)

    def test_log_of_memcheck(self):
        self.run_faulty(STOCK, "--show-leak-kinds=all")
        self.check_faulty_program(self.run_report("log").stdout)

    def test_log_cut_anywhere_yields_the_records_before_the_cut(self):
        log = xml_log(*(xml_error("InvalidFree", "<what>a &amp; é</what>"),) * 2).encode()
        cuts = range(log.index(b"<error>"), len(log) - 1)
        page = self.run_report(*(self.write(f"cut{cut}", log[:cut]) for cut in cuts)).stdout
        parts = page.split("<article")[1:]
        self.assertEqual([part.count("<details") for part in parts],
                         [log[:cut].count(b"</error>") for cut in cuts])
        self.assertTrue(all("The log is cut off" in part for part in parts))
        self.assertNotIn("The log is cut off", self.report(log))

    def test_log_that_a_forked_child_closed_early(self):
        page = self.report(xml_log(FINISHED, xml_leak(5)) + xml_leak(70) + "</valgrindoutput>\n")
        self.assertEqual(tiles_of(page)["definitely lost"], "75 bytes")

    def test_leak_found_by_two_searches_counts_once(self):
        page = self.report(xml_log(xml_leak(5), FINISHED, xml_leak(5)))
        self.assertEqual(tiles_of(page)["definitely lost"], "5 bytes")
        self.assertIn("earlier search", records_of(page, "leaks")[1])

    def test_fatal_signal_and_bytes_that_are_no_text(self):
        log = xml_log("<fatal_signal><signame>SIGSEGV</signame><event>Bad permissions</event>"
                      "<stack><frame><fn>caf@</fn></frame></stack></fatal_signal>")
        page = self.report(log.encode().replace(b"@", b"\xe9\x1b"))
        [record] = records_of(page, "errors")
        self.assertEqual(tiles_of(page)["errors"], "0")
        self.assertIn("The program died of SIGSEGV.", page)
        self.assertRegex(record, r"^SIGSEGV .* Bad permissions caf\\xe9\\x1b$")

    def test_frames_of_one_address_were_inlined_unless_they_recur(self):
        frames = [(1, "leaf"), (1, "walk"), (2, "step"), (2, "walk"), (2, "step"), (2, "walk"),
                  (3, "again"), (3, "again"), (4, "main")]
        stack = "".join(f"<frame><ip>0x{ip}</ip><fn>{name}</fn></frame>" for ip, name in frames)
        log = xml_log(f"<error><kind>K</kind><what>w</what><stack>{stack}</stack></error>")
        self.assertEqual(records_of(self.report(log), "errors"),
                         ["K w leaf inlined leaf inlined walk step inlined walk step inlined walk "
                          "again again main"])
        self.assertEqual(records_of(self.report(log, "--inline=no"), "errors"),
                         ["K w walk walk walk walk again again main"])

    def test_the_largest_findings_are_kept_and_all_are_counted(self):
        page = self.report(xml_log(*map(xml_leak, [1, 300, 20])), "--findings=2")
        self.assertEqual([record.split()[2] for record in records_of(page, "leaks")], ["300", "20"])
        self.assertEqual(tiles_of(page)["definitely lost"], "321 bytes")
        self.assertIn("1 more", page)


class Profiles(ReportTest):
    def test_lines_add_up_and_missing_files_are_named(self):
        self.write("a.c", "\ufeffone\r\n\ttwo\r\n")
        page = self.report(PROFILE)
        self.assertEqual(tiles_of(page), {"Ir": "40", "Dr": "1"})
        found, gone = data_of(page)["files"]
        self.assertEqual((found["costs"], found["text"], gone["lack"]),
                         (["10 1 "], [[1, "one"], [2, " " * 8 + "two"]], "not found"))
        self.assertIn("Not found: gone.c , with 75.0% of Ir", text_of(page))
        bare = data_of(self.report(PROFILE, "--no-source"))
        self.assertEqual((["text" in file for file in bare["files"]], bare["sides"]),
                         ([False, False], data_of(page)["sides"]))

    def test_source_elsewhere_newer_and_too_short(self):
        (self.folder / "src").mkdir()
        os.utime(self.folder / self.write("src/a.c", "one\n"), (2**32, 2**32))
        file = data_of(self.report(PROFILE, "-I", "src"))["files"][0]
        self.assertTrue(file["isNewer"])
        self.assertEqual((file["text"], file["length"]), ([[1, "one"]], 1))

    def test_long_file_keeps_the_surroundings_of_what_ran(self):
        self.write("a.c", "".join(f"text {number}\n" for number in range(1, 5001)))
        profile = line_profile(*[("a.c", "f", line, 1, 0) for line in (3, 12, 2000, 4998)])
        lines = data_of(self.report(profile))["files"][0]["text"]
        self.assertEqual(lines,
                         [[number, f"text {number}"] for number in
                          [*range(1, 19), *range(1994, 2007), *range(4992, 5001)]])

    def test_miss_explanations(self):
        program = self.compile(SOURCE / "examples/explain/column_walk.c", "-O1")
        self.execute(GRINDKIT, "cachesim", "--explain=yes", "--D1=32768,8,64",
                     "--cachesim-out-file=out", program)
        page = self.run_report("out").stdout
        text = text_of(page)
        self.assertRegex(text,
                         r"sum \( column_walk.c:18 \): its reads miss D1 .* steps of 8,000 bytes")
        self.assertRegex(text, r"Misses by data D1 LL heap blocks allocated in main")
        self.assertRegex(page, r'<a href="#source1\?file=[^"]*/explain/column_walk.c&amp;line=18'
                               r'&amp;event=D1mr">')
        self.assertIn('<a href="#functions1?function=sum&amp;event=D1mr">', page)
        self.assertRegex(page, r'allocated in main \(<a href="#source1\?file=[^"]*line=\d+">')

    def test_every_place_of_an_explanation_is_a_link(self):
        self.execute(GRINDKIT, "cachesim", "--explain=yes", "--cachesim-out-file=out",
                     self.compile(SOURCE / "examples/explain/false_sharing.c", "-O2", "-pthread"))
        for mode in "own", "all", "no":
            page = self.run_report("out", f"--inline={mode}").stdout
            cards = "".join(re.findall(r'(?s)<div class="card">.*?</div>', page))
            self.assertRegex(cards, r'Thread \d .*\(<a href="[^"]*">false_sharing.c:\d+</a>')
            self.assertEqual(re.findall(r"\([\w.-]+:\d+\)", cards), [], mode)

    def test_too_many_paths_keep_the_costliest_and_the_totals(self):
        chain = ";".join(f"g{level}" for level in range(99))
        page = self.report("".join(f"main;f{cost};{chain} {cost}\n" for cost in range(1, 2521)))
        data = data_of(page)
        names = [function[0] for function in data["functions"] + data["standIns"]]
        paths = numbers_of(data["paths"])
        self.assertEqual({names[number]: own for depth, number, _, own in paths if depth == 1},
                         {"(smaller calls)": sum(range(22)),
                          **{f"f{cost}": 0 for cost in range(22, 2521)}})
        self.assertEqual(sum(path[3] for path in paths), sum(range(2521)))
        self.assertIn("the cheapest paths count as", page)

    def test_kernel_functions_are_told_by_their_objects(self):
        objects = {"[kernel.kallsyms]": 1, "[ext4]": 1, "/lib/modules/x/kvm.ko.xz": 1, "[vdso]": 0,
                   "/boot/vmlinux-6.1": 1, "/lib/liba.kotlin.so": 0, "[heap]": 0, "/bin/a": 0}
        page = self.report("".join(f"a 1 1.0: 1 cycles:\n\t1f f{number} ({name})\n\n"
                                   for number, name in enumerate(objects)))
        self.assertEqual([row[5] for row in sorted(data_of(page)["functions"])],
                         list(objects.values()))
        self.assertEqual([row[5] for row in data_of(self.report("main;read_[k] 1\n"))["functions"]],
                         [0, 1])

    def test_folded_stacks_that_look_like_other_files(self):
        for name in "<T as Trait>::run", "{closure}":
            page = self.report(f"{name};leaf 5\n")
            self.assertIn(name, [row[0] for row in data_of(page)["functions"]])
            self.assertIn('class="flame"', page)


class Changes(ReportTest):
    def files_of(self, before, after):
        page = self.run_report("--diff", self.write("before", before), self.write("after", after))
        return {file["name"]: (file["costs"], file.get("text", file.get("lack")))
                for file in data_of(page.stdout)["files"]}

    def test_lines_are_compared_only_where_the_text_is_the_same(self):
        for folder, text in ("old", "first\n"), ("new", "second\n"):
            (self.folder / folder).mkdir()
            self.write(f"{folder}/edited.c", text)
            self.write(f"{folder}/kept.c", "kept\n")
        os.utime(self.folder / self.write("saved.c", "saved\n"), (2**32, 2**32))
        before, after = (line_profile((f"{folder}/edited.c", "f", 1, cost, 0),
                                      (f"{folder}/kept.c", "g", 1, cost, 0),
                                      ("saved.c", "h", 1, cost, 0))
                         for folder, cost in (("old", 5), ("new", 7)))
        self.assertEqual(self.files_of(before, after), {
            "new/kept.c": (["5 0 ", "7 0 "], [[1, "kept"]]),
            "new/edited.c": ([None, "7 0 "], [[1, "second"]]),
            "old/edited.c (before)": (["5 0 ", None], [[1, "first"]]),
            "saved.c": ([None, "7 0 "], [[1, "saved"]]),
            "saved.c (before)": (["5 0 ", None], "changed since"),
        })

    def test_miss_rates_and_a_profile_without_inlined_calls(self):
        for name, misses in ("before", 10), ("after", 35):
            self.write(name, "cmd: x\nevents: Ir I1mr ILmr Dr D1mr DLmr Dw D1mw DLmw\n"
                             "fl=a.c\nfn=f\n"
                             f"1 9 0 0 200 {misses} 0 0 0 0\nsummary: 9 0 0 200 {misses} 0 0 0 0\n")
        page = self.run_report("--diff", "before", "after").stdout
        self.assertEqual(tiles_of(page)["D1-rate"], "5.00% \u2192 17.50%")
        self.assertIn(["5.00% 5.00%", "17.50% 17.50%"],
                      [column.get("rates") for column in data_of(page)["columns"]])
        page = self.run_report("--diff", "before",
                               SOURCE / "tests/cli/profiles/inlined-calls.profile").stdout
        self.assertIn("before records no inlined calls", page)
        self.assertFalse(any(function[5] for function in data_of(page)["functions"]))

    def test_refusals(self):
        self.write("log", xml_log(xml_leak(5)))
        for size in 4096, 8192:
            self.write(f"ll{size}", PROFILE.replace(
                "cmd:", f"desc: LL cache: {size} B, 64 B, direct-mapped\ncmd:"))
        for arguments, message in [(["--diff", "ll4096"], "takes two profiles"),
                                   (["--force", "ll4096"], "goes with --diff"),
                                   (["--diff", "ll4096", "log"], "log: --diff compares profiles"),
                                   (["--diff", "ll4096", "ll8192"], "geometries differ")]:
            self.assertIn(message, self.run_report(*arguments, status=2).stderr)
        self.assertIn("geometries differ",
                      self.run_report("--diff", "--force", "ll4096", "ll8192").stdout)


class Files(ReportTest):
    def test_dress_of_a_file_changes_nothing(self):
        result = {"format": "grindkit memcheck-lite result", "format_version": 1, "ending": "exit",
                  "heap": {"allocations": 1, "bytes_allocated": 2, "peak_bytes": 2},
                  "errors": [], "leaks": [], "descriptors": [], "sites": []}
        for text in PROFILE, xml_log(xml_leak(5)), json.dumps(result, indent=1):
            clean = self.report(text)
            self.assertEqual(self.report("\ufeff\r\n" + text.replace("\n", "\r\n\r\n")), clean)
            self.assertEqual(self.report(gzip.compress(text.encode())), clean)
            piped = self.run_report("-", input=text).stdout
            self.assertEqual(piped.replace("standard input", "input"), clean)

    def test_pipe_beside_standard_input(self):
        source = subprocess.Popen(["cat", self.folder / self.write("log", xml_log(xml_leak(5)))],
                                  stdout=subprocess.PIPE)
        with source:
            fd = source.stdout.fileno()
            page = self.run_report(f"/dev/fd/{fd}", "-", input=PROFILE, pass_fds=[fd]).stdout
        self.assertEqual((tiles_of(page)["definitely lost"], tiles_of(page)["Ir"]),
                         ("5 bytes", "40"))

    def test_bad_file_is_named_and_the_old_report_stays(self):
        self.write("good", PROFILE)
        self.write("old.html", "old")
        for content, message in [
            ("", "bad.*empty"),
            (PROFILE[:-9], r"bad:\d+: "),
            ('{"format": "grindkit memcheck-lite result",\n"pid',
             r"bad:2:\d+: the file is damaged"),
            ('{"format": "grindkit memcheck-lite result", "format_version": 2}', "version 2"),
            ("{}", "bad: this is not a grindkit memcheck-lite result"),
            ('<?xml version="1.0"?>\n<svg/>', "bad:2: this is not Valgrind's XML"),
            ('<?xml version="1.0"?>\n', "bad.*holds no log"),
            ('<!DOCTYPE a [<!ENTITY b "c">]>\n<valgrindoutput>', "bad:1: the XML is damaged"),
            (xml_log("<error>\n</stack>"), "bad:4: the XML is damaged: mismatched tag"),
            (xml_log(xml_leak(2**64)), "bad:4: <leakedbytes> must be a whole number"),
            (xml_log("<a>" * 40), "bad:3: elements are nested"),
        ]:
            result = self.run_report("good", self.write("bad", content), "-o", "old.html", status=2)
            self.assertRegex(result.stderr, message)
        self.assertRegex(self.run_report("none", status=2).stderr, "none: cannot open")
        self.assertRegex(self.run_report("good", "-o", "./good", status=2).stderr, "would replace")
        self.assertRegex(self.run_report("-", "-", input="", status=2).stderr, "only one of")
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()),
                         ["bad", "good", "old.html"])
        self.assertEqual((self.folder / "old.html").read_text(), "old")
