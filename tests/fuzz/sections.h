// Comes first in every file of the product that the fuzzer holds. It gathers their variables, so
// that process.c can put them back as they were.
#pragma once

#pragma clang section data = "product_data" bss = "product_bss"
