"""The decoder's table is what its generator writes."""

import filecmp

from harness import SOURCE, ProductTest


class DecodeTable(ProductTest):
    def test_generating_it_again_gives_the_same_file(self):
        fresh = self.folder / "decode_table.inc"
        self.execute(SOURCE / "scripts/make-decode-table", fresh)
        self.assertTrue(filecmp.cmp(fresh, SOURCE / "engine/x86/decode_table.inc", shallow=False),
                        "the table is stale: run scripts/make-decode-table, with Zydis 4.0")
