"""A strict reader of callcount's files, which checks what docs/formats.md promises."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from harness import ProductTest
from profiles import TESTS, ExtraCounts

NAME_KINDS = {"ob": "ob", "cob": "ob", "fl": "fl", "fi": "fl", "cfi": "fl", "fn": "fn", "cfn": "fn"}


@dataclass
class Path:
    functions: tuple
    calls: int
    cost: Counter
    attributes: dict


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
        self.paths, self.stated_inclusive, self.files = [], {}, {}
        self._names, self._current, self._position, self._pending_calls = {}, {}, [0, 0], 0
        self._extras = ExtraCounts()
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

    def repeatable_counts(self, has_threads):
        """What two runs must agree on. The C library's work for threads depends on their timing."""
        own = {name for name, file in self.files.items()
               if not has_threads or file.startswith(TESTS)}
        counts = {(path.functions, *path.attributes.items()): (path.calls, path.cost)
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
        elif line.startswith("#extra"):
            self._extras.read(line)
        elif line.startswith("totals:"):
            self.totals = self._counts(line.split()[1:])
        elif field := re.fullmatch(r"([a-z]+): (.*)", line):
            self.header[field[1]].append(field[2])
        elif key in NAME_KINDS:
            self._current["fl" if key == "fi" else key] = self._name(NAME_KINDS[key], value)
            if key == "fn":
                expect(self._current["fn"] not in self.files, f"described twice: {line}")
                self.files[self._current["fn"]] = self._current["fl"]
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
        self.paths.append(Path((*above.functions, function), calls, cost, attributes))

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
        for (_, callee), cost in self.edge_costs.items():
            arriving[callee] += cost["Ir"]
        expect(max(arriving.values(), default=0) <= self.totals["Ir"], "a cost above the total")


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
