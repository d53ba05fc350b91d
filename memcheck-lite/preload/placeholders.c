// The core redirects each library routine to the function here that has its name. The tool
// recognises these and runs its own version instead, so their bodies never run.
#include <pub_tool_basics.h>

#include <pub_tool_redir.h>

#include "memcheck-lite/state/routine_list.h"

// The operand keeps the compiler from merging the functions.
#define PLACEHOLDER(number, library, symbol)                     \
    void VG_REPLACE_FUNCTION_EZU(number, library, symbol)(void); \
    void VG_REPLACE_FUNCTION_EZU(number, library, symbol)(void)  \
    {                                                            \
        __asm__ volatile("" : : "i"(__COUNTER__));               \
        __builtin_trap();                                        \
    }

#define IN_LIBC(number, symbol, ...) PLACEHOLDER(number, VG_Z_LIBC_SONAME, symbol)
#define IN_LIBSTDCXX(number, symbol, ...) PLACEHOLDER(number, VG_Z_LIBSTDCXX_SONAME, symbol)
#define IN_LIBCXX(number, symbol, ...) PLACEHOLDER(number, VG_Z_LIBCXX_SONAME, symbol)

// Every global definition, or the library that --soname-synonyms=somalloc names.
#define IN_OTHER_ALLOCATOR(number, symbol, ...) PLACEHOLDER(number, SO_SYN_MALLOC, symbol)

C_ALLOCATOR_ROUTINES(IN_LIBC)
C_ALLOCATOR_ROUTINES(IN_OTHER_ALLOCATOR)
CXX_ALLOCATOR_ROUTINES(IN_LIBSTDCXX)
CXX_ALLOCATOR_ROUTINES(IN_LIBCXX)
CXX_ALLOCATOR_ROUTINES(IN_OTHER_ALLOCATOR)
STRING_ROUTINES(IN_LIBC)
