"""The decoder's table is what its generator writes."""

import filecmp

from harness import SOURCE, ProductTest


class DecodeTable(ProductTest):
    def test_generating_it_again_gives_the_same_file(self):
        fresh = self.folder / "decode_table.inc"
        result = self.execute(SOURCE / "scripts/make-decode-table", fresh, status=None)
        if "another version" in result.stderr:
            self.skipTest("the table is made from Zydis 4.0")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertTrue(filecmp.cmp(fresh, SOURCE / "engine/x86/decode_table.inc", shallow=False),
                        "the table is stale: run scripts/make-decode-table")
