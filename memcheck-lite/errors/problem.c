#include "memcheck-lite/errors/problem.h"

#include "base/text.h"

static const ProblemTraits traits[PROBLEM_KIND_COUNT] = {
    [PROBLEM_READ] = {"InvalidRead", NULL, true},
    [PROBLEM_WRITE] = {"InvalidWrite", NULL, true},
    [PROBLEM_JUMP] = {"InvalidJump", "Jump", true},
    [PROBLEM_SYSCALL] = {"SyscallParam", "Param", true},
    [PROBLEM_CORE_ACCESS] = {"CoreMemError", "CoreMem", false},
    [PROBLEM_CLIENT_CHECK] = {"ClientCheck", "User", true},
    [PROBLEM_FREE] = {"InvalidFree", "Free", true},
    [PROBLEM_MISMATCHED_FREE] = {"MismatchedFree", "Free", true},
    [PROBLEM_MISMATCHED_SIZE] = {"MismatchedAllocateDeallocateSize", "SizeMismatch", true},
    [PROBLEM_MISMATCHED_ALIGNMENT] = {"MismatchedAllocateDeallocateAlignment", "AlignMismatch",
                                      true},
    [PROBLEM_FISHY_VALUE] = {"FishyValue", "FishyValue", false},
    [PROBLEM_BAD_ALIGNMENT] = {"InvalidAlignment", "BadAlign", false},
    [PROBLEM_REALLOC_ZERO] = {"ReallocSizeZero", "ReallocZero", true},
    [PROBLEM_OVERLAP] = {"Overlap", "Overlap", false},
    [PROBLEM_POOL] = {"InvalidMemPool", "Mempool", true},
    [PROBLEM_CONDITION] = {"UninitCondition", "Cond", false},
    [PROBLEM_VALUE] = {"UninitValue", "Value8", false},
    [PROBLEM_SYSCALL_REGISTER] = {"SyscallParam", "Param", false},
    [PROBLEM_LEAK] = {NULL, "Leak", false},
    // Readers of XML refuse a kind that Memcheck does not have.
    [PROBLEM_UNCHECKED] = {"ClientCheck", NULL, false},
};

const ProblemTraits *problem_traits(const Problem *problem)
{
    return &traits[problem->kind];
}

const char *problem_xml_kind(const Problem *problem)
{
    static const char *const leak_kinds[LEAK_KIND_COUNT] = {
        "Leak_StillReachable", "Leak_PossiblyLost", "Leak_IndirectlyLost", "Leak_DefinitelyLost"};

    return problem->kind == PROBLEM_LEAK ? leak_kinds[problem->leak_kind]
                                         : traits[problem->kind].xml_kind;
}

const char *problem_leak_word(LeakKind kind)
{
    static const char *const words[] = {"reachable", "possible", "indirect", "definite"};
    return words[kind];
}

static PRINTF_CHECK(1, 2) ProblemHeading heading(const char *format, ...)
{
    ProblemHeading result;
    va_list arguments;

    va_start(arguments, format);
    VG_(vsnprintf)(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

static NumberText alignment_text(uint64_t alignment)
{
    return alignment ? text_decimal(alignment) : (NumberText){"default-aligned"};
}

ProblemHeading problem_heading(const Problem *problem)
{
    const char *name = problem->name;
    const char *fault = problem->is_undefined ? "uninitialised" : "unaddressable";
    uint64_t size = problem->size;

    switch (problem->kind) {
    case PROBLEM_READ:
        return heading("Invalid read of size %lu", size);
    case PROBLEM_WRITE:
        return heading("Invalid write of size %lu", size);
    case PROBLEM_JUMP:
        return heading("Jump to the invalid address stated on the next line");
    case PROBLEM_SYSCALL:
        return heading("Syscall param %s points to %s byte(s)", name, fault);
    case PROBLEM_CORE_ACCESS:
        return heading("%s contains %s byte(s)", name, fault);
    case PROBLEM_CLIENT_CHECK:
        return heading("U%s byte(s) found during client check request", fault + 1);
    case PROBLEM_FREE:
        return heading("Invalid free() / delete / delete[] / realloc()");
    case PROBLEM_MISMATCHED_FREE:
        return heading("Mismatched free() / delete / delete []");
    case PROBLEM_MISMATCHED_SIZE:
        return heading("Mismatched %s size value: %lu", name, size);
    case PROBLEM_MISMATCHED_ALIGNMENT:
        return heading("Mismatched %s alignment alloc value: %s dealloc value: %s", name,
                       alignment_text(size).text, alignment_text(problem->other).text);
    case PROBLEM_FISHY_VALUE:
        return heading("Argument '%s' of function %s has a fishy (possibly negative) value: %ld",
                       problem->detail, name, (int64_t)size);
    case PROBLEM_BAD_ALIGNMENT:
        return heading("Invalid alignment value: %lu (should be %s)", size, problem->detail);
    case PROBLEM_REALLOC_ZERO:
        return heading("realloc() with size 0");
    case PROBLEM_OVERLAP:
        return heading("Source and destination overlap in %s(%#lx, %#lx%s%s)", name,
                       problem->address, problem->other, size ? ", " : "",
                       size ? text_decimal(size).text : "");
    case PROBLEM_POOL:
        return heading("Illegal memory pool address");
    case PROBLEM_CONDITION:
        return heading("Conditional jump or move depends on uninitialised value(s)");
    case PROBLEM_VALUE:
        return heading("Use of uninitialised value of size %lu", size);
    case PROBLEM_SYSCALL_REGISTER:
        return heading("Syscall param %s contains uninitialised byte(s)", name);
    default:
        return heading("%s", problem->detail);
    }
}
