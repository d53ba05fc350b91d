"""The report at work in headless Chromium."""

import html
import unittest

from reporting import MARKUP, ReportTest, line_profile, xml_error, xml_leak, xml_log

from annotating import path_profile  # reporting puts these two on the path.
from browser import CHROMIUM, Browser


@unittest.skipUnless(CHROMIUM, "Chromium is not installed")
class InBrowser(ReportTest):
    def show(self, *contents):
        names = [self.write(f"input{number}", content) for number, content in enumerate(contents)]
        self.run_report(*names, "-o", "report.html")
        self.browser = Browser(self.folder / "browser")
        self.addCleanup(self.browser.close)
        self.browser.call("Network.enable")
        self.browser.open(self.folder / "report.html")

    def tearDown(self):
        requests = self.browser.events_named("Network.requestWillBeSent")
        self.assertEqual({request["request"]["url"] for request in requests} - {"data:,"},
                         {(self.folder / "report.html").as_uri()})
        self.assertEqual(self.browser.events_named("Runtime.exceptionThrown"), [])

    def texts(self, selector):
        return self.browser.evaluate(
            f"[...document.querySelectorAll('{selector}')].map(each => each.textContent)")

    def names(self):
        return self.texts(".functions tbody code")

    def tab_to(self, selector, text=""):
        for _ in range(60):
            self.browser.press("Tab")
            if self.browser.evaluate(f"document.activeElement.matches('{selector}') && "
                                     f"document.activeElement.textContent.startsWith('{text}')"):
                return
        self.fail(f"the Tab key does not reach {selector} {text}")

    def test_table_and_source_by_keyboard(self):
        self.write("a.c", "".join(f"text {number}\n" for number in range(1, 1001)))
        self.show(line_profile(("a.c", "beta", 700, 2**60 + 1, 1), ("a.c", "alpha", 20, 2**60, 9),
                               ("b.c", "Gamma", 1, 5, 10)))
        self.assertEqual(self.names(), ["beta", "alpha", "Gamma"])
        self.assertEqual(self.texts(".functions td")[0], f"{2**60 + 1:,}50.0%")
        self.tab_to("th button", "function")
        self.browser.press("Enter")
        self.assertEqual(self.names(), ["alpha", "beta", "Gamma"])
        self.browser.press("Enter")
        self.assertEqual(self.names(), ["Gamma", "beta", "alpha"])

        self.tab_to("tbody button", "alpha")
        self.browser.press("Enter")
        self.assertEqual(self.texts("tr:focus td"), [f"{2**60:,}50.0%", "20", "text 20"])
        self.assertNotIn("text 100", self.texts(".text"))
        self.tab_to(".gap button", "Show lines from 25 ")
        self.browser.press("Enter")
        self.assertIn("text 100", self.texts(".text"))

        self.tab_to("select[aria-label=Heat]")
        self.browser.press("ArrowDown")
        self.assertEqual(self.texts(".source .chips button"), ["line 20: 45.0%", "line 700: 5.0%"])
        self.tab_to(".columns summary")
        self.browser.press("Enter")
        self.tab_to(".columns button", "Dr")
        self.browser.press("Enter")
        self.assertEqual(self.texts(".functions thead th"), ["function", "Ir", "Dr"])
        self.tab_to(".functions input")
        self.browser.press(*"A.C ALP")
        self.assertEqual((self.names(), self.texts("[role=status]")),
                         (["alpha"], ["1 of 3 functions"]))

    def test_large_profile_is_searched_whole_and_shown_in_pages(self):
        self.show(line_profile(*[("a.c", f"f{number}_", 1, number, 0) for number in range(50000)]))
        self.assertEqual(self.names()[0], "f49999_")
        self.assertLess(self.browser.evaluate("document.querySelectorAll('*').length"), 1000)
        self.tab_to(".more")
        self.browser.press("Enter")
        self.assertEqual(self.names()[-1], "f49785_")
        self.tab_to(".functions input")
        self.browser.press(*"f7_")
        self.assertEqual(self.names(), ["f7_"])

    def test_flame_graph_by_keyboard_and_search_of_leaks(self):
        self.show(path_profile([(0, "main", 1, 0), (1, "left", 1, 70), (1, "right", 1, 20),
                                (3, "leaf", 1, 10)]),
                  xml_log(*(xml_leak(size, f"owner{size}") for size in range(1, 9))))
        self.tab_to(".graph")
        self.browser.press("ArrowDown", "ArrowDown", "ArrowRight")
        self.assertRegex(self.texts("[data-part=details]")[0], r"^30 .*: right$")
        self.browser.press("Enter")
        self.assertCountEqual(self.texts("[data-part=frames] text"), ["main", "right", "leaf"])
        self.browser.press("Escape")
        self.assertIn("left", self.texts("[data-part=frames] text"))
        self.tab_to(".leaks input")
        self.browser.press(*"owner3")
        self.assertEqual(self.texts(".record:not([hidden]) b"), ["3 bytes are lost"])

    def test_program_text_stays_text_and_fits_a_narrow_window_in_both_schemes(self):
        self.write("<i>.c", f"{MARKUP}\n")
        long_name = "x" * 300
        calls = path_profile([(0, MARKUP, 1, 5), (1, long_name, 1, 5)], {MARKUP: ("<b>", "<i>.c")})
        what = f"<what>{html.escape(MARKUP)}</what>"
        self.show(calls.replace("positions:", f"cmd: {MARKUP}\ndesc: {MARKUP}\npositions:"),
                  xml_log(xml_error(html.escape(MARKUP), what, long_name)))
        self.assertIsNone(self.browser.evaluate("window.injected"))
        self.assertEqual(self.texts("img"), [])
        for selector in "h2", ".facts li", ".text", ".record b", ".record .badge", ".flame text":
            self.assertIn(MARKUP, self.texts(selector), selector)
        self.assertIn(MARKUP, self.browser.evaluate(
            "[...document.querySelectorAll('tbody code')].map(each => each.title)"))

        for scheme, is_light in ("light", True), ("dark", False):
            self.browser.emulate(360, 700, scheme)
            self.assertLessEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 360)
            paper, ink = self.browser.evaluate(
                "['backgroundColor', 'color'].map(name => "
                "Number(getComputedStyle(document.body)[name].match(/\\d+/)[0]))")
            self.assertEqual((paper > 200, ink < 60), (is_light, is_light))
