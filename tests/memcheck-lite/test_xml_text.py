"""The XML is well formed, and keeps the text, whatever bytes the program's names hold."""

import os
import shutil
from xml.etree import ElementTree

from checking import CheckingTest

ODD = os.fsdecode(b"<&]]>\xe9\x1b\xc3\xa9\xef\xbf\xbf")
SHOWN = "<&]]>\ufffd\ufffd\xe9\ufffd"


class XmlText(CheckingTest):
    def document(self, *arguments, **options):
        self.check("--xml=yes", "--xml-file=report%q{QUALIFIER}", *arguments,
                   env={"QUALIFIER": ODD}, errors="replace", **options)
        return ElementTree.fromstring((self.folder / f"report{ODD}").read_bytes())

    def program(self):
        return shutil.copy(self.compile("odd_names.c", "-w"), self.folder / f"program{ODD}")

    def test_each_name_is_text(self):
        root = self.document("--gen-suppressions=all", "--track-fds=yes", self.program(), ODD)
        for path in ("args/argv/exe", "args/argv/arg", "logfilequalifier/value",
                     "clientmsg/threadname", "error/threadname", "error/stack/frame/obj"):
            self.assertTrue(root.findall(path), path)
            self.assertIn(SHOWN, "".join(element.text for element in root.findall(path)), path)
        self.assertEqual(root.findtext("clientmsg/text").strip(),
                         f"{SHOWN}|{SHOWN}|<&\ufffd|<&\ufffd")
        places = [element.text for element in root.iter("auxwhat")]
        self.assertIn(f"0 bytes after a {SHOWN} of size 4", places[0])
        self.assertIn(f"/{SHOWN} segment", places[1])
        for tag in "fn", "fun", "rawtext":
            self.assertIn("odd\ufffd\ufffd<&]]>", "".join(each.text for each in root.iter(tag)))

    def test_a_suppression_s_name_is_text(self):
        (self.folder / "odd.supp").write_bytes(
            os.fsencode(f"{{\n{ODD}\nMemcheck:Addr1\nfun:main\n}}\n"))
        root = self.document("--suppressions=odd.supp", self.program(), "file")
        self.assertEqual(root.findtext("suppcounts/pair/name"), SHOWN)

    def test_any_byte_may_stand_in_a_long_argument(self):
        text = "\u20ac" * 1000
        root = self.document("/bin/true", os.fsdecode(bytes(range(1, 256))), text)
        self.assertEqual(root.findall("args/argv/arg")[1].text, text)

    def test_the_user_s_comment_stays_markup(self):
        root = self.document("--xml-user-comment=<job>7</job>", "/bin/true")
        self.assertEqual(root.findtext("usercomment/job"), "7")
