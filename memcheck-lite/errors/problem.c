#include "memcheck-lite/errors/problem.h"

#include "base/text.h"

const ProblemTraits *problem_traits(const Problem *problem)
{
    return &problem_kinds[problem->kind];
}

const LeakNames leak_names[LEAK_KIND_COUNT] = {
    {"reachable", "still reachable", "Leak_StillReachable", "still_reachable"},
    {"possible", "possibly lost", "Leak_PossiblyLost", "possibly_lost"},
    {"indirect", "indirectly lost", "Leak_IndirectlyLost", "indirectly_lost"},
    {"definite", "definitely lost", "Leak_DefinitelyLost", "definitely_lost"},
};

const char *problem_xml_kind(const Problem *problem)
{
    return problem->kind == PROBLEM_LEAK ? leak_names[problem->leak_kind].xml_kind
                                         : problem_kinds[problem->kind].xml_kind;
}

// The further arguments are a string for each %s of the kind's heading.
static ProblemHeading heading(const Problem *problem, ...)
{
    ProblemHeading result;
    va_list parts;

    va_start(parts, problem);
    VG_(vsnprintf)(result.text, sizeof result.text, problem_traits(problem)->heading, parts);
    va_end(parts);
    return result;
}

static NumberText alignment_text(uint64_t alignment)
{
    return alignment ? text_decimal(alignment) : (NumberText){"default-aligned"};
}

ProblemHeading problem_heading(const Problem *problem)
{
    const char *name = problem->name;
    NumberText size = text_decimal(problem->size);
    char part[3 * sizeof size];

    switch (problem->kind) {
    case PROBLEM_READ:
    case PROBLEM_WRITE:
    case PROBLEM_VALUE:
        return heading(problem, size.text);
    case PROBLEM_SYSCALL:
    case PROBLEM_CORE_ACCESS:
        return heading(problem, name, problem->is_undefined ? "uninitialised" : "unaddressable");
    case PROBLEM_CLIENT_CHECK:
        return heading(problem, problem->is_undefined ? "Uninitialised" : "Unaddressable");
    case PROBLEM_MISMATCHED_ALIGNMENT:
        return heading(problem, name, alignment_text(problem->size).text,
                       alignment_text(problem->other).text);
    case PROBLEM_FISHY_VALUE:
        VG_(snprintf)(part, sizeof part, "%ld", (int64_t)problem->size);
        return heading(problem, problem->detail, name, part);
    case PROBLEM_BAD_ALIGNMENT:
        return heading(problem, size.text, problem->detail);
    case PROBLEM_OVERLAP:
        VG_(snprintf)(part, sizeof part, "%#lx, %#lx%s%s", problem->address, problem->other,
                      problem->size ? ", " : "", problem->size ? size.text : "");
        return heading(problem, name, part);
    case PROBLEM_LEAK:
    case PROBLEM_UNCHECKED:
        return heading(problem, problem->detail);
    default: // The heading takes as many of these as it needs.
        return heading(problem, name, size.text);
    }
}
