"""The chart of the heap, and its two flame graphs, in headless Chromium."""

import unittest

from heaps import HeapTest, moment, result, site

from browser import CHROMIUM, Browser  # heaps puts it on the path.


@unittest.skipUnless(CHROMIUM, "Chromium is not installed")
class InBrowser(HeapTest):
    def test_bands_have_their_sizes_and_their_colours_in_the_legend(self):
        self.run_on(result(site("table", "main", peak=600, allocations=1),
                           site("names", "main", peak=300, allocations=9), timeline=[
                               moment(0), moment(500, (0, 600)),
                               moment(1000, (0, 600), (1, 300), is_peak=True)]),
                    "report", "-o", "report.html")
        browser = Browser(self.folder / "browser")
        self.addCleanup(browser.close)
        browser.open(self.folder / "report.html")
        for width, scheme in (1200, "light"), (420, "dark"):
            browser.emulate(width, 800, scheme)
            owners = browser.evaluate("""(() => {
                const chart = document.querySelector('.chart > svg');
                chart.scrollIntoView({block: 'center'});
                const box = chart.getBoundingClientRect();
                const ownerAt = ([x, y]) => {
                    const band = document.elementsFromPoint(box.x + x * box.width,
                        box.bottom - y * box.height).find(each => each.tagName === 'path');
                    return band && [...document.querySelectorAll('.legend i')].find(key =>
                        getComputedStyle(key).backgroundColor === getComputedStyle(band).fill)
                        .nextSibling.textContent;
                };
                return [[.25, .63], [.25, .7], [.75, .63], [.75, .7], [.75, .97]].map(ownerAt);
            })()""")
            self.assertEqual(owners, ["table", None, "table", "names", "names"])
            self.assertLessEqual(browser.evaluate("document.documentElement.scrollWidth"), width)
        self.assertEqual(browser.evaluate(
            "[...document.querySelectorAll('.flame-graph .summary')]"
            ".map(each => each.textContent.split(' in all')[0])"),
            ["900 bytes at the peak", "10 allocations"])
        self.assertEqual(browser.events_named("Runtime.exceptionThrown"), [])
