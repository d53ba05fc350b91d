"""On installed programs neither mode reports an error that Memcheck lacks, or other leaks."""

import shlex
import shutil

from checking import ACCESSES_ONLY, CheckingTest, Report

SYSTEM_PATH = "/usr/bin:/bin"

# All come with Debian's base system or with the packages that the build and the tests need.
COMMANDS = """
    ar rc library.a words.txt
    as empty.s -o empty.o
    awk '{ count[$1]++ } END { for (word in count) print word, count[word] }' words.txt
    bash -c 'for i in {1..20}; do text+=$i; done; echo ${text//1/x}'
    cp -r /usr/include/valgrind copy
    dash -c 'while read line; do last=$line; done <words.txt'
    date -d '2001-02-03 + 4 weeks'
    diff words.txt /etc/passwd
    du -a /usr/include/valgrind
    find /usr/include/valgrind -name '*.h' -size +1
    getent passwd root
    grep -Ei '(a|b)+[0-9]{2}' words.txt
    gzip -k words.txt
    iconv -f utf-8 -t utf-16 words.txt -o converted
    ls -lR /usr/include/valgrind
    m4 words.txt
    make -n -f /dev/null words.txt
    objdump -d /bin/true
    perl -ne '$count{$_}++ for split; END { print scalar keys %count }' words.txt
    python3 -S -c 'import json; print(json.dumps(list(range(99))))'
    readelf -a /bin/true
    sed -E 's/([a-z]+)([0-9])/\\2\\1/' words.txt
    sort -k2 words.txt
    tar cf archive.tar words.txt
"""


def lost(report):
    """Direct and indirect together: which block leads a cycle depends on addresses."""
    return sum(int(leak.findtext("xwhat/leakedbytes")) for leak in report.leaks
               if leak.findtext("kind") == "Leak_DefinitelyLost")


class Installed(CheckingTest):
    def compare(self, name, *arguments):
        program = shutil.which(name, path=SYSTEM_PATH)
        if not program:
            self.skipTest(f"{name} is not installed")
        reports = []
        for tool, *options in ["memcheck"], ["memcheck-lite"], ["memcheck-lite", ACCESSES_ONLY]:
            folder = self.folder / f"run{len(reports)}"
            folder.mkdir()
            (folder / "empty.s").touch()
            (folder / "words.txt").write_text("".join(f"ab{n % 50} é{n}\n" for n in range(200)))
            run = self.run_tool(tool, *options, "--xml=yes", "--xml-file=report.xml", program,
                                *arguments, cwd=folder, status=None,
                                env={"LC_ALL": "C.UTF-8", "PERL_HASH_SEED": 1})
            reports.append((run.returncode, Report((folder / "report.xml").read_bytes())))
        their_status, theirs = reports[0]
        for our_status, ours in reports[1:]:
            self.assertEqual(our_status, their_status)
            self.assertLessEqual(set(ours.places()), set(theirs.places()))
            self.assertEqual(lost(ours), lost(theirs))


for command in map(shlex.split, COMMANDS.strip().splitlines()):
    setattr(Installed, f"test_{command[0]}", lambda self, words=command: self.compare(*words))
