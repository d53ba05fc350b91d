"""A strict reader of both profile formats, independent of the product's own."""

import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

POSITION = re.compile(r"(c?f[lnie])=(?:\((\d+)\) ?)?(.*)")

TESTS = str(Path(__file__).resolve().parents[1])


class ExtraCounts:
    """The counts that travel in comments, each line of them for the next line of counts."""

    def __init__(self):
        self._names, self._waiting = [], {}

    def read(self, line):
        key, *words = line.split()
        if key == "#extra-events":
            self._names = words[1:]
        elif self._waiting:
            raise ValueError("extra counts belong to no line")
        else:
            self._waiting = dict(zip(self._names, map(int, words), strict=True))

    def take(self):
        counts, self._waiting = self._waiting, {}
        return counts


class InlinedCall(NamedTuple):
    function: str
    file: str
    line: int


class InlinedCalls:
    """A chain is a tuple of calls, outermost first. Each number must have been declared."""

    def __init__(self):
        self.current, self.is_divided, self.declarations = (), False, {}
        self._files, self._functions, self.chains = [None], [None], [()]

    def read(self, line):
        if line.startswith("#in "):
            self.current = self.chains[int(line.split()[1])]
            return
        _, keyword, *rest = line.split(" ", 3)
        if keyword == "file":
            self._declare(self._files, *rest)
        elif keyword == "function":
            file, number, name = rest[1].split(" ", 2)
            self.declarations[name] = self._files[int(file)], int(number)
            self._declare(self._functions, rest[0], name)
        elif keyword == "call":
            outer, function, file, number = map(int, rest[1].split())
            call = InlinedCall(self._functions[function], self._files[file], number)
            self._declare(self.chains, rest[0], (*self.chains[outer], call))
        self.is_divided |= keyword == "divided"

    @staticmethod
    def _declare(table, number, item):
        if int(number) != len(table):
            raise ValueError(f"{item} is declared out of order")
        table.append(item)


def functions_of(chain):
    return tuple(call.function for call in chain)


class Profile:
    """Self costs as Counters by event: totals, functions[name], lines[file, number] and
    chains[function, inlined function...]."""

    def __init__(self, text):
        self.totals = Counter()
        self.functions, self.lines = defaultdict(Counter), defaultdict(Counter)
        self.events, self.command = None, None
        self._names, self._function, self._file = {}, None, None
        self._extras, self.inlined = ExtraCounts(), InlinedCalls()
        self.chains = defaultdict(Counter)
        lines = text.splitlines()
        if not text.endswith("\n") or not lines[-1].startswith(("summary:", "totals:")):
            raise ValueError("the profile is not whole")
        for previous, line in zip(["", *lines], lines):
            if previous.startswith("calls=") or line.startswith(("#path", "#inclusive ")):
                self._extras.take()
            else:
                self._read(line)
        if self.events is None or self._counts(lines[-1]) != self.totals:
            raise ValueError("the profile has no header or does not add up")

    def repeatable_counts(self, has_threads):
        """What two runs must agree on. The C library's work for threads depends on their timing."""
        if not has_threads:
            return self.functions, self.lines, self.chains
        return {line: cost for line, cost in self.lines.items() if line[0].startswith(TESTS)}

    def _counts(self, line):
        return Counter(dict(zip(self.events, map(int, line.split()[1:]))), **self._extras.take())

    def _read(self, line):
        if line.startswith("events:"):
            self.events = line.split()[1:]
        elif line.startswith("#extra"):
            self._extras.read(line)
        elif line.startswith(("#in ", "#inline ")):
            self.inlined.read(line)
        elif line.startswith("cmd: "):
            self.command = line.removeprefix("cmd: ")
        elif position := POSITION.fullmatch(line):
            key, number, name = position.groups()
            if number:
                name = self._names.setdefault((key.endswith("fn"), number), name)
            if key == "fn":
                self._function, self.inlined.current = name, ()
            elif not key.startswith("c"):
                self._file = name
        elif line[:1].isdigit() and self.events:
            counts = self._counts(line)
            self.totals.update(counts)
            self.functions[self._function].update(counts)
            self.chains[(self._function, *functions_of(self.inlined.current))].update(counts)
            self.lines[self._file, int(line.split()[0])].update(counts)


def read_profile(path):
    return Profile(path.read_text())


def split_profiles(text):
    """The profiles that several processes wrote to one stream."""
    parts = re.findall(r"(?ms).*?^(?:summary|totals):[^\n]*\n|.+", text)
    return [Profile(part) for part in parts]
