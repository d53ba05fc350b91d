"""The fuzzers' seeds and the inputs that once broke a reader, through each target's commands."""

import shutil

from harness import BUILD, SANITIZED, SOURCE, ProductTest

FUZZ = SOURCE / "tests/fuzz"
PROGRAMS = {
    "grindkit": SANITIZED,
    "reader": BUILD / "tests/fuzz/reader",
    "elf-inspector": BUILD / "libexec/elf-inspector",
}
BAD_INPUT = 2

# A failed gate exits with 1 too. A command that refuses its input frees nothing.
SANITIZERS = {"ASAN_OPTIONS": "exitcode=99:detect_leaks=0", "UBSAN_OPTIONS": "exitcode=99"}


class KeptInputs(ProductTest):
    def run_command(self, command):
        program, *arguments = command.split()
        result = self.execute(PROGRAMS[program], *arguments, status=None, env=SANITIZERS,
                              errors="replace")
        self.assertIn(result.returncode, range(4), f"{command}\n{result.stderr}")
        return result

    def replay(self, commands, is_bad):
        result = self.run_command(commands[0])
        self.assertEqual(result.returncode == BAD_INPUT, is_bad, result.stderr)
        if is_bad:
            self.assertRegex(result.stderr, r"(?m)^[\w-]+: input[: ]")
            return
        for command in commands[1:]:
            is_sequel = command.startswith("&& ")
            if not is_sequel or result.returncode == 0:
                result = self.run_command(command.removeprefix("&& "))
                self.assertFalse(is_sequel and result.returncode == BAD_INPUT, result.stderr)

    def check(self, target):
        commands = [line for line in target.read_text().splitlines() if not line.startswith("#")]
        inputs = sorted((FUZZ / "inputs" / target.name).iterdir())
        self.assertTrue(inputs)
        (self.folder / "inputs").symlink_to(FUZZ / "inputs")
        for path in inputs:
            with self.subTest(path.name):
                shutil.copyfile(path, self.folder / "input")
                self.replay(commands, is_bad=path.name.startswith("bad-"))


for each in (FUZZ / "targets").iterdir():
    setattr(KeptInputs, f"test_{each.name}", lambda self, target=each: self.check(target))
