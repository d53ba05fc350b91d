#include "base/problem_kinds.h"

#include "base/text.h"

const ProblemTraits problem_kinds[PROBLEM_KIND_COUNT] = {
    [PROBLEM_READ] = {"InvalidRead", NULL, true, "Invalid read of size %s"},
    [PROBLEM_WRITE] = {"InvalidWrite", NULL, true, "Invalid write of size %s"},
    [PROBLEM_JUMP] = {"InvalidJump", "Jump", true,
                      "Jump to the invalid address stated on the next line"},
    [PROBLEM_SYSCALL] = {"SyscallParam", "Param", true, "Syscall param %s points to %s byte(s)"},
    [PROBLEM_CORE_ACCESS] = {"CoreMemError", "CoreMem", false, "%s contains %s byte(s)"},
    [PROBLEM_CLIENT_CHECK] = {"ClientCheck", "User", true,
                              "%s byte(s) found during client check request"},
    [PROBLEM_FREE] = {"InvalidFree", "Free", true,
                      "Invalid free() / delete / delete[] / realloc()"},
    [PROBLEM_MISMATCHED_FREE] = {"MismatchedFree", "Free", true,
                                 "Mismatched free() / delete / delete []"},
    [PROBLEM_MISMATCHED_SIZE] = {"MismatchedAllocateDeallocateSize", "SizeMismatch", true,
                                 "Mismatched %s size value: %s"},
    [PROBLEM_MISMATCHED_ALIGNMENT] = {"MismatchedAllocateDeallocateAlignment", "AlignMismatch",
                                      true,
                                      "Mismatched %s alignment alloc value: %s dealloc value: %s"},
    [PROBLEM_FISHY_VALUE] =
        {"FishyValue", "FishyValue", false,
         "Argument '%s' of function %s has a fishy (possibly negative) value: %s"},
    [PROBLEM_BAD_ALIGNMENT] = {"InvalidAlignment", "BadAlign", false,
                               "Invalid alignment value: %s (should be %s)"},
    [PROBLEM_REALLOC_ZERO] = {"ReallocSizeZero", "ReallocZero", true, "%s() with size 0"},
    [PROBLEM_ZERO_SIZE] = {"InvalidSize", "UnsafeZeroSize", false,
                           "Unsafe allocation with size of zero is implementation-defined"},
    [PROBLEM_OVERLAP] = {"Overlap", "Overlap", false, "Source and destination overlap in %s(%s)"},
    [PROBLEM_POOL] = {"InvalidMemPool", "Mempool", true, "Illegal memory pool address"},
    [PROBLEM_CONDITION] = {"UninitCondition", "Cond", false,
                           "Conditional jump or move depends on uninitialised value(s)"},
    [PROBLEM_VALUE] = {"UninitValue", "Value8", false, "Use of uninitialised value of size %s"},
    [PROBLEM_SYSCALL_REGISTER] = {"SyscallParam", "Param", false,
                                  "Syscall param %s contains uninitialised byte(s)"},
    [PROBLEM_LEAK] = {NULL, "Leak", false, "%s"},
    // Readers of XML refuse a kind that Memcheck does not have.
    [PROBLEM_UNCHECKED] = {"ClientCheck", NULL, false, "%s"},
};

// After a mismatch only the latest %s needs to take more, so there is no recursion.
static bool fits(const char *heading, const char *line)
{
    const char *after_part = NULL, *part_end = NULL;

    while (*line) {
        if (text_after(heading, "%s")) {
            heading = after_part = text_after(heading, "%s");
            part_end = line;
        } else if (*heading == *line) {
            heading++;
            line++;
        } else if (after_part) {
            heading = after_part;
            line = ++part_end;
        } else {
            return false;
        }
    }
    return !*heading;
}

// Where two headings fit, the longer says more.
const ProblemTraits *problem_kind_of_heading(const char *line)
{
    const ProblemTraits *best = NULL;

    for (const ProblemTraits *kind = problem_kinds; kind < problem_kinds + PROBLEM_LEAK; kind++)
        if (fits(kind->heading, line) &&
            (!best || text_length(kind->heading) > text_length(best->heading)))
            best = kind;
    return best;
}
