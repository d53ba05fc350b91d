"""Random instructions on undefined operands leave the tool standing, and compute what they do
without it."""

import random
import re
from collections import Counter

from harness import ProductTest

# Masks and values: integer arithmetic, then vector and floating-point arithmetic with some fields
# fixed as most of its encodings have them.
GROUPS = [
    (0x1c000000, 0x10000000), (0x0e000000, 0x0a000000), (0x1f2c0000, 0x1a000000),
    (0x8f2c0400, 0x0e200400), (0x8f2c0c00, 0x0e200000), (0x8f2e0c00, 0x0e200800),
    (0x8f000400, 0x0f000400), (0x8f0c0400, 0x0f000000), (0x8f200000, 0x0e000000),
    (0x7f2c0000, 0x1e200000), (0x7f20fc00, 0x1e200000), (0xff207c00, 0x1e204000),
    (0xce000000, 0x4e000000),
]
# The result and the first operand are among the four registers that the program looks at.
HIGH_REGISTER_BITS = 0x39c
# VEX aborts on some of these too.
HALF_PRECISION = re.compile(r"(?!fcvt[ln]?2?\t)(f|[su]cvtf).*[\t .48]h\b")
WORDS_TRIED = 200000
OF_EACH_FORM = 2


class RandomInstructions(ProductTest):
    def valid_words(self):
        """VEX itself aborts on some invalid encodings."""
        chance = random.Random(1)
        words = (chance.getrandbits(32) & ~mask & ~HIGH_REGISTER_BITS | value
                 for mask, value in chance.choices(GROUPS, k=WORDS_TRIED))
        (self.folder / "words").write_bytes(b"".join(word.to_bytes(4, "little") for word in words))
        listing = self.execute("objdump", "-D", "-bbinary", "-maarch64", "words").stdout
        forms = Counter()
        for word, text in re.findall(r"(?m)^ *\w+:\t(\w+) \t([a-z][^/\n]*)", listing):
            form = re.sub(r"#\S+|0x\w+|(?<=[\t {][a-z])(\d+|zr)|\[\d+\]", "", text).strip()
            forms[form] += 1
            if forms[form] <= OF_EACH_FORM and not HALF_PRECISION.match(form):
                yield word

    def test_with_and_without_origins(self):
        lines = [f".inst 0x{word}; ret" for word in self.valid_words()]
        (self.folder / "words.s").write_text("\n".join([
            ".globl instructions, instructions_end; .balign 4; instructions:", *lines,
            'instructions_end: .section .note.GNU-stack, ""', ""]))
        program = self.compile("random_words.c", "-O1", "-static", "words.s")
        arguments = "-q", "--sigill-diagnostics=no", program
        expected = self.run_tool("none", *arguments).stdout
        self.assertGreater(int(expected.split()[0]), 3000)
        for mode in "--undef-value-errors=yes", "--track-origins=yes":
            run = self.run_tool("memcheck-lite", mode, *arguments)
            self.assertEqual((run.stdout, run.stderr), (expected, ""))
