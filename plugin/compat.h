// The differences between the Valgrind versions that we build against.
#pragma once

#include <valgrind.h>

#include "plugin/core_private.h"

#define VALGRIND_AT_LEAST(minor) (__VALGRIND_MAJOR__ > 3 || __VALGRIND_MINOR__ >= (minor))

static inline void compat_needs_core_errors(void)
{
#if VALGRIND_AT_LEAST(23)
    VG_(needs_core_errors)(True);
#else
    VG_(needs_core_errors)();
#endif
}

// NULL in a core that cannot read sections compressed by Zstandard.
__attribute__((weak)) SizeT ZSTD_decompress(void *out, SizeT room, const void *in, SizeT size);

// From 3.22 on the core reads a file of debug symbols only when it has a use for it.
#if VALGRIND_AT_LEAST(22)
void VG_(di_load_di)(DebugInfo *object);

static inline void compat_read_symbols(const DebugInfo *object)
{
    VG_(di_load_di)((DebugInfo *)object);
}
#else
static inline void compat_read_symbols(const DebugInfo *object UNUSED) {}
#endif

// The core announces protocol 6, which has them.
enum { XML_HAS_SUMMARIES = VALGRIND_AT_LEAST(26) };

// An aligned request for zero bytes is an error where the Memcheck of the same core says so.
enum { MEMCHECK_REPORTS_ZERO_SIZE = VALGRIND_AT_LEAST(22) };

// 3.26 dropped the counts that were undefined for zero.
#if VALGRIND_AT_LEAST(26)
#define TRAILING_ZERO_COUNTS Iop_CtzNat32, Iop_CtzNat64
#define LEADING_ZERO_COUNTS Iop_ClzNat32, Iop_ClzNat64
#else
#define TRAILING_ZERO_COUNTS Iop_CtzNat32, Iop_CtzNat64, Iop_Ctz32, Iop_Ctz64
#define LEADING_ZERO_COUNTS Iop_ClzNat32, Iop_ClzNat64, Iop_Clz32, Iop_Clz64
#endif
