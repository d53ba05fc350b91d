"""Inlined calls in every view, in profiles whose figures are known by construction."""

import json
import random
from collections import Counter
from pathlib import Path

from annotating import CALLS, CALLS_HEADER, TOTALS, AnnotateTest, row_list, rows_of
from harness import SANITIZED

# main inlines revenue, which inlines price_of, which inlines map::find, which calls compare. main
# also inlines price_of once, and calls it once.
SHOP = (Path(__file__).parent / "profiles/inlined-calls.profile").read_text()
SHOP_CACHE = (Path(__file__).parent / "profiles/inlined-cache.profile").read_text()
PHYSICAL = "".join(line.replace(" in=3", "") for line in SHOP.splitlines(True)
                   if not line.startswith(("#in", "#path-in")))
REVENUE, PRICE_OF = "revenue() (shop.cpp) [inlined]", "price_of(long) (shop.cpp) [inlined]"
FIND = "std::map<long, long>::find(long const&)"

# main calls a sort from the headers at two lines, and that calls main's comparison back.
SORT = f"""{CALLS_HEADER}positions: line
events: Ir
fl=/src/a.cpp
fn=main
1 10
cfi=/usr/include/c++/12/algo.h
cfn=sort
calls=1 50
2 700
cfi=/usr/include/c++/12/algo.h
cfn=sort
calls=1 50
3 350
fn=less
9 150
fl=/usr/include/c++/12/algo.h
fn=sort
50 900
cfi=/src/a.cpp
cfn=less
calls=30 9
51 150
#path 1 0 0 10 fn=main
#path 2 1 2 900 fn=sort
#path 3 2 30 150 fn=less
totals: 1060
"""


class Tables(AnnotateTest):
    def test_functions_lead_to_the_users_own_and_have_no_calls(self):
        self.assertEqual(row_list(self.annotate(SHOP).stdout)[1:], [
            (PRICE_OF, ["-", 620, 680, "-"]),
            (REVENUE, ["-", 300, 960, "-"]),
            ("compare (shop.cpp)", [20, 60, 60, "3.0"]),
            ("price_of(long) (shop.cpp)", [1, 15, 15, "15.0"]),
            ("main (shop.cpp)", [0, 5, 1000, "-"]),
        ])

    def test_a_librarys_function_is_shown_on_request_or_by_name(self):
        label = "std::map<...>::find(long const&) (stl_map.h) [inlined]"
        rows = self.rows(SHOP, "--inline=all", "--show=self,inclusive")
        self.assertEqual(rows[label], [500, 560])
        self.assertEqual(self.rows(SHOP, "--function=*::find*", "--show=self")[label], [500])

    def test_a_function_without_a_declaration_is_where_its_code_is(self):
        undeclared = SHOP.replace("function 2 1 3", "function 2 0 0").replace("3 2 90", "3 0 0")
        self.assertEqual(self.rows(undeclared.replace(FIND, "operator()")), self.rows(SHOP))

    def test_a_header_is_one_file_however_each_unit_spells_it(self):
        profile = (
            "desc: Format: grindkit cachesim 1\ncmd: x\nevents: Ir\n#inline version 1\n"
            "#inline file 1 /src/a/../dot.h\n#inline file 2 /src/./dot.h\n"
            "#inline function 1 1 3 dot\n#inline function 2 2 3 dot\n"
            "#inline call 1 0 1 0 0\n#inline call 2 0 2 0 0\n"
            "fl=/src/a/../dot.h\nfn=a\n#in 1\n4 30\nfl=/src/./dot.h\nfn=b\n#in 2\n4 70\n"
            "summary: 100\n")
        self.assertEqual(self.rows(profile)["dot (dot.h) [inlined]"], [100, 100])
        self.assertEqual(self.rows(profile, "--by=line")["dot.h:4 in dot [inlined]"], [100, 100])

    def test_no_gives_what_the_profile_without_its_chains_gives(self):
        for view in ("--by=function", "--by=line", "--by=edge", "--tree=top-down"):
            self.assertEqual(self.annotate(SHOP, view, "--inline=no").stdout,
                             self.annotate(PHYSICAL, view, "--inline=no").stdout)

    def test_records_of_an_unknown_version_are_skipped(self):
        later = SHOP.replace("inline version 1", "inline version 2").replace("call 1 0", "call x")
        self.assertEqual(self.annotate(later).stdout, self.annotate(PHYSICAL).stdout)

    def test_scripts_get_physical_functions_unless_they_ask(self):
        for view in ("--by=function", "--by=line", "--by=edge", "--tree=top-down"):
            self.assertEqual(self.document(SHOP, view), self.document(PHYSICAL, view))
        self.assertEqual(self.annotate(SHOP, "--format=csv", "--inline=yes",
                                       "--function=price_of").stdout.splitlines(), [
            "function,file,object,calls,self:Ir,inclusive:Ir,per-call:Ir,inlined",
            "price_of(long),/src/shop.cpp,/src/shop,1,15,15,15.0,false",
            "price_of(long),/src/shop.cpp,/src/shop,,620,680,,true"])

    def test_lines_hold_their_headers_and_show_what_is_inlined_there(self):
        self.assertEqual(self.rows(SHOP, "--by=line"), {
            TOTALS: [1000, 1000],
            "shop.cpp:4 in price_of(long) [inlined]": [620, 680],
            "shop.cpp:8 in revenue() [inlined]": [300, 960],
            "shop.cpp:20 in compare": [60, 60],
            "shop.cpp:4 in price_of(long)": [15, 15],
            "shop.cpp:11 in main": [5, 5],
            "shop.cpp:12 in main": [0, 960],
            "shop.cpp:14 in main": [0, 15],
            "shop.cpp:13 in main": [0, 20]})

    def test_a_headers_function_that_is_called_counts_on_the_calling_lines(self):
        self.assertEqual(self.rows(SORT, "--by=line"), {
            TOTALS: [1060, 1060], "a.cpp:2 in main": [600, 700], "a.cpp:3 in main": [300, 350],
            "a.cpp:9 in less": [150, 150], "a.cpp:1 in main": [10, 10]})
        for mode in ("no", "all"):
            rows = self.rows(SORT, "--by=line", f"--inline={mode}")
            self.assertEqual(rows["algo.h:50 in sort"][0], 900)

    def test_files_keep_their_own_lines(self):
        self.assertEqual(self.rows(SHOP, "--by=file")["/usr/include/c++/12/bits/stl_map.h"], [500])

    def test_callers_and_trees(self):
        self.assertEqual(row_list(self.annotate(SHOP, "--callers=compare").stdout)[2:],
                         [("  <- price_of(long) [inlined] at shop.cpp:4", [20, 60, "3.0"])])
        self.assertEqual(row_list(self.annotate(SHOP, "--callers=revenue").stdout)[2:],
                         [("  <- main at shop.cpp:12", ["-", 960, "-"])])
        self.assertEqual(self.tree(SHOP, "--tree=top-down")[
            f"main (shop.cpp);{REVENUE};{PRICE_OF};compare (shop.cpp)"], [20, 60, 60])

    def test_the_source_shows_what_is_inlined_at_a_line(self):
        (self.folder / "shop.cpp").write_text("".join(f"line {n}\n" for n in range(1, 21)))
        self.assertRegex(self.annotate(SHOP, "--function=main", "-I.", "--context=0").stdout,
                         r"12  line 12\n *960 +96.0% +-> revenue\(\) \[inlined\]\n")

    def test_flame_graphs_have_every_frame(self):
        inner = "main;revenue()_[i];price_of(long)_[i]"
        self.assertEqual(self.folded(SHOP), {
            "main": 5, "main;price_of(long)": 15, "main;price_of(long)_[i]": 20,
            "main;revenue()_[i]": 300, inner: 100, f"{inner};{FIND}_[i]": 500,
            f"{inner};{FIND}_[i];compare": 60})
        self.assertEqual(self.folded(SHOP, "--inline=no"), self.folded(PHYSICAL))

    def test_cachesim_has_the_cost_within_the_inlined_code(self):
        unexplained = SHOP_CACHE.replace("#explain", "#")
        self.assertEqual(self.rows(unexplained, "--show=Ir,inclusive:Ir,inclusive:D1mr"), {
            TOTALS: [1000, 1000, 100], PRICE_OF: [600, 600, 95], REVENUE: [300, 900, 100],
            "main (shop.cpp)": [100, 1000, 100]})

    def test_cachesims_tables_say_which_tool_follows_calls(self):
        for view in ("--by=function", "--by=line"):
            self.assertIn("not what it calls; callcount", self.annotate(SHOP_CACHE, view).stdout)
            self.assertNotIn("not what it calls", self.annotate(SHOP, view).stdout)

    def test_cachesim_knows_only_the_callers_of_inlined_functions(self):
        self.assertIn("<- main at shop.cpp:12",
                      self.annotate(SHOP_CACHE, "--callers=revenue").stdout)
        self.assert_refused(SHOP_CACHE, "--callers=main", saying="needs a profile from callcount")

    def test_explanations_name_the_users_line(self):
        self.assertIn("price_of(long) (shop.cpp:4) [inlined]: its reads miss D1 95 times",
                      self.annotate(SHOP_CACHE).stdout)
        self.assertIn("main (stl_map.h:91): its reads miss D1 60 times",
                      self.annotate(SHOP_CACHE, "--inline=no").stdout)
        self.assertIn("find(long const&) (stl_map.h:91) [inlined]: its reads miss D1 60 times",
                      self.annotate(SHOP_CACHE, "--inline=all").stdout)

    def test_calls_make_up_for_a_folded_path_that_lost_its_chain(self):
        folded = SHOP.replace("in=3", "folded=1").replace("cmd:", "desc: Folded: paths\ncmd:")
        self.assertEqual(self.rows(folded), self.rows(SHOP))
        self.assertIn("inlined functions are estimates", self.annotate(folded).stdout)

    def test_estimated_paths_say_so(self):
        divided = (SHOP.replace("events: Ir", "events: Dr")
                   .replace("#path 1 ", "#inline divided\n#path 1 "))
        self.assertIn("is estimated", self.annotate(divided, "--tree=top-down").stdout)
        self.assertNotIn("is estimated", self.annotate(divided).stdout)

    def test_bad_records(self):
        for old, new, saying in (
                ("#in 4", "#in 5", r":\d+: no '#inline call 5' comes before"),
                ("call 2 1 2", "call 2 2 2", "no '#inline call 2' comes before"),
                ("call 2 1 2", "call 2 1 0", "numbered from 1"),
                ("file 2 ", "file 3 ", "expected '#inline file 2' here"),
                ("function 1 1 6", "function 1 9 6", "no '#inline file 9'"),
                ("#path-in 4 20", "#path-in 4 26", "cost more than the path"),
                ("#path 1 ", "#path-in 1 0\n#path 1 ", "before any '#path' line")):
            self.assert_refused(SHOP.replace(old, new), saying=saying)
        deep = "".join(f"#inline call {n} {n - 1} 1 1 1\n" for n in range(5, 1100))
        self.assert_refused(SHOP.replace("ob=", deep + "ob="), saying="more than 1,000 inlined")
        self.assert_refused(SHOP_CACHE.replace("explain in 3", "explain in 9"), "--format=json",
                            "--inline=yes", saying="no inlined call has this number")


def random_run(generator):
    """A recursive run as a profile, and its stacks with their costs. "i" marks an inlined frame."""
    chains, records = [()], ["#inline version 1", "#inline file 1 /a.c"]
    records += [f"#inline function {n} 1 1 {name}" for n, name in enumerate("fxy", 1)]
    for number in range(1, 9):
        outer, function = generator.randrange(number), generator.randrange(3)
        chains.append((*chains[outer], "i" + "fxy"[function]))
        records.append(f"#inline call {number} {outer} {function + 1} 1 {number}")
    paths, stacks, lines = [], Counter(), []

    def enter(parent, chain, stack):
        name, costs = stack[-1], {number: generator.randrange(99) for number in range(9)}
        paths.append(f"#path {len(paths) + 1} {parent} 1 {sum(costs.values())} in={chain} fn={name}"
                     + "".join(f"\n#path-in {n} {cost}" for n, cost in costs.items() if n))
        path, total = len(paths), sum(costs.values())
        for number, cost in costs.items():
            stacks[stack + chains[number]] += cost
            lines.append(f"fn={name}\n#in {number}\n1 {cost}")
        for _ in range(2 if len(paths) < 12 else 0):
            number, callee = generator.randrange(9), generator.choice("fgh")
            cost = enter(path, number, (*stack, *chains[number], callee))
            lines.append(f"fn={name}\n#in {number}\ncfn={callee}\ncalls=1 1\n"
                         f"2 {0 if callee in stack else cost}")
            total += cost
        return total

    total = enter(0, 0, ("main",))
    body = "\n".join([*records, "fl=/a.c", *lines, *paths])
    return f"{CALLS_HEADER}positions: line\nevents: Ir\n{body}\ntotals: {total}\n", stacks


class Recursion(AnnotateTest):
    def test_functions_and_edges_count_each_cost_once(self):
        def frame(row, prefix=""):
            return "i" * row[f"{prefix}inlined"] + row[prefix[:-1] or "function"]

        for seed in range(5):
            profile, stacks = random_run(random.Random(seed))
            own, inclusive, edges = Counter(), Counter(), Counter()
            for stack, cost in stacks.items():
                own[stack[-1]] += cost
                for name in set(stack):
                    inclusive[name] += cost
                    edges[stack[stack.index(name) - 1], name] += cost * (name != "main")
            rows = self.document(profile, "--inline=all")["rows"]
            self.assertEqual({frame(row): (row["self:Ir"], row["inclusive:Ir"]) for row in rows},
                             {name: (own[name], inclusive[name]) for name in inclusive})
            rows = self.document(profile, "--inline=all", "--by=edge")["rows"]
            self.assertEqual(+Counter({(frame(row, "caller_"), frame(row)): row["inclusive:Ir"]
                                       for row in rows}), +edges)


class Comparing(AnnotateTest):
    def run_beside(self, profile, other, command, *options):
        (self.folder / "other").write_text(other)
        return self.run_on(profile, command, "other", *options)

    def test_diff_names_the_inlined_function_that_changed(self):
        dearer = SHOP_CACHE.replace("91 400", "91 900").replace("summary: 1000", "summary: 1500")
        rows = self.run_beside(SHOP_CACHE, dearer, "diff").stdout.split(TOTALS)[1].split("\n")
        self.assertRegex("".join(rows),
                         r"^ *\+500 +\+83.3% +0 +0 +price_of\(long\) \(shop.cpp\) \[inlined\]$")

    def test_diff_by_line_charges_the_calling_lines_too(self):
        cheaper = (SORT.replace(" 900", " 300").replace("2 700", "2 300").replace("3 350", "3 150")
                   .replace("1060", "460"))
        self.assertRegex(self.run_beside(SORT, cheaper, "diff", "--by=line").stdout,
                         r"\n +-400 .* a.cpp:2 \(main\)\n +-200 .* a.cpp:3 \(main\)\n$")

    def test_a_function_that_became_inlined_is_one_row(self):
        called = SHOP.replace("6 revenue()", "6 other()").replace("=compare", "=revenue(int)")
        rows = json.loads(self.run_beside(called, SHOP, "diff", "--format=json", "--inline=yes",
                                          "--function=revenue").stdout)["rows"]
        self.assertEqual([(row["self:Ir:before"], row["self:Ir:after"], row["calls:change"],
                           row["status"], row["inlined"]) for row in rows],
                         [(60, 300, -20, None, True)])

    def inlining(self, *functions):
        """A profile in which main inlines FUNCTIONS, which are (name, line, cost)."""
        return ("desc: Format: grindkit cachesim 1\ncmd: x\nevents: Ir\n#inline version 1\n"
                "#inline file 1 /src/a.cpp\nfl=/src/a.cpp\nfn=main\n"
                + "".join(f"#inline function {n} 1 {line} {name}\n#inline call {n} 0 {n} 1 99\n"
                          f"#in {n}\n{line} {cost}\n"
                          for n, (name, line, cost) in enumerate(functions, 1))
                + f"summary: {sum(cost for *_, cost in functions)}\n")

    def changes(self, before, after):
        output = self.run_beside(self.inlining(*before), self.inlining(*after), "diff",
                                 "--show=Ir").stdout
        return [" ".join(line.split()) for line in output.split(TOTALS)[1].strip().splitlines()]

    def test_lambdas_stay_apart_if_both_profiles_have_as_many(self):
        before = [("operator()", 5, 100), ("operator()", 8, 200)]
        after = [("operator()", 6, 90), ("operator()", 9, 300)]
        self.assertEqual(self.changes(before, after),
                         ["+100 +50.0% 200 300 operator()'2 (a.cpp:9) [inlined]",
                          "-10 -10.0% 100 90 operator() (a.cpp:6) [inlined]"])
        self.assertEqual(self.changes(before, [("operator()", 2, 60), *after]),
                         ["+150 +50.0% 300 450 operator() (a.cpp) [inlined]"])

    def test_gccs_and_clangs_names_of_an_inlined_function_line_up(self):
        self.assertEqual(self.changes([("words", 5, 100)], [("words(int)", 5, 150)]),
                         ["+50 +50.0% 100 150 words(int) (a.cpp) [inlined]"])

    def test_a_profile_without_chains_is_compared_by_physical_functions(self):
        for view in ("function", "line"):
            output = self.run_beside(PHYSICAL, SHOP, "diff", f"--by={view}").stdout
            self.assertIn("profile records no inlined calls", output)
            self.assertIn(f"No {view} changed", output)

    def test_a_sum_reads_as_its_inputs_one_after_another(self):
        renumbered = SHOP.replace("call 4 0 2 1 13", "call 4 1 2 1 9")
        for first, second in (SHOP, renumbered), (SHOP_CACHE, SHOP_CACHE):
            merged = self.run_beside(first, second, "merge").stdout
            for view in "--tree=top-down", "--by=line", "--by=edge":
                documents = [self.document(profile, view, "--inline=all")
                             for profile in (merged, first + second)]
                for key in ("rows", "missing_lines"):
                    self.assertEqual(documents[0].get(key), documents[1].get(key))

    def test_a_sum_keeps_addresses_if_all_have_them(self):
        merged = self.run_beside(SHOP, SHOP, "merge").stdout
        self.assertIn("positions: instr line\n", merged)
        self.assertIn("\n0x20 91 1000\n", merged)
        self.assertIn("\ncalls=40 0x90 20\n0x24 92 120\n", merged)
        mixed = self.run_beside(SHOP, CALLS, "merge")
        self.assertIn("only some of the profiles have addresses", mixed.stderr)
        self.assertEqual(rows_of(self.annotate(mixed.stdout).stdout)[REVENUE], [300, 960])

    def test_merge_can_leave_the_chains_out(self):
        (self.folder / "shop").write_text(SHOP)
        merged = self.execute(SANITIZED, "merge", "--inline=no", "shop").stdout
        self.assertEqual(self.rows(merged), self.rows(PHYSICAL))

    def test_diff_shows_miss_rates(self):
        better = (SHOP_CACHE.split("#explain")[0].replace("91 400 200 60", "91 400 600 20")
                  + "summary: 1000 800 60 0 0 0 0\n")
        self.assertIn("Miss rates: D1 25.00% -> 7.50%\n",
                      self.run_beside(SHOP_CACHE, better, "diff").stdout)
        self.assertRegex(self.run_beside(SHOP_CACHE, better, "diff", "--rates").stdout,
                         r"31.67% -> 7.86%  price_of")
        document = json.loads(self.run_beside(SHOP_CACHE, better, "diff", "--show=D1-rate",
                                              "--format=json").stdout)
        self.assertEqual(document["totals"], {"D1-rate:change": -17.5, "D1-rate:before": 25,
                                              "D1-rate:after": 7.5})
        self.assertNotIn("rate", self.run_beside(SHOP_CACHE, better, "diff", "--format=csv").stdout)
