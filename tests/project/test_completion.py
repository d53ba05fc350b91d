"""The bash completion offers what the commands take."""

import os

from harness import BUILD, SOURCE, ProductTest
from helping import all_help, options_in

SCRIPT = """. "$0"; COMP_LINE=$1 COMP_POINT=${#1} COMP_WORDBREAKS=$2
_grindkit; printf '%s\\n' "${COMPREPLY[@]}" """


class Completion(ProductTest):
    def offers(self, line, word_breaks=" =:"):
        result = self.execute("bash", "-c", SCRIPT, SOURCE / "completion/grindkit", line,
                              word_breaks, env={"PATH": f"{BUILD}:{os.environ['PATH']}"})
        self.assertEqual(result.stderr, "")
        return set(result.stdout.splitlines()) - {""}

    def test_every_command_and_option(self):
        for command, text in all_help().items():
            with self.subTest(command):
                line = " ".join(("grindkit", *command))
                offered = {word.rstrip("=") for word in self.offers(f"{line} -")}
                self.assertLessEqual({"--help", *options_in(text)}, offered)
                if below := {other[-1] for other in all_help() if other and other[:-1] == command}:
                    self.assertEqual(self.offers(f"{line} "), below)

    def test_what_each_place_takes(self):
        (self.folder / "results").mkdir()
        (self.folder / "run one.out").touch()
        files = {"results", "run one.out"}
        for line, expected in [
            ("grindkit ca", {"cachesim", "callcount"}),
            ("grindkit nonsense ", set()),
            ("grindkit annotate --so", {"--sort=", "--source"}),
            ("grindkit annotate a.out --by=f", {"file", "function"}),
            ("grindkit annotate --format=", {"text", "csv", "json", "markdown"}),
            ("grindkit annotate --color ", {"always", "never", "auto"}),
            ("grindkit annotate --depth=", {"all"}),
            ("grindkit annotate --source r", files),
            ("grindkit annotate --filter=r", set()),
            ("grindkit flame --names=", {"full", "short", "raw"}),
            ("grindkit flame -o r", files),
            ("grindkit gate check --from=r", {"results"}),
            ("grindkit gate check -- grindkit-v", {"grindkit-valgrind"}),
            ("grindkit stat -r 5 --cp", {"--cpu="}),
            ("grindkit cachesim --cpu=zen", {"zen2", "zen3", "zen4", "zen5"}),
            ("grindkit cachesim --num-c", {"--num-callers="}),
            ("grindkit cachesim ./program --ex", set()),
            ("grindkit cachesim ./program r", files),
            ("grindkit memcheck-lite --leak-check=", {"no", "summary", "full"}),
            ("grindkit-valgrind --tool=cal", {"callgrind", "callcount"}),
            ("grindkit-valgrind --tool=callgrind --max-p", {"--max-paths="}),
        ]:
            with self.subTest(line):
                self.assertEqual(self.offers(line), expected)

    def test_an_equals_sign_that_does_not_end_a_word(self):
        self.assertEqual(self.offers("grindkit diff --by=l", word_breaks=" "), {"--by=line"})
