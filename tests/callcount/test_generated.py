"""Programs with random call graphs, which count their own calls and print them."""

import random
from collections import Counter

from call_profile import CallcountTest

FUNCTIONS = 24
SEEDS = range(4)

PROLOGUE = """
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
typedef void Function(int caller, int depth);
static long edges[%(count)d][%(count)d];
static unsigned long state = %(seed)d;
static volatile int sink;
static sigjmp_buf *landing;
#define DICE(sides) ((state = state * 6364136223846793005 + 1442695040888963407) >> 33) %% (sides)
Function %(names)s;
static Function *volatile table[] = {%(names)s};
static void on_signal(int number) { f0(-1, 1); sink++; }
"""

EPILOGUE = """
int main(void)
{
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_NODEFER}, 0);
    for (int i = 0; i < 200; i++)
        table[i %% %(count)d](-1, 7);
    for (int i = 0; i < %(count)d; i++)
        for (int j = 0; j < %(count)d; j++)
            printf("f%%d f%%d %%ld\\n", i, j, edges[i][j]);
}
"""

# Each may call function {to} from function {me}.
STATEMENTS = [
    "f{to}({me}, depth - 1); sink++;",
    "if (DICE(2)) {{ f{to}({me}, depth - 1); sink++; }}",
    "for (int i = DICE(3); i > 0; i--) f{to}({me}, depth - 2);",
    "table[DICE({count})]({me}, depth - 1); sink++;",
    "if (!DICE(3)) return f{other}({me}, depth - 1);",
    "if (!DICE(3)) return table[{other}]({me}, depth - 1);",
    "if (!DICE(4)) {{ cold{me}_{step}: __attribute__((cold)); f{to}({me}, depth - 1); sink++; }}",
    "switch (DICE(6)) {{ case 0: sink += 3; break; case 1: f{to}({me}, depth - 1); sink++; break;"
    " case 2: sink ^= 9; break; case 3: sink /= 5; break; case 4: sink *= 7; }}",
    "if (landing && !DICE(9)) siglongjmp(*landing, 1);",
    "if (depth > 1 && !DICE(9)) raise(SIGUSR1);",
    "{{ sigjmp_buf here, *outer = landing; if (!sigsetjmp(here, 0))"
    " {{ landing = &here; f{to}({me}, depth - 1); }} landing = outer; }}",
]


def generate_function(dice, me):
    """A function never jumps to itself: that would be a loop, not a call."""
    others = [number for number in range(FUNCTIONS) if number != me]
    statements = [
        dice.choice(STATEMENTS).format(
            me=me, step=step, count=FUNCTIONS, to=dice.randrange(FUNCTIONS),
            other=dice.choice(others),
        )
        for step in range(dice.randint(1, 4))
    ]
    return "\n".join([
        f"__attribute__((noipa)) void f{me}(int caller, int depth) {{",
        f"if (caller >= 0) edges[caller][{me}]++;",
        "if (depth <= 0) return;",
        *statements,
        dice.choice(["sink++; }", f"f{dice.choice(others)}({me}, depth - 1); }}"]),
    ])


def generate(seed):
    dice = random.Random(seed)
    names = ", ".join(f"f{number}" for number in range(FUNCTIONS))
    values = {"count": FUNCTIONS, "seed": seed, "names": names}
    functions = [generate_function(dice, number) for number in range(FUNCTIONS)]
    return "\n".join([PROLOGUE % values, *functions, EPILOGUE % values])


class Generated(CallcountTest):
    def check(self, level):
        for seed in SEEDS:
            with self.subTest(seed=seed):
                source = self.folder / "graph.c"
                source.write_text(generate(seed))
                program = self.compile(source, level, "-static", "-w")
                rows = map(str.split, self.execute(program).stdout.splitlines())
                truth = Counter({(caller, callee): int(calls) for caller, callee, calls in rows})
                self.assertGreater(truth.total(), 1000)

                whole, folded = self.profile(program), self.profile("--max-paths=150", program)
                self.assertEqual(Counter({edge: whole.edges[edge] for edge in truth}), truth)
                self.check_folding(whole, folded)

    def check_folding(self, whole, folded):
        self.assertIn("Warning: call paths beyond the first 150 were folded", self.log)
        self.assertIn("Folded: paths beyond the first 150", folded.header["desc"])
        self.assertEqual(sum("folded" not in path.attributes for path in folded.paths), 150)
        self.assertEqual(folded.sites, whole.sites)
        self.assertEqual(folded.self_costs, whole.self_costs)
        self.assertEqual(folded.edge_costs, whole.edge_costs)
        for function in ("main", *(f"f{number}" for number in range(FUNCTIONS))):
            self.assertEqual(folded.inclusive(function), whole.inclusive(function), function)

    def test_unoptimised(self):
        self.check("-O0")

    def test_optimised(self):
        self.check("-O2")
