"""The folded stacks and the SVG file that flame writes, as they are before any script runs."""

import os
import random
import subprocess
from xml.etree import ElementTree

from annotating import CACHE, CALLS, CALLS_HEADER, AnnotateTest, path_profile, random_paths
from harness import GRINDKIT

SVG = "{http://www.w3.org/2000/svg}"
MISSES = f"""{CALLS_HEADER}events: Ir D1mr
fn=main
1 100 0
fn=walk
2 1 7
fn=think
3 50 0
#path 1 0 0 100 0 fn=main
#path 2 1 1 1 7 fn=walk
#path 3 1 1 50 0 fn=think
totals: 151 7
"""


class Folded(AnnotateTest):
    def test_instructions(self):
        self.assertEqual(self.run_on(CALLS, "flame", "--folded").stdout.splitlines(), [
            "main 10", "main;load 20", "main;load;io 300", "main;save 40", "main;save;io 200",
        ])
        self.assertEqual(self.folded(CALLS, "--weight=instructions"), self.folded(CALLS))

    def test_calls(self):
        self.assertEqual(self.folded(CALLS, "--weight=calls"),
                         {"main;load": 1, "main;load;io": 3, "main;save": 2, "main;save;io": 2})

    def test_another_event(self):
        self.assertEqual(self.folded(MISSES, "--weight=D1mr"), {"main;walk": 7})

    def test_random_forests_add_up(self):
        generator = random.Random(3)
        for _ in range(20):
            paths = random_paths(generator)
            stacks = self.folded(path_profile(paths) * 2)
            self.assertEqual(sum(stacks.values()), 2 * sum(path[3] for path in paths))

    def test_names_stay_whole_and_apart(self):
        paths = [(0, "<[u8; 4]>::f", 1, 1), (1, "g", 1, 2), (1, "g'2", 1, 3), (1, "\x1b 7", 1, 4)]
        stacks = self.folded(path_profile(paths, {"g": ("x", "a.c"), "g'2": ("x", "b.c")}))
        root = r"<[u8\x3b 4]>::f"
        self.assertEqual(stacks, {root: 1, f"{root};g (a.c)": 2, f"{root};g (b.c)": 3,
                                  rf"{root};\x1b 7": 4})


class Picture(AnnotateTest):
    def picture(self, profile, *options):
        return ElementTree.fromstring(self.run_on(profile, "flame", *options).stdout.encode())

    def frames(self, profile, *options):
        """(name, left and width in percent, level) for each frame."""
        return [
            (frame.find(f"{SVG}text").text, round(float(frame.get("x")[:-1]), 1),
             round(float(frame.get("width")[:-1]), 1),
             int(frame.get("y")) // int(frame.get("height")))
            for frame in self.picture(profile, *options).find("*[@id='frames']")
        ]

    def test_frames_are_as_wide_as_their_weight(self):
        self.assertEqual(self.frames(CALLS, "--weight=calls"), [
            ("main", 0, 100, 0), ("load", 0, 50, 1), ("io", 0, 37.5, 2), ("save", 50, 50, 1),
            ("io", 50, 25, 2),
        ])
        self.assertEqual(self.frames(MISSES, "--weight=D1mr"),
                         [("main", 0, 100, 0), ("walk", 0, 100, 1)])

    def test_tooltips_need_no_script(self):
        tooltips = [title.text for title in self.picture(CALLS).iter(f"{SVG}title")]
        self.assertIn("load\n320 Ir (56.14%)", tooltips)

    def test_any_bytes_give_well_formed_text(self):
        nasty = b"operator<(a&, \"']]></svg>\x01\xff\xef\xbf\xbf"
        profile = CALLS.encode().replace(b"load", nasty).replace(b"./demo", nasty)
        texts = [text.text for text in self.picture(profile).iter(f"{SVG}text")]
        self.assertEqual(texts.count(r"""operator<(a&, "']]></svg>\x01\xff\xef\xbf\xbf"""), 2)
        self.assertEqual(self.picture(CALLS.replace(": Ir", ': "<&')).find("*[@id='frames']")
                         .get("data-unit"), '"<&')

    def test_it_refers_to_no_other_file(self):
        self.assertNotRegex(self.run_on(CALLS, "flame").stdout, r"href|src=|url\(|@import|fetch")

    def test_a_profile_without_weight(self):
        self.assertEqual(self.frames(path_profile([])), [])
        self.assertEqual(self.folded(path_profile([(0, "main", 0, 5)]), "--weight=calls"), {})


class Usage(AnnotateTest):
    def test_output_file(self):
        self.assertEqual(self.run_on(CALLS, "flame", "-o", "out.svg").stdout, "")
        self.assertEqual((self.folder / "out.svg").read_text(), self.run_on(CALLS, "flame").stdout)

    def test_a_terminal_gets_the_name_of_a_file(self):
        expected = self.run_on(CALLS, "flame").stdout
        screen, terminal = os.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        self.execute(GRINDKIT, "flame", "profile", capture_output=False, stdout=terminal,
                     stderr=subprocess.PIPE)
        self.assertIn(b"Flame graph: profile.svg", os.read(screen, 1000))
        self.assertEqual((self.folder / "profile.svg").read_text(), expected)

    def test_a_bad_profile_leaves_the_output_alone(self):
        (self.folder / "out.svg").write_text("earlier")
        self.assert_refused(CALLS[:-9], "--output=out.svg", command="flame", saying="cut short")
        self.assertEqual((self.folder / "out.svg").read_text(), "earlier")

    def test_refusals(self):
        for profile, options, message in [
            (CACHE, [], "profile: .*needs call paths"),
            (CALLS, ["--weight=D1mr"], "no event 'D1mr' here; choose from: calls Ir .*--cache-sim"),
            (CALLS, ["--folded=yes"], "--folded takes no value"),
            (CALLS, ["--thread=1"], "--separate-threads=yes"),
            (CALLS, ["--output=./profile"], "would replace the profile"),
            (CALLS, ["--output=absent/out"], "absent/out: cannot open: No such"),
            (CALLS, ["--output=/dev/full"], "/dev/full: cannot write: No space"),
            (CALLS, ["another"], "one profile"),
        ]:
            with self.subTest(options):
                self.assert_refused(profile, *options, command="flame", saying=message)
