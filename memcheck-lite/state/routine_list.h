// The library routines that the tool runs in the program's place. The preload makes a placeholder
// of each entry, and the tool a row of its table.
//
// The number is the core's class and priority. Where a library gives one function several of these
// names, they share a class (all but the last digit), and the highest priority wins.
#pragma once

// X(number, symbol, implementation, flags, arguments)
// An argument is a number, or the address of a block or of a place for one.
#define C_ALLOCATOR_ROUTINES(X)                                            \
    X(10010, malloc, malloc, MAY_HAND_BACK, "n")                           \
    X(10020, calloc, calloc, MAY_HAND_BACK, "nn")                          \
    X(10030, realloc, realloc, MAY_HAND_BACK, "bn")                        \
    X(10130, reallocarray, reallocarray, MAY_HAND_BACK, "bnn")             \
    X(10049, free, free, HAS_NO_RESULT, "b")                               \
    X(10041, cfree, free, HAS_NO_RESULT, "b")                              \
    X(10042, free_sized, free_sized, HAS_NO_RESULT, "bn")                  \
    X(10043, free_aligned_sized, free_aligned_sized, HAS_NO_RESULT, "bnn") \
    X(10059, memalign, memalign, MAY_HAND_BACK, "nn")                      \
    X(10051, aligned_alloc, aligned_alloc, MAY_HAND_BACK, "nn")            \
    X(10060, posix_memalign, posix_memalign, MAY_HAND_BACK, "bnn")         \
    X(10070, valloc, valloc, MAY_HAND_BACK, "n")                           \
    X(10080, pvalloc, pvalloc, MAY_HAND_BACK, "n")                         \
    X(10090, malloc_usable_size, usable_size, READS, "b")                  \
    X(10100, mallinfo, mallinfo, WRITES_FIRST, "")                         \
    X(10110, mallinfo2, mallinfo2, WRITES_FIRST, "")

#define CXX_ALLOCATOR_ROUTINES(X)                                                            \
    X(10018, _Znwm, new, MAY_HAND_BACK, "n")                                                 \
    X(10017, _Znam, new_array, MAY_HAND_BACK, "n")                                           \
    X(10016, _ZnwmRKSt9nothrow_t, new, MAY_HAND_BACK, "n")                                   \
    X(10015, _ZnamRKSt9nothrow_t, new_array, MAY_HAND_BACK, "n")                             \
    X(10128, _ZnwmSt11align_val_t, new_aligned, MAY_HAND_BACK, "nn")                         \
    X(10127, _ZnamSt11align_val_t, new_array_aligned, MAY_HAND_BACK, "nn")                   \
    X(10126, _ZnwmSt11align_val_tRKSt9nothrow_t, new_aligned, MAY_HAND_BACK, "nn")           \
    X(10125, _ZnamSt11align_val_tRKSt9nothrow_t, new_array_aligned, MAY_HAND_BACK, "nn")     \
    X(10048, _ZdlPv, delete, HAS_NO_RESULT, "b")                                             \
    X(10047, _ZdaPv, delete_array, HAS_NO_RESULT, "b")                                       \
    X(10046, _ZdlPvRKSt9nothrow_t, delete, HAS_NO_RESULT, "b")                               \
    X(10046, _ZdaPvRKSt9nothrow_t, delete_array, HAS_NO_RESULT, "b")                         \
    X(10045, _ZdlPvm, delete_sized, HAS_NO_RESULT, "bn")                                     \
    X(10045, _ZdaPvm, delete_array_sized, HAS_NO_RESULT, "bn")                               \
    X(10044, _ZdlPvSt11align_val_t, delete_aligned, HAS_NO_RESULT, "bn")                     \
    X(10044, _ZdaPvSt11align_val_t, delete_array_aligned, HAS_NO_RESULT, "bn")               \
    X(10044, _ZdlPvSt11align_val_tRKSt9nothrow_t, delete_aligned, HAS_NO_RESULT, "bn")       \
    X(10044, _ZdaPvSt11align_val_tRKSt9nothrow_t, delete_array_aligned, HAS_NO_RESULT, "bn") \
    X(10044, _ZdlPvmSt11align_val_t, delete_sized_aligned, HAS_NO_RESULT, "bnn")             \
    X(10044, _ZdaPvmSt11align_val_t, delete_array_sized_aligned, HAS_NO_RESULT, "bnn")

// Every routine that glibc picks by CPU, whose vector code reads past the ends of blocks; and
// those in which Memcheck finds more than their own code shows.
// X(number, symbol, implementation, bytes in a character, flags, arguments)
// An argument is a pointer, a number of characters, a character to look for, or a value to store.
#define STRING_ROUTINES(X)                                                       \
    X(20010, strlen, strlen, 1, READS, "p")                                      \
    X(20020, strnlen, strnlen, 1, READS, "pn")                                   \
    X(20030, strchr, strchr, 1, READS, "pc")                                     \
    X(20040, strchrnul, strchrnul, 1, READS, "pc")                               \
    X(20050, strrchr, strrchr, 1, READS, "pc")                                   \
    X(20060, memchr, memchr, 1, READS, "pcn")                                    \
    X(20070, memrchr, memrchr, 1, READS, "pcn")                                  \
    X(20080, rawmemchr, rawmemchr, 1, READS, "pc")                               \
    X(20090, strcmp, strcmp, 1, READS, "pp")                                     \
    X(20100, strncmp, strncmp, 1, READS, "ppn")                                  \
    X(20111, memcmp, memcmp, 1, READS, "ppn")                                    \
    X(20110, __memcmpeq, memcmp, 1, READS, "ppn")                                \
    X(20120, strspn, strspn, 1, READS, "pp")                                     \
    X(20130, strcspn, strcspn, 1, READS, "pp")                                   \
    X(20140, strpbrk, strpbrk, 1, READS, "pp")                                   \
    X(20150, strstr, strstr, 1, READS, "pp")                                     \
    X(20160, memmove, memmove, 1, WRITES_FIRST, "ppn")                           \
    X(20170, mempcpy, mempcpy, 1, WRITES_FIRST, "ppn")                           \
    X(20180, memset, memset, 1, WRITES_FIRST, "pvn")                             \
    X(20190, strcpy, strcpy, 1, WRITES_FIRST, "pp")                              \
    X(20200, stpcpy, stpcpy, 1, WRITES_FIRST, "pp")                              \
    X(20210, strncpy, strncpy, 1, WRITES_FIRST, "ppn")                           \
    X(20220, stpncpy, stpncpy, 1, WRITES_FIRST, "ppn")                           \
    X(20230, strcat, strcat, 1, WRITES_FIRST, "pp")                              \
    X(20240, strncat, strncat, 1, WRITES_FIRST, "ppn")                           \
    X(20440, memccpy, memccpy, 1, WRITES_FIRST, "ppcn")                          \
    X(20450, __strcpy_chk, strcpy_chk, 1, WRITES_FIRST | MAY_HAND_BACK, "pp")    \
    X(20460, __stpcpy_chk, stpcpy_chk, 1, WRITES_FIRST | MAY_HAND_BACK, "pp")    \
    X(20250, __memmove_chk, memmove_chk, 1, WRITES_FIRST | MAY_HAND_BACK, "ppn") \
    X(20260, __mempcpy_chk, mempcpy_chk, 1, WRITES_FIRST | MAY_HAND_BACK, "ppn") \
    X(20270, __memset_chk, memset_chk, 1, WRITES_FIRST | MAY_HAND_BACK, "pvn")   \
    X(20280, wcslen, wcslen, 4, READS, "p")                                      \
    X(20290, wcsnlen, wcsnlen, 4, READS, "pn")                                   \
    X(20300, wcschr, wcschr, 4, READS, "pc")                                     \
    X(20310, wcsrchr, wcsrchr, 4, READS, "pc")                                   \
    X(20320, wmemchr, wmemchr, 4, READS, "pcn")                                  \
    X(20330, wcscmp, wcscmp, 4, READS, "pp")                                     \
    X(20340, wcsncmp, wcsncmp, 4, READS, "ppn")                                  \
    X(20350, wmemcmp, wmemcmp, 4, READS, "ppn")                                  \
    X(20360, wcscpy, wcscpy, 4, WRITES_FIRST, "pp")                              \
    X(20370, wcpcpy, wcpcpy, 4, WRITES_FIRST, "pp")                              \
    X(20380, wcsncpy, wcsncpy, 4, WRITES_FIRST, "ppn")                           \
    X(20390, wcpncpy, wcpncpy, 4, WRITES_FIRST, "ppn")                           \
    X(20400, wcscat, wcscat, 4, WRITES_FIRST, "pp")                              \
    X(20410, wcsncat, wcsncat, 4, WRITES_FIRST, "ppn")                           \
    X(20470, wmemcpy, wmemcpy, 4, WRITES_FIRST, "ppn")                           \
    X(20420, wmemset, wmemset, 4, WRITES_FIRST, "pvn")                           \
    X(20430, __wmemset_chk, wmemset_chk, 4, WRITES_FIRST | MAY_HAND_BACK, "pvn")

// glibc runs the code of memmove for these, so only a definition in the preload tells them apart.
#define INTERPOSED_ROUTINES(X)                   \
    X(0, memcpy, memcpy, 1, WRITES_FIRST, "ppn") \
    X(0, __memcpy_chk, memcpy_chk, 1, WRITES_FIRST | MAY_HAND_BACK, "ppn")

// These depend on the locale. The preload has plain versions; a static program runs its own,
// after a check of the strings.
#define CASELESS_ROUTINES(X)                        \
    X(0, strcasecmp, strcasecmp, 1, READS, "pp")    \
    X(0, strcasecmp_l, strcasecmp, 1, READS, "pp")  \
    X(0, strncasecmp, strncasecmp, 1, READS, "ppn") \
    X(0, strncasecmp_l, strncasecmp, 1, READS, "ppn")

// Not replaced: functions that load the pointer of another stack, and leave the frames on the old
// one alive. The pattern covers swapcontext, setcontext and their namesakes in Boost and others.
#define STACK_SWITCHERS "*context"
