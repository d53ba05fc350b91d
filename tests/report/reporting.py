"""Makes reports with the sanitizers on, and reads what they hold without scripts."""

import html
import json
import re
import sys

from harness import SOURCE, ProductTest

sys.path.append(str(SOURCE / "tests/cli"))
from annotating import SANITIZED  # noqa: E402

MARKUP = "</script><!--<script>window.injected=1</script><img src=x onerror=injected=1>\"'&amp;{}"


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def tiles_of(page):
    return dict(re.findall(r"<dt>(.*?)</dt><dd>(.*?)</dd>", page))


def records_of(page, section):
    body = re.search(rf'(?s)<section id="{section}1".*?</section>', page)[0]
    return [text_of(record) for record in re.findall(r"(?s)<details.*?</details>", body)]


def data_of(page):
    return json.loads(re.search(r'(?s)class="data">(.*?)</script>', page)[1])


def numbers_of(table):
    """The rows of one of the data's tables."""
    return list(zip(*([int(text or 0) for text in column.split(" ")[:-1]] for column in table)))


def line_profile(*costs):
    """A cachesim profile of Ir and Dr, from (file, function, line, Ir, Dr)."""
    body = "".join(f"fl={file}\nfn={name}\n{line} {ir} {dr}\n"
                   for file, name, line, ir, dr in costs)
    totals = " ".join(str(sum(cost[i] for cost in costs)) for i in (3, 4))
    return f"desc: Format: grindkit cachesim 1\ncmd: x\nevents: Ir Dr\n{body}summary: {totals}\n"


def call_profile(*calls):
    """A callcount profile of Ir and Dr in a.c, with one root and no recursion. CALLS are (caller's
    number, its line, function, calls, own line, Ir, Dr), and are numbered from 1."""
    def inclusive(number, event):
        return calls[number - 1][5 + event] + sum(
            inclusive(other, event) for other, call in enumerate(calls, 1) if call[0] == number)

    body, paths = "", ""
    for number, (caller, at, name, count, line, ir, dr) in enumerate(calls, 1):
        body += f"fn={name}\n{line} {ir} {dr}\n"
        if caller:
            body += (f"fn={calls[caller - 1][2]}\ncfn={name}\ncalls={count} {line}\n"
                     f"{at} {inclusive(number, 0)} {inclusive(number, 1)}\n")
        paths += f"#path {number} {caller} {count} {ir} {dr} fn={name}\n"
    return ("# callgrind format\ndesc: Format: grindkit callcount 1\npositions: line\n"
            f"events: Ir Dr\nfl=a.c\n{body}{paths}totals: {inclusive(1, 0)} {inclusive(1, 1)}\n")


def xml_error(kind, what, function="f", more=""):
    stack = f"<stack><frame><ip>0x1</ip><fn>{html.escape(function)}</fn></frame></stack>"
    return f"<error><unique>0x1</unique><kind>{kind}</kind>\n{what}\n{stack}{more}</error>\n"


def xml_leak(size, function="f"):
    return xml_error("Leak_DefinitelyLost", f"<xwhat><text>{size} bytes are lost</text>"
                     f"<leakedbytes>{size}</leakedbytes><leakedblocks>1</leakedblocks></xwhat>",
                     function)


def xml_log(*parts):
    return f'<?xml version="1.0"?>\n<valgrindoutput>\n{"".join(parts)}</valgrindoutput>\n'


class ReportTest(ProductTest):
    def write(self, name, content):
        content = content if isinstance(content, bytes) else content.encode()
        (self.folder / name).write_bytes(content)
        return name

    def run_report(self, *arguments, status=0, **options):
        # A failure exits at once and leaves its memory to the system.
        env = {"ASAN_OPTIONS": f"detect_leaks={int(status == 0)}"}
        return self.execute(SANITIZED, "report", *arguments, status=status, env=env, **options)

    def report(self, content, *options):
        return self.run_report(self.write("input", content), *options).stdout
