"""Hover, zoom and search in a flame graph, with real input events in headless Chromium."""

import unittest

from annotating import CALLS, AnnotateTest, path_profile
from browser import CHROMIUM, Browser

# What is on the screen: the name, the box in pixels and the colour of each frame.
FRAMES = """[...document.querySelectorAll('#frames rect')].map(rect => ({
    name: rect.parentNode.querySelector('title').textContent.split('\\n')[0],
    fill: getComputedStyle(rect).fill,
    ...rect.getBoundingClientRect().toJSON(),
}))"""


@unittest.skipUnless(CHROMIUM, "needs the package chromium")
class FlameInBrowser(AnnotateTest):
    def setUp(self):
        super().setUp()
        self.browser = Browser(self.folder / "browser")
        self.addCleanup(self.browser.close)

    def tearDown(self):
        self.assertEqual(self.browser.events_named("Runtime.exceptionThrown"), [])

    def show(self, profile, *options):
        self.run_on(profile, "flame", "--output=flame.svg", *options)
        self.browser.open(self.folder / "flame.svg")

    def layout(self):
        """(name, left and width in percent of the widest frame), from the top left."""
        frames = sorted(self.browser.evaluate(FRAMES), key=lambda frame: (frame["y"], frame["x"]))
        left, whole = frames[0]["x"], frames[0]["width"]
        return [(frame["name"], round(100 * (frame["x"] - left) / whole),
                 round(100 * frame["width"] / whole)) for frame in frames]

    def middle_of(self, name):
        box = next(frame for frame in self.browser.evaluate(FRAMES) if frame["name"] == name)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def text_of(self, element):
        return self.browser.evaluate(f"document.getElementById('{element}').textContent")

    def test_hover(self):
        self.show(CALLS)
        self.browser.move_to(*self.middle_of("save"))
        self.assertEqual(self.text_of("details"), "240 Ir (42.11%), 40 self, 2 calls: save")
        self.browser.move_to(1, 1)
        self.assertEqual(self.text_of("details"), "")

    def test_zoom_and_the_ways_back(self):
        self.show(CALLS)
        whole = [("main", 0, 100), ("load", 0, 56), ("save", 56, 42), ("io", 0, 53), ("io", 56, 35)]
        self.assertEqual(self.layout(), whole)
        for go_back in self.click_reset, lambda: self.browser.press("Escape"), \
                lambda: self.browser.click(*self.middle_of("main")):
            self.browser.click(*self.middle_of("save"))
            self.assertEqual(self.layout(), [("main", 0, 100), ("save", 0, 100), ("io", 0, 83)])
            go_back()
            self.assertEqual(self.layout(), whole)

    def click_reset(self):
        box = self.browser.evaluate(
            "document.getElementById('reset').getBoundingClientRect().toJSON()")
        self.browser.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def test_search_marks_frames_and_adds_them_up(self):
        self.show(CALLS)
        before = self.browser.evaluate(FRAMES)
        self.browser.press(*"/IO")
        changed = [new["name"] for old, new in zip(before, self.browser.evaluate(FRAMES))
                   if old["fill"] != new["fill"]]
        self.assertEqual(changed, ["io", "io"])
        self.assertEqual(self.text_of("found"), "Found: 500 Ir (87.72%)")
        self.browser.press("Escape", "o")  # load, and io within it and beside it.
        self.assertEqual(self.text_of("found"), "Found: 520 Ir (91.23%)")
        self.browser.press("Escape")
        self.assertEqual((self.browser.evaluate(FRAMES), self.text_of("found")), (before, ""))

    def test_frames_too_narrow_to_draw_can_be_found_and_reached(self):
        large = 2**60 + 1
        self.show(path_profile([(0, "main", 0, 99 * large // 10), (1, "small", 1, large // 10),
                                (2, "tiny", 1, large // 1000)]))
        self.assertNotIn("tiny", [name for name, _, _ in self.layout()])
        self.browser.press(*"/tiny")
        self.assertEqual(self.text_of("found"), f"Found: {large // 1000:,} Ir (0.01%)")
        self.browser.click(*self.middle_of("small"))
        self.assertEqual(self.layout()[-1], ("tiny", 0, 1))

    def test_names_stay_text(self):
        name = "operator<(a&)]]></text><script>window.ran=1</script><a onclick='ran=1'>"
        self.show(CALLS.replace("load", name).replace("./demo", name), "--weight=calls")
        self.browser.click(*self.middle_of(name))
        self.browser.move_to(*self.middle_of("main"))
        self.browser.move_to(*self.middle_of(name))
        self.browser.press(*"/operator<(")
        self.assertEqual(self.text_of("title"), name)
        self.assertEqual(self.text_of("details"), f"4 calls (50.00%), 1 call: {name}")
        self.assertEqual(self.text_of("found"), "Found: 4 calls (50.00%)")
        self.assertIsNone(self.browser.evaluate("window.ran"))

    def test_an_empty_graph(self):
        self.show(path_profile([]))
        self.browser.press(*"/x")
        self.assertEqual(self.text_of("found"), "Found: 0 Ir (0.00%)")
