"""On the native engine, each scene of scenes/ prints what it prints natively."""

import re

from engine_case import SCENES, EngineTest, needs_avx512

# A region gives the engine a second bank of counters, and makes it watch returns.
WAYS = [
    ("callcount",),
    ("callcount", "--cpu-features=host", "--toggle-collect=play_*"),
    ("cachesim", "--cache-sim=no", "--branch-sim=no"),
]


class Transparency(EngineTest):
    def check(self, source, scene):
        program = self.scenes(source.name)
        if scene.startswith("libraries"):
            for answer, name in enumerate(("first.so", "second.so")):
                self.compile("answer.c", "-shared", f"-DANSWER={answer}", name=name)
        expected = self.execute(program, scene).stdout
        self.assertTrue(expected)
        for tool, *flags in WAYS:
            with self.subTest(tool=tool, flags=flags):
                result = self.run_on_engine(*flags, "--trace-children=yes", program, scene,
                                            tool=tool)
                self.assertEqual(result.stdout, expected)


def add_test(source, scene):
    def test(self):
        self.check(source, scene)

    setattr(Transparency, f"test_{scene}", needs_avx512(test) if "avx512" in scene else test)


for each_source in sorted(SCENES.glob("*.c*")):
    if each_source.stem not in ("requests", "features"):  # These differ on purpose.
        for each_scene in re.findall(r"(?m)^SCENE\((\w+)\)", each_source.read_text()):
            add_test(each_source, each_scene)
