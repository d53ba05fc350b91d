#include "memcheck-lite/errors/suppressions.h"

#include "base/host.h"
#include "base/text.h"
#include "memcheck-lite/errors/problem.h"
#include "memcheck-lite/errors/stock_names.h"
#include "memcheck-lite/state/settings.h"
#include "plugin/compat.h"
#include "plugin/symbols.h"

#define LEAK_KINDS_LABEL "match-leak-kinds:"

typedef struct {
    const char *kind;   // "Leak", "Addr4"
    const char *detail; // The line that follows "Param" and "FishyValue".
    unsigned leak_kinds;
    uint64_t bytes, blocks, search_number;
} Suppression;

static uint64_t search_number;

// Those of errors that we never report are read too: default.supp has them.
static const char *const kinds[] = {
    "Addr1",    "Addr2",   "Addr4",        "Addr8",         "Addr16",         "Addr32",
    "Value0",   "Value1",  "Value2",       "Value4",        "Value8",         "Value16",
    "Value32",  "Cond",    "Jump",         "Param",         "CoreMem",        "User",
    "Free",     "Overlap", "Mempool",      "Leak",          "FishyValue",     "ReallocZero",
    "BadAlign", "BadSize", "SizeMismatch", "AlignMismatch", "UnsafeZeroSize",
};

Bool suppressions_recognise(const HChar *kind, Supp *core_part)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (text_equals(kind, kinds[i])) {
            Suppression *suppression = host_alloc(sizeof *suppression);
            *suppression = (Suppression){kinds[i], .leak_kinds = ALL_LEAK_KINDS};
            VG_(set_supp_kind)(core_part, (SuppKind)i);
            VG_(set_supp_extra)(core_part, suppression);
            return True;
        }
    }
    return False;
}

Bool suppressions_read_detail(Int fd, HChar **line, SizeT *room, Int *line_number, Supp *core_part)
{
    Suppression *suppression = VG_(get_supp_extra)(core_part);
    bool is_leak = text_equals(suppression->kind, "Leak");

    if (!is_leak && !text_equals(suppression->kind, "Param") &&
        !text_equals(suppression->kind, "FishyValue"))
        return True;
    bool frames_follow = VG_(get_line)(fd, line, room, line_number);
    if (frames_follow)
        return is_leak;
    if (!is_leak) {
        suppression->detail = symbols_intern(*line)->text;
        return True;
    }
    const char *words = text_after(*line, LEAK_KINDS_LABEL);
    while (words && VG_(isspace)(*words))
        words++;
    return words && VG_(parse_enum_set)(LEAK_KIND_WORDS, True, words, &suppression->leak_kinds);
}

// Memcheck has no name for an access of another size, such as the ten bytes of a long double.
static const char *access_kind_name(uint64_t size)
{
    enum { LARGEST_NAMED = 32 };
    return kinds[floor_log2(min_u64(max_u64(size, 1), LARGEST_NAMED))];
}

// What an older Memcheck calls a kind, or would take for it. It refuses a file with a newer name.
typedef struct {
    const char *name;
    bool is_current; // For the installed one.
} OlderName;

static OlderName older_name_of(const Problem *problem)
{
    switch (problem->kind) {
    case PROBLEM_MISMATCHED_SIZE:
    case PROBLEM_MISMATCHED_ALIGNMENT:
    case PROBLEM_REALLOC_ZERO:
    case PROBLEM_BAD_ALIGNMENT:
        return (OlderName){"Free", !VALGRIND_AT_LEAST(22)};
    case PROBLEM_ZERO_SIZE:
        return (OlderName){"BadSize", !VALGRIND_AT_LEAST(26)};
    default:
        return (OlderName){0};
    }
}

static const char *kind_name(const Problem *problem)
{
    if (problem->kind == PROBLEM_READ || problem->kind == PROBLEM_WRITE)
        return access_kind_name(problem->size);
    return problem_traits(problem)->suppression;
}

static ProblemHeading detail_of(const Problem *problem)
{
    ProblemHeading detail = {""};
    Int room = sizeof detail.text;

    if (problem->kind == PROBLEM_SYSCALL || problem->kind == PROBLEM_SYSCALL_REGISTER)
        VG_(snprintf)(detail.text, room, "%s", problem->name);
    else if (problem->kind == PROBLEM_FISHY_VALUE)
        VG_(snprintf)(detail.text, room, "%s(%s)", problem->name, problem->detail);
    else if (problem->kind == PROBLEM_LEAK)
        VG_(snprintf)(detail.text, room, LEAK_KINDS_LABEL " %s",
                      leak_names[problem->leak_kind].word);
    return detail;
}

// Memcheck 3.19 passes realloc(NULL, n) on to malloc.
static bool matches_detail(const Problem *problem, const char *detail)
{
    return text_equals(detail, detail_of(problem).text) ||
           (problem->kind == PROBLEM_FISHY_VALUE && text_equals(problem->name, "realloc") &&
            text_equals(detail, "malloc(size)"));
}

static bool matches_kind(const Problem *problem, const Suppression *suppression)
{
    const char *name = kind_name(problem), *older_name = older_name_of(problem).name;

    if (problem->is_in_routine)
        return text_after(suppression->kind, "Addr") != NULL;
    if (older_name && text_equals(older_name, suppression->kind))
        return true;
    if (!name || !text_equals(name, suppression->kind))
        return false;
    if (problem->kind == PROBLEM_LEAK)
        return suppression->leak_kinds >> problem->leak_kind & 1;
    return !suppression->detail || matches_detail(problem, suppression->detail);
}

Bool suppressions_match(const Error *error, const Supp *core_part)
{
    if (VG_(get_error_kind)(error) < 0 || // One of the core's own, such as an open descriptor.
        !matches_kind(VG_(get_error_extra)(error), VG_(get_supp_extra)(core_part)))
        return False;
    stock_names_expect_match(VG_(get_error_where)(error),
                             VG_(get_error_kind)(error) == PROBLEM_LEAK);
    return True;
}

const HChar *suppressions_kind_name(const Error *error)
{
    const Problem *problem = VG_(get_error_extra)(error);
    OlderName older = older_name_of(problem);

    return older.is_current ? older.name : kind_name(problem);
}

// The core asks again with more room if the text fills it.
SizeT suppressions_print_detail(const Error *error, HChar *text, Int room)
{
    return VG_(snprintf)(text, room, "%s", detail_of(VG_(get_error_extra)(error)).text);
}

SizeT suppressions_print_use(const Supp *core_part, HChar *text, Int room)
{
    const Suppression *suppression = VG_(get_supp_extra)(core_part);

    text[0] = '\0';
    if (!suppression->blocks || suppression->search_number != search_number)
        return 0;
    return VG_(snprintf)(text, room, "suppressed: %'lu bytes in %'lu blocks", suppression->bytes,
                         suppression->blocks);
}

void suppressions_note_use(const Error *error, const Supp *core_part)
{
    const Problem *problem = VG_(get_error_extra)(error);
    Suppression *suppression = VG_(get_supp_extra)(core_part);

    if (problem->kind != PROBLEM_LEAK)
        return;
    if (suppression->search_number != search_number)
        suppression->bytes = suppression->blocks = 0;
    suppression->search_number = search_number;
    suppression->bytes += problem->size;
    suppression->blocks += problem->other;
}

void suppressions_begin_leak_search(void)
{
    search_number++;
}
