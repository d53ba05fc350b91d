"""A strict reader of callcount's files, which checks what docs/formats.md promises."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from harness import ProductTest
from profiles import TESTS, ExtraCounts, InlinedCalls, functions_of

NAME_KINDS = {"ob": "ob", "cob": "ob", "fl": "fl", "fi": "fl", "cfi": "fl", "fn": "fn", "cfn": "fn"}


@dataclass
class Path:
    functions: tuple
    calls: int
    cost: Counter
    attributes: dict
    frames: tuple = ()  # The functions, with the inlined ones that each was called from.
    parts: dict = field(default_factory=dict)  # Of the cost, by the functions of a chain.


def expect(condition, problem):
    if not condition:
        raise AssertionError(problem)


class CallProfile:
    """Costs are Counters by event. Edges are keyed by caller and callee, sites by line too."""

    def __init__(self, text):
        self.header = defaultdict(list)
        self.calls, self.edges, self.sites, self.totals = Counter(), Counter(), Counter(), None
        self.self_costs, self.edge_costs, self.lines, self.addresses = (
            defaultdict(Counter) for _ in range(4)
        )
        self.paths, self.stated_inclusive, self.files, self.objects = [], {}, {}, {}
        self._names, self._current, self._position, self._pending_calls = {}, {}, [0, 0], 0
        self._extras, self.inlined = ExtraCounts(), InlinedCalls()
        self.chains, self.places = defaultdict(Counter), {}
        expect(text.startswith("# callgrind format\n"), "the first line is missing")
        for line in filter(None, text.splitlines()[1:]):
            expect(self.totals is None, "a line after the totals")
            self._read(line)
        self._check()

    @property
    def events(self):
        return self.header["events"][0].split()

    def inclusive(self, function, event="Ir"):
        if self.stated_inclusive:
            return self.stated_inclusive[function][event]
        return sum(path.cost[event] for path in self.paths if function in path.functions)

    def calls_by_path(self, ending):
        """The calls along all paths that end in "a;b;c"."""
        ending = tuple(ending.split(";"))
        return sum(path.calls for path in self.paths if path.functions[-len(ending):] == ending)

    def stacks(self, event="Ir"):
        """Self costs by the frames of a stack, inlined ones included."""
        costs = Counter()
        for path in self.paths:
            costs[path.frames] += path.cost[event]
            for chain, cost in path.parts.items():
                costs[path.frames] -= cost[event]
                costs[path.frames + chain] += cost[event]
        return +costs

    def repeatable_counts(self, has_threads):
        """What two runs must agree on. The C library's work for threads depends on their timing."""
        own = {name for name, file in self.files.items()
               if not has_threads or file.startswith(TESTS)}
        counts = {(path.frames, *path.attributes.items()):
                  (path.calls, path.cost, {chain: cost["Ir"] for chain, cost in path.parts.items()})
                  for path in self.paths if path.functions[-1] in own}
        tables = [self.addresses, self.sites] + ([] if has_threads else [self.edge_costs])
        for number, table in enumerate(tables):
            counts.update({(number, key): count for key, count in table.items() if key[0] in own})
        return counts

    def _counts(self, words):
        expect(len(words) == len(self.events), f"not one count for each event: {words}")
        return Counter(dict(zip(self.events, map(int, words))), **self._extras.take())

    def _name(self, kind, text):
        compressed = re.fullmatch(r"\((\d+)\)(?: (.*))?", text)
        if not compressed:
            return text
        number, name = compressed.groups()
        expect(((kind, number) in self._names) != bool(name), f"named twice or never: {text}")
        return self._names.setdefault((kind, number), name)

    def _read(self, line):
        key, _, value = line.partition("=")
        if line.startswith(("#path ", "#inclusive ")):
            fields, _, name = line.partition(" fn=")
            self._read_comment(*fields.split(), function=self._name("fn", name))
        elif line.startswith("#path-in "):
            _, number, *counts = line.split()
            chain = functions_of(self.inlined.chains[int(number)])
            self.paths[-1].parts[chain] = self._counts(counts)
        elif line.startswith(("#in ", "#inline ")):
            self.inlined.read(line)
        elif line.startswith("#namesake "):
            expect(int(line.split()[1]) > 1, f"a bad number of a namesake: {line}")
        elif line.startswith("#build-id "):
            expect(re.fullmatch(r"#build-id (([0-9a-f]{2})+|none) /.*", line),
                   f"a bad build ID: {line}")
        elif line.startswith("#extra"):
            self._extras.read(line)
        elif line.startswith("totals:"):
            self.totals = self._counts(line.split()[1:])
        elif entry := re.fullmatch(r"([a-z]+): (.*)", line):
            self.header[entry[1]].append(entry[2])
        elif key in NAME_KINDS:
            self._current["fl" if key == "fi" else key] = self._name(NAME_KINDS[key], value)
            if key == "fn":
                expect(self._current["fn"] not in self.files, f"described twice: {line}")
                self.files[self._current["fn"]] = self._current["fl"]
                self.objects[self._current["fn"]] = self._current["ob"]
                self.inlined.current = ()
        elif key == "calls":
            self._pending_calls = int(value.split()[0])
            expect(self._pending_calls > 0, "an edge without calls")
        else:
            self._read_costs(line.split())

    def _read_comment(self, key, *words, function):
        if key == "#inclusive":
            self.stated_inclusive[function] = self._counts(words)
            return
        number, parent, calls = map(int, words[:3])
        expect(parent < number == len(self.paths) + 1, f"path {number} is out of order")
        attributes = dict(word.split("=") for word in words if "=" in word)
        above = self.paths[parent - 1] if parent else Path((), 0, Counter(), {})
        if "thread" in above.attributes:
            attributes["thread"] = above.attributes["thread"]
        cost = self._counts([word for word in words[3:] if "=" not in word])
        chain = functions_of(self.inlined.chains[int(attributes.pop("in", 0))])
        self.paths.append(Path((*above.functions, function), calls, cost, attributes,
                               (*above.frames, *chain, function)))

    def _read_costs(self, words):
        kinds = self.header["positions"][0].split()
        columns = len(kinds)
        for column, word in zip(map(("instr", "line").index, kinds), words):
            last = self._position[column] if word[0] in "+-*" else 0
            self._position[column] = last + (0 if word == "*" else int(word, 0))
        address, line = self._position
        function, cost = self._current["fn"], self._counts(words[columns:])
        if self._pending_calls:
            callee = self._current.pop("cfn")
            self.calls[callee] += self._pending_calls
            self.edges[function, callee] += self._pending_calls
            self.sites[function, callee, line] += self._pending_calls
            self.edge_costs[function, callee].update(cost)
            self._pending_calls = 0
        else:
            self.self_costs[function].update(cost)
            self.lines[self._current["fl"], line].update(cost)
            self.addresses[function, address].update(cost)
            self.chains[(function, *functions_of(self.inlined.current))].update(cost)
            if line or self.inlined.current:
                self.places[self.objects[function], address] = (self.inlined.current,
                                                                self._current["fl"], line)

    def _check(self):
        expect(self.totals is not None, "the profile is not whole")
        expect(sum(self.self_costs.values(), Counter()) == self.totals, "lines do not add up")
        calls, costs, arriving = Counter(), defaultdict(Counter), Counter()
        for path in self.paths:
            calls[path.functions[-1]] += path.calls
            costs[path.functions[-1]].update(path.cost)
        expect(calls == self.calls, "the calls of paths and edges differ")
        for function in {*costs, *self.self_costs}:
            expect(costs[function] == self.self_costs[function], f"paths of {function} differ")
        self._check_parts()
        for (_, callee), cost in self.edge_costs.items():
            arriving[callee] += cost["Ir"]
        expect(max(arriving.values(), default=0) <= self.totals["Ir"], "a cost above the total")

    def _check_parts(self):
        chains = defaultdict(Counter)
        for path in self.paths:
            expect(not sum(path.parts.values(), Counter()) - path.cost, f"parts exceed {path}")
            for chain, cost in path.parts.items():
                chains[(path.functions[-1], *chain)].update(cost)
        for chain in {*chains, *self.chains}:
            expect(len(chain) == 1 or chains[chain] == self.chains[chain],
                   f"paths of {chain} have {chains[chain]}, and lines {self.chains[chain]}")


def read_parts(path):
    return [CallProfile(part) for part in re.findall(r"(?ms).*?^totals:.*?\n", path.read_text())]


class CallcountTest(ProductTest):
    def read(self, name="out"):
        return CallProfile((self.folder / name).read_text())

    def profile(self, *arguments, **options):
        """Runs callcount, and keeps what it printed in self.log."""
        result = self.run_tool("callcount", "--callcount-out-file=out", *arguments, **options)
        self.log = result.stderr
        return self.read()
