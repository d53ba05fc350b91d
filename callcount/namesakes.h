// Tells apart the functions that share a name, an object and a source file: the instances of a
// generic Rust function, a destructor's variants, the copies of a header's static function.
#pragma once

#include "callcount/objects.h"

// The position, from 1, of the symbol at START among its namesakes, by their addresses. Those that
// never run count too, so every process of one build has the same numbers. PLACE is that of START.
uint32_t namesakes_number(Addr start, Place place);
