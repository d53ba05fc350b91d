"""Seeded programs with planted errors and leak graphs, against the answers they were built for."""

import random
from xml.etree import ElementTree

from checking import ACCESSES_ONLY, CheckingTest, functions_of

SEEDS = range(6)
WIDTHS = {1: "char", 2: "short", 4: "int", 8: "long"}
NODES = 30


def plant_accesses(chance, number):
    """A function with a run of accesses to one block. Returns it and its errors, in order."""
    size, is_freed = chance.randrange(1, 100), chance.random() < 0.15
    body, errors = [], []
    for _ in range(chance.randrange(1, 8)):
        width = chance.choice(list(WIDTHS))
        is_near_edge = chance.random() < 0.3 or size < width
        offset = chance.choice([-1, 1, size - width + 1, size]) if is_near_edge else \
            chance.randrange(size - width + 1)
        place = f"*(volatile {WIDTHS[width]} *)(block + {offset})"
        writes = chance.random() < 0.5
        body.append(f"{place} = 1;" if writes else f"sink = {place};")
        if is_freed or offset < 0 or offset + width > size:
            errors.append((f"touch{number}",
                           f"Invalid {'write' if writes else 'read'} of size {width}"))
    allocation = chance.choice([f"malloc({size})", f"calloc({size}, 1)",
                                f"realloc(malloc(300), {size})", f"memalign(64, {size})"])
    steps = [f"touch{number}(block);", "free(block);"]
    return (f"KEEP void touch{number}(char *block) {{ {' '.join(body)} }}\n"
            f"KEEP void run{number}(void) {{ char *block = {allocation}; "
            f"{' '.join(reversed(steps) if is_freed else steps)} }}\n"), errors


def reached(edges, starts, allows_interior):
    found, queue = set(), list(starts)
    while queue:
        node, is_interior = queue.pop()
        if node not in found and (allows_interior or not is_interior):
            found.add(node)
            queue += edges[node]
    return found


def plant_graph(chance):
    """Edges run to higher numbers only, so each lost group has one possible leader."""
    sizes = [chance.randrange(24, 500) for _ in range(NODES)]
    edges = [[(chance.randrange(node + 1, NODES), chance.random() < 0.25)
              for _ in range(chance.randrange(3) if node + 1 < NODES else 0)]
             for node in range(NODES)]
    roots = [(chance.randrange(NODES), chance.random() < 0.4) for _ in range(5)]
    lines = [f"nodes[{node}] = calloc({size}, 1);" for node, size in enumerate(sizes)]
    holders = [f"((char *volatile *)nodes[{node}])" for node in range(NODES)]
    for holder, targets in zip([*holders, "roots"], [*edges, roots]):
        lines += [f"{holder}[{slot}] = nodes[{target}] + {3 * is_interior};"
                  for slot, (target, is_interior) in enumerate(targets)]

    alive = reached(edges, roots, True)
    lost = set(range(NODES)) - alive
    indirect = {target for node in lost for target, _ in edges[node]} & lost
    totals = [sum(sizes[node] for node in group)
              for group in (lost - indirect, indirect, alive - reached(edges, roots, False))]
    return (f"KEEP void build(void) {{ char *nodes[{NODES}]; {' '.join(lines)} }}\n",
            "definite={} indirect={} possible={}".format(*totals))


class Generated(CheckingTest):
    def check_seed(self, seed):
        chance = random.Random(seed)
        functions, errors = zip(*(plant_accesses(chance, number) for number in range(40)))
        graph, leaks = plant_graph(chance)
        calls = " ".join(f"run{number}();" for number in range(len(functions)))
        source = self.write("generated.c", "#include <malloc.h>\n"
                            "#define KEEP __attribute__((noipa))\n"
                            "volatile long sink; char *volatile roots[5];\n"
                            f"{''.join(functions)}{graph}"
                            f"int main(void) {{ {calls} build(); }}\n")
        program = self.compile(source, "-w", "-fno-builtin", f"-O{2 * (seed % 2)}")
        reports = [self.report("--partial-loads-ok=no", ACCESSES_ONLY, f"--tuned-code={is_tuned}",
                               program) for is_tuned in ("yes", "no")]
        self.assertEqual([(functions_of(error.find("stack"))[0], error.findtext("what"))
                          for error in reports[0].errors], sum(errors, []))
        self.assertEqual(reports[0].leak_totals(), leaks)
        self.assertEqual(*([ElementTree.tostring(error) for error in report.errors]
                           for report in reports))
        with_definedness = self.report("--partial-loads-ok=no", program)
        self.assertEqual((with_definedness.places(), with_definedness.leak_totals()),
                         (reports[0].places(), leaks))

    def test_planted_errors_and_leaks_are_found_and_nothing_else(self):
        for seed in SEEDS:
            with self.subTest(seed=seed):
                self.check_seed(seed)
