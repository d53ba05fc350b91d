"""Hover, zoom and search in a flame graph, with real input events in headless Chromium."""

import unittest

from annotating import CALLS, AnnotateTest, path_profile
from browser import CHROMIUM, NEXT_FRAME, Browser

# What is on the screen: the name, the box in pixels and the colour of each frame.
FRAMES = """[...document.querySelectorAll('#frames rect')].map(rect => ({
    name: rect.parentNode.querySelector('title').textContent.split('\\n')[0],
    fill: getComputedStyle(rect).fill,
    ...rect.getBoundingClientRect().toJSON(),
}))"""

# The name, the label and the pixels to spare of each frame that has a label.
LABELS = """[...document.querySelectorAll('#frames text')].map(text => [
    text.parentNode.querySelector('title').textContent.split('\\n')[0],
    text.textContent,
    text.parentNode.width.baseVal.value - text.x.baseVal[0].value - text.getComputedTextLength(),
])"""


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

    def test_inverted(self):
        self.show(CALLS)
        self.browser.press("i")
        self.assertEqual(self.layout(), [
            ("io", 0, 100), ("save", 100, 8), ("load", 108, 4), ("main", 112, 2),
            ("load", 0, 60), ("save", 60, 40), ("main", 100, 8), ("main", 108, 4),
            ("main", 0, 60), ("main", 60, 40)])

    def check_labels(self, name_count):
        labels = self.browser.evaluate(LABELS)
        cut = [(name, text, spare) for name, text, spare in labels if text not in ("", name)]
        self.assertGreater(len(cut), name_count / 2)
        self.assertGreaterEqual(min(spare for _, text, spare in labels if text), 0)
        for name, text, spare in cut:
            self.assertEqual(text, name[:len(text) - 1] + "\u2026")
            self.assertNotEqual(name[len(text) - 1], "\u0301")
            self.assertLess(spare, 20 + len(text))
        self.assertLessEqual(self.browser.evaluate(
            "document.getElementById('title').getBBox().width / "
            "document.documentElement.width.baseVal.value"), 0.98)

    def test_labels_end_after_a_whole_letter_with_and_without_scripts(self):
        names = [letters * 60 + str(size) for size in range(1, 7)
                 for letters in ("W", "il", "e\u0301")]
        profile = path_profile([(0, "main", 0, 0), *((1, name, 1, 7 + 3 * int(name[-1]))
                                                     for name in names)])
        self.show(profile.replace("positions:", f"cmd: {'long ' * 99}\npositions:"))
        for width in 1200, 777:
            self.browser.emulate(width, 600)
            self.browser.evaluate(NEXT_FRAME)
            self.check_labels(len(names))
        self.browser.call("Emulation.setScriptExecutionDisabled", value=True)
        self.browser.open(self.folder / "flame.svg")
        self.assertFalse(self.browser.evaluate("document.documentElement.matches('.live')"))
        self.check_labels(len(names))

    def test_kernel_frames_have_colours_of_their_own(self):
        self.show("".join(f"user{number};sys{number}_[k] 1\n" for number in range(30)))
        frames = self.browser.evaluate(FRAMES)
        self.assertEqual(len(frames), 60)
        for frame in frames:
            red, green, _ = map(int, frame["fill"][4:-1].split(","))
            self.assertEqual(green > red, frame["name"].startswith("sys"), frame)
        self.assertEqual(self.text_of("legend"), "kernel")

    def test_an_empty_graph(self):
        self.show(path_profile([]))
        self.browser.press(*"/x")
        self.assertEqual(self.text_of("found"), "Found: 0 Ir (0.00%)")
