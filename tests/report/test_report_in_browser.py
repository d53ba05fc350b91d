"""The report at work in headless Chromium."""

import html
import unittest

from harness import GRINDKIT, SOURCE
from reporting import (MARKUP, ReportTest, call_profile, line_profile, xml_error, xml_leak,
                       xml_log)

from annotating import path_profile  # reporting puts these two on the path.
from browser import CHROMIUM, NEXT_FRAME, Browser

# main calls load and save, and both of them call io.
CALLS = [(0, 0, "main", 0, 20, 10, 0), (1, 21, "load", 1, 8, 20, 1), (2, 9, "io", 3, 2, 600, 3),
         (1, 22, "save", 2, 14, 70, 90), (4, 15, "io", 2, 2, 300, 6)]
INLINED = (SOURCE / "tests/cli/profiles/inlined-calls.profile").read_text()

# The words in each cell of each row.
ROWS = """rows => [...rows].map(row => [...row.cells].map(cell => {
    const walker = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode())
        texts.push(walker.currentNode.data.trim());
    return texts.filter(text => text).join(' ');
}).join('|'))"""


@unittest.skipUnless(CHROMIUM, "Chromium is not installed")
class InBrowser(ReportTest):
    def setUp(self):
        super().setUp()
        self.browser = Browser(self.folder / "browser")
        self.addCleanup(self.browser.close)
        self.browser.call("Network.enable")

    def show(self, *contents, options=()):
        names = [self.write(f"input{number}", content) for number, content in enumerate(contents)]
        self.run_report(*names, *options, "-o", "report.html")
        self.browser.emulate(1300, 800)
        self.open()

    def open(self, fragment=""):
        self.browser.open(self.folder / self.write("blank.html", ""))
        self.browser.open(self.folder / "report.html", fragment)

    def tearDown(self):
        requests = self.browser.events_named("Network.requestWillBeSent")
        self.assertEqual({request["request"]["url"] for request in requests} - {"data:,"},
                         {(self.folder / name).as_uri() for name in ("report.html", "blank.html")})
        self.assertEqual(self.browser.events_named("Runtime.exceptionThrown"), [])

    def texts(self, selector):
        return self.browser.evaluate(
            f"[...document.querySelectorAll('{selector}')].map(each => each.textContent)")

    def rows(self, selector):
        return self.browser.evaluate(f"({ROWS})(document.querySelectorAll('{selector}'))")

    def names(self):
        return self.texts(".function-table tbody code")

    def address(self):
        return self.browser.evaluate("location.hash")

    def frames(self):
        """The name and the figures of each, as its tooltip has them."""
        return sorted(text.replace("\n", ": ") for text in self.texts("[data-part=frames] title"))

    def tab_to(self, selector, text=""):
        for _ in range(60):
            self.browser.press("Tab")
            if self.browser.evaluate(f"document.activeElement.matches('{selector}') && "
                                     f"document.activeElement.textContent.startsWith('{text}')"):
                return
        self.fail(f"the Tab key does not reach {selector} {text}")

    def click(self, selector, text=""):
        self.browser.click(*self.browser.evaluate(f"""(() => {{
            const target = [...document.querySelectorAll('{selector}')]
                .find(each => each.textContent.startsWith('{text}'));
            target.scrollIntoView({{block: 'center'}});
            const box = target.getBoundingClientRect();
            return [box.x + 4, box.y + box.height / 2];
        }})()"""))

    def assert_in_sight(self, selector):
        self.assertTrue(self.browser.evaluate(f"""(() => {{
            const target = document.querySelector('{selector}');
            const box = target.getBoundingClientRect();
            return target.contains(document.elementFromPoint(box.x + 9, box.y + box.height / 2));
        }})()"""), selector)

    def test_table_and_source_by_keyboard(self):
        self.write("a.c", "".join(f"text {number}\n" for number in range(1, 1001)))
        self.show(line_profile(("a.c", "beta", 700, 2**60 + 1, 1), ("a.c", "alpha", 20, 2**60, 9),
                               ("a.c", "alpha", 1001, 0, 0), ("b.c", "Gamma", 1, 5, 10)))
        self.assertEqual(self.names(), ["beta", "alpha", "Gamma"])
        self.assertEqual(self.texts(".functions td")[0], f"{2**60 + 1:,}50.0%")
        self.tab_to("th button", "function")
        self.browser.press("Enter")
        self.assertEqual(self.names(), ["alpha", "beta", "Gamma"])
        self.browser.press("Enter")
        self.assertEqual(self.names(), ["Gamma", "beta", "alpha"])

        self.tab_to("tbody a", "beta")
        self.browser.press("ArrowDown")
        self.assertEqual(self.rows(".pane .line[style]"), [f"{2**60:,} 50.0%|20|text 20"])
        self.assertEqual(self.rows(".pane .line")[-1], "|1001|(beyond the end of the file)")
        self.assertNotIn("text 100", self.texts(".pane .text"))
        self.tab_to(".pane .file a")
        self.browser.press("ArrowDown", "ArrowDown", "Enter")
        self.assertEqual(self.rows("tr:focus"), ["|24|text 24"])
        self.assertIn("text 100", self.texts(".pane .text"))

        self.tab_to(".source select[aria-label=Event]")
        self.browser.press("ArrowDown")
        self.assertEqual(self.texts(".source .chips a"), ["line 20: 45.0%", "line 700: 5.0%"])
        self.assertEqual(self.names(), ["Gamma", "alpha", "beta"])
        self.tab_to(".source .chips a", "line 700")
        self.browser.press("Enter")
        self.assertEqual(self.rows("tr:focus"), ["1 5.0%|700|text 700"])
        self.tab_to(".columns summary")
        self.browser.press("Enter")
        self.tab_to(".columns button", "Ir")
        self.browser.press("Enter")
        self.assertEqual(self.rows(".function-table thead tr"), ["function|Dr"])
        self.tab_to(".functions input")
        self.browser.press(*"A.C ALP")
        self.assertEqual((self.names(), self.texts("[role=status]")),
                         (["alpha"], ["1 of 3 functions"]))

    def test_large_profile_is_searched_whole_and_shown_in_pages(self):
        self.show(line_profile(*[("a.c", f"f{number}_", 1, number, 0) for number in range(50000)]))
        self.assertEqual(self.names()[0], "f49999_")
        self.assertLess(self.browser.evaluate("document.querySelectorAll('*').length"), 2000)
        self.tab_to(".show-more")
        self.browser.press("Enter")
        self.assertEqual(self.names()[-1], "f49800_")
        self.tab_to(".functions input")
        self.browser.press(*"f7_")
        self.assertEqual(self.names(), ["f7_"])

    def test_callers_callees_and_calls_in_the_source_with_and_without_its_text(self):
        self.write("a.c", "".join(f"text {number}\n" for number in range(1, 31)))
        for options, text in ([], "text {}"), (["--no-source"], "a.c:{}"):
            self.show(call_profile(*CALLS), options=options)
            self.assertEqual(self.texts(".pane h4 code"), ["io"])
            self.assertEqual(self.texts(".figures > span"),
                             ["self 90090.0%", "inclusive 90090.0%", "calls 5", "per-call 180.0"])
            self.assertEqual(self.rows(".edges tr"), [
                "2 callers|Ir|calls", "load at a.c:9|600 60.0%|3", "save at a.c:15|300 30.0%|2",
                "No callees"])
            self.click(".callers a", "save")
            self.assertEqual(self.rows(".edges tbody tr"),
                             ["main at a.c:22|370 37.0%|2", "io at a.c:15|300 30.0%|2"])
            self.assertEqual(self.rows(".pane :is([style], .chosen):is(.line, .call)"), [
                f"70 7.0%|14|{text.format(14)}", f"|15|{text.format(15)}",
                "300 30.0%||\u21b3 2 calls of io"])
            self.assert_in_sight(".pane .chosen")

    def test_a_view_has_an_address_and_back_returns(self):
        self.show(call_profile(*CALLS), call_profile(*CALLS))
        state = ("[...document.querySelectorAll('.pane, .function-table, .graph, .call-tree')]"
                 ".map(each => each.textContent)")
        steps = []
        for selector, text in [("#part1 .function-table a", "load"), ("#part2 .callers a", "save"),
                               ("#part2 .switch button", "Inverted"),
                               ("#part2 [data-part=frames] svg", "io"),
                               ("#part1 thead button", "inclusive")]:
            steps.append((self.address(), self.browser.evaluate(state)))
            self.click(selector, text)
            self.assertNotEqual(self.browser.evaluate(state), steps[-1][1], selector)
        address, last = self.address(), self.browser.evaluate(state)
        self.assertEqual(address, "#functions1?function=load&2.function=save&2.at=15"
                                  "&2.paths.inverted=yes&2.paths.zoom=2&sort=inclusive:Ir")
        for step in reversed(steps):
            self.browser.go_back()
            self.assertEqual((self.address(), self.browser.evaluate(state)), step)
        self.open(address)
        self.assertEqual(self.browser.evaluate(state), last)

        self.open("#source2?2.file=a.c&2.line=14&2.event=Dr")
        self.assertEqual(self.rows("tr:focus"), ["90 90.0%|14|a.c:14"])
        self.assert_in_sight("tr:focus")
        self.open("#x%?function=gone&event=?&sort=-&tree.at=9.x&paths.zoom=.&file=%&constructor=1")
        self.assertEqual(self.texts(".pane")[0], "The profile has no function named gone.")

    def test_trees_by_keyboard(self):
        self.show(call_profile(*CALLS))
        self.assertEqual(self.rows(".call-tree tr"), [
            "inclusive:Ir|self:Ir|calls|function", "1,000 100.0%|10 1.0%|0|main a.c",
            "620 62.0%|20 2.0%|1|load a.c", "600 60.0%|600 60.0%|3|io a.c",
            "370 37.0%|70 7.0%|2|save a.c", "300 30.0%|300 30.0%|2|io a.c"])
        self.tab_to(".call-tree tr")
        self.browser.press("ArrowDown", "ArrowLeft", "ArrowDown")
        self.assertEqual(self.texts(".call-tree code"), ["main", "load", "save", "io"])
        self.open(self.address())
        self.assertEqual(self.texts(".call-tree [aria-selected=true] code"), ["save"])
        self.tab_to(".call-tree tr")
        self.browser.press("Enter")
        self.assertEqual(self.texts("h4:focus code"), ["save"])
        self.assert_in_sight("h4:focus")
        self.browser.go_back()
        self.browser.evaluate(NEXT_FRAME)
        self.assert_in_sight(".call-tree [aria-selected=true]")

        self.open("#tree1?tree.inverted=yes&event=Dr")
        self.assertEqual(self.rows(".call-tree tbody tr"), [
            "90 90.0%|save a.c", "90 90.0%|main a.c", "9 9.0%|io a.c", "1 1.0%|load a.c"])
        self.click(".call-tree td", "99")
        self.assertEqual(self.rows(".call-tree tbody tr")[3:5],
                         ["6 6.0%|save a.c", "3 3.0%|load a.c"])

    def test_flame_graph_by_keyboard_and_inverted(self):
        self.show(call_profile(*CALLS))
        self.tab_to(".flame")
        self.browser.press("ArrowDown", "ArrowDown", "ArrowRight")
        self.assertEqual(self.texts(".details"), ["370 Ir (37.00%), 70 self, 2 calls: save"])
        self.browser.press("Enter")
        self.assertCountEqual(self.texts("[data-part=frames] text"), ["main", "save", "io"])
        self.assertEqual(self.texts(".zoomed a"), ["save"])
        self.browser.press("Escape", "/", "o")
        self.assertIn("load", self.texts("[data-part=frames] text"))
        self.assertEqual(self.texts(".flame-graph .summary"), ["Found: 920 Ir (92.00%)"])

        self.open("#paths1?paths.inverted=yes&event=Dr")
        self.assertEqual(self.frames(), sorted(
            f"{name}: {cost} Dr ({cost}.00%)" for name, cost in [
                ("save", 90), ("main", 90), ("io", 9), ("save", 6), ("main", 6), ("load", 3),
                ("main", 3), ("load", 1), ("main", 1)]))

    def test_paths_of_callgrind_are_estimated_for_each_event(self):
        lines = call_profile(*CALLS).splitlines(keepends=True)
        self.show("".join(line for line in lines if not line.startswith(("#path", "desc:"))))
        self.assertIn("Paths are estimated", self.texts(".tree .notice")[-1])
        self.open("#paths1?event=Dr")
        self.assertEqual(self.frames(), [
            "io: 3 Dr (3.00%), 3 self", "io: 6 Dr (6.00%), 6 self", "load: 4 Dr (4.00%), 1 self",
            "main: 100 Dr (100.00%), 0 self", "save: 96 Dr (96.00%), 90 self"])

    def test_a_change(self):
        self.show(call_profile(*CALLS),
                  call_profile(*CALLS[:2], (2, 9, "io", 1, 2, 200, 3), (1, 23, "log", 1, 30, 5, 0)),
                  options=["--diff"])
        self.assertEqual(self.texts(".tile")[1], "Ir-765 -76.5%1,000 \u2192 235")
        self.assertEqual([row.rsplit("|", 2)[0] for row in self.rows(".function-table tbody tr")], [
            "io a.c|-700 -77.8% 900 \u2192 200", "save a.c|-70 vanished 70 \u2192 0",
            "log a.c|+5 new 0 \u2192 5", "load a.c|20 same", "main a.c|10 same"])
        self.assertEqual(self.rows(".callers tbody tr"), [
            "load at a.c:9|-400 -66.7% 600 \u2192 200|-2 -66.7% 3 \u2192 1",
            "save at a.c:15|-300 vanished 300 \u2192 0|-2 vanished 2 \u2192 0"])
        self.click(".callers a", "load")
        self.assertEqual(self.rows(".pane :is(.line, .call)"),
                         ["20||8|a.c:8", "||9|a.c:9", "200|-400||\u21b3 3 \u2192 1 call of io"])
        self.assertIn("save: -370 Ir (vanished), from 370 to 0, -70 self", self.frames())
        self.assertEqual(self.texts(".call-tree code"), ["main", "load", "io", "save", "io", "log"])

    def test_inlined_functions_are_marked_and_have_no_calls(self):
        self.show(INLINED)
        self.assertEqual(self.rows(".function-table tbody tr")[:4], [
            "price_of(long) inlined shop.cpp|620 62.0%|680 68.0%|-",
            "revenue() inlined shop.cpp|300 30.0%|960 96.0%|-",
            "compare shop.cpp|60 6.0%|60 6.0%|20", "price_of(long) shop.cpp|15 1.5%|15 1.5%|1"])
        self.assertEqual(self.rows(".edges tbody tr"), [
            "revenue() inlined at shop.cpp:8|660 66.0%|-", "main at shop.cpp:13|20 2.0%|-",
            "compare at shop.cpp:4|60 6.0%|20"])
        self.assertEqual(self.rows(".call-tree tr")[2],
                         "960 96.0%|300 30.0%|-|revenue() inlined shop.cpp")
        self.assertIn("revenue() [inlined]: 960 Ir (96.00%), 300 self", self.frames())
        self.assertEqual(len(self.texts("[data-part=frames] .inlined")), 3)
        self.click(".function-table a", "main")
        self.assertEqual(self.rows(".pane .call"), [
            "960 96.0%||\u21b3 revenue() inlined", "20 2.0%||\u21b3 price_of(long) inlined",
            "15 1.5%||\u21b3 1 call of price_of(long)"])

        self.show(INLINED, options=["--inline=no"])
        self.assertEqual((self.names(), self.texts(".inlined")),
                         (["main", "compare", "price_of(long)"], []))

    def test_the_loader_and_malloc_have_one_row_each(self):
        loader, libc = ("/lib/ld-linux-x86-64.so.2", "???"), ("/lib/libc.so.6", "???")
        profile = path_profile(
            [(0, "main", 1, 500), (1, "malloc", 5, 100), (2, "_int_malloc", 4, 200),
             (1, "_dl_fixup", 2, 50), (4, "_dl_lookup_symbol_x", 2, 150)],
            {"malloc": libc, "_int_malloc": libc, "_dl_fixup": loader,
             "_dl_lookup_symbol_x": loader})
        self.show(profile)
        self.assertEqual(self.rows(".function-table tbody tr")[1:], [
            "malloc libc.so.6|300 30.0%|300 30.0%|5", "(dynamic loader)|200 20.0%|200 20.0%|-"])
        self.show(profile, options=["--all-frames"])
        self.assertEqual(len(self.names()), 5)

    def test_an_explanation_leads_to_its_line(self):
        program = self.compile(SOURCE / "examples/explain/column_walk.c", "-O1")
        self.execute(GRINDKIT, "cachesim", "--explain=yes", "--D1=32768,8,64",
                     "--cachesim-out-file=out", program)
        self.show(xml_log(), (self.folder / "out").read_text())
        self.click(".card h4 a")
        self.assertRegex(self.rows(".source tr:focus")[0], r"^[\d,]+ 100\.0%\|18\|total \+= ")
        self.assert_in_sight("tr:focus")

    def test_leaks_are_searched_and_have_addresses(self):
        self.show(xml_log(*(xml_leak(size, f"owner{size}") for size in range(1, 90))))
        self.click(".record summary", "definitely lost 10 bytes")
        self.open(self.address())
        self.assertEqual(self.texts("[open] > :focus b"), ["10 bytes are lost"])
        self.assert_in_sight(":focus")
        self.click(".leaks input")
        self.browser.press(*"owner33")
        self.assertEqual(self.texts(".record:not([hidden]) b"), ["33 bytes are lost"])

    def test_long_names_keep_their_own_part_and_the_users_function_comes_first(self):
        names = {
            "void std::vector<int, std::allocator<int> >::_M_realloc_insert<int>(int&&) const":
            "_M_realloc_insert",
            "(anonymous namespace)::shop::Order::operator<(shop::Order const&)": "operator<",
            "shop::Visitor<shop::Order>::operator()(shop::Order const&)": "operator()",
            "<alloc::vec::Vec<T> as core::iter::FromIterator<fn() -> T>>::from_iter": "from_iter",
            "core::iter::adapters::map::map_fold::{{closure}}": "map_fold::{{closure}}",
            "__memset_avx2_unaligned_erms": "__memset_avx2_unaligned_erms",
        }
        self.write("a.c", "text\n")
        self.show(line_profile(*[("gone.c", name, 1, 99 - number, 0)
                                 for number, name in enumerate(names)], ("a.c", "mine", 1, 1, 0),
                               ("a.c", next(iter(names)), 0, 1, 0)),
                  options=["--names=full"])
        self.assertEqual(self.names(), [*names, "mine"])
        self.assertEqual(self.texts(".own"), list(names.values()))
        self.assertTrue(self.browser.evaluate(
            "[...document.querySelectorAll('.own')].every(own => "
            "own.scrollWidth <= own.clientWidth && "
            "own.offsetLeft + own.offsetWidth <= own.closest('th').offsetWidth)"))
        self.assertEqual(self.texts(".pane h4 code"), ["mine"])

    def test_profiles_without_costs(self):
        self.show(line_profile(), path_profile([(0, "main", 0, 0)]))
        self.assertEqual(self.texts(".pane > :first-child"),
                         ["The profile has no function.", "main "])

    def test_program_text_stays_text_and_fits_a_narrow_window_in_both_schemes(self):
        self.write("<i>.c", f"{MARKUP}\n")
        long_name = "x" * 300
        calls = path_profile([(0, MARKUP, 1, 6), (1, long_name, 1, 5)], {MARKUP: ("<b>", "<i>.c")})
        what = f"<what>{html.escape(MARKUP)}</what>"
        self.show(calls.replace("positions:", f"cmd: {MARKUP}\ndesc: {MARKUP}\npositions:"),
                  xml_log(xml_error(html.escape(MARKUP), what, long_name)))
        self.click(".function-table a", "xxx")
        self.click(".function-table a")
        self.open(self.address())
        self.assertIsNone(self.browser.evaluate("window.injected"))
        self.assertEqual(self.texts("img"), [])
        for selector in ("h2", ".facts li", ".text", ".record b", ".record .badge", ".flame text",
                         ".pane h4 code"):
            self.assertIn(MARKUP, self.texts(selector), selector)
        self.assertIn(MARKUP, self.browser.evaluate(
            "[...document.querySelectorAll('tbody a')].map(each => each.title)"))

        for scheme, is_light in ("light", True), ("dark", False):
            self.browser.emulate(360, 700, scheme)
            self.browser.evaluate(NEXT_FRAME)
            self.assertLessEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 360)
            paper, ink = self.browser.evaluate(
                "['backgroundColor', 'color'].map(name => "
                "Number(getComputedStyle(document.body)[name].match(/\\d+/)[0]))")
            self.assertEqual((paper > 200, ink < 60), (is_light, is_light))
