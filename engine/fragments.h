// A fragment is the code of one translation. It lives and dies whole: when a page changes that was
// read to make it, its entries lose their code. Its memory is free only once the cache is emptied.
#pragma once

#include "engine/entries.h"

void fragments_begin(void);

// These are about the fragment that was begun last.
void fragment_depend_on(uint64_t start, uint64_t end);
void fragment_define(uint64_t address, Way way, const uint8_t *code, NearJump mismatch);

void fragments_discard_code(const uint8_t *code);
void fragments_discard_range(uint64_t start, uint64_t length);
void fragments_reset(void);

// Changes whenever code is discarded.
uint64_t fragments_generation(void);
