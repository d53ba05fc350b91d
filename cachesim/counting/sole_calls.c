#include "cachesim/counting/sole_calls.h"

#include "base/profile_syntax.h"
#include "base/source_kinds.h"
#include "base/text.h"
#include "plugin/inlining.h"

// It only ever rises.
typedef enum { FOR_NO_LINE_YET, FOR_ONE_LINE, FOR_UNKNOWN_LINES } Service;

// All functions of one name and home, as the profile has them.
typedef struct {
    bool is_known, is_of_library;
    uint64_t unexplained_entries; // Modulo 2 to the 64.
    Service service;
    SoleCall call;
} Callee;

// Instructions of one line that start a library's function, or lead to one, or both.
typedef struct {
    Account account;
    const LineCosts *line;
    Callee *started, *called;
} Threshold;

static Arena arena;
static Map callees, known_thresholds;
static ARRAY(Threshold *) thresholds;
static InlinedCalls callers;

static Callee *callee_starting_at(Addr address)
{
    if (!address || symbols_function_start(address) != address)
        return NULL;
    FunctionSymbol *symbol = symbols_function_at(address);
    const Name *home = symbols_home(symbol).file;
    Callee *callee =
        map_obtain(&callees, (uintptr_t)symbol->name, (uintptr_t)home, &arena, sizeof *callee);

    if (!callee->is_known)
        *callee = (Callee){true, .is_of_library = source_kind(home->text) == SOURCE_OF_LIBRARY};
    return callee->is_of_library ? callee : NULL;
}

static Callee *callee_around(const LineCosts *line)
{
    Callee *callee = map_get(&callees, (uintptr_t)line->function, (uintptr_t)line->home);

    return callee && callee->is_of_library ? callee : NULL;
}

Account *sole_calls_account(Addr address, Addr target)
{
    LineCosts *line = costs_of_address(address);

    // A call from code without lines could only leave an entry unexplained, as it does unseen.
    if (!inlining_is_recorded() || !line->home ||
        text_equals(line->home->text, PROFILE_UNKNOWN_NAME))
        return &line->account;
    Callee *started = callee_starting_at(address), *called = callee_starting_at(target);
    if (!started && !called)
        return &line->account;

    Threshold *threshold = map_obtain(&known_thresholds, (uintptr_t)line | (started != NULL),
                                      (uintptr_t)called, &arena, sizeof *threshold);
    if (!threshold->line) {
        *threshold = (Threshold){{.counts = line->counts}, line, started, called};
        ARRAY_PUSH(thresholds, threshold);
    }
    return &threshold->account;
}

static bool is_users(const SoleCall *call)
{
    return call->file && call->line && source_kind(call->file->text) > SOURCE_OF_LIBRARY;
}

// The innermost of the user's lines in LINE's chain. Returns false if there is none.
static bool find_users_line(const LineCosts *line, SoleCall *call)
{
    *call = (SoleCall){.outer = line->call, line->source.file, line->source.line};
    while (!is_users(call) && call->outer)
        *call = (SoleCall){.outer = call->outer->outer, call->outer->file, call->outer->line};
    if (!is_users(call) || !line->home)
        return false;
    call->caller =
        inlined_function(&callers, (InlinedFunction){line->function, .file = line->home});
    return true;
}

// Returns whether that is news.
static bool serve(Callee *callee, Service service, const SoleCall *call)
{
    Service before = callee->service;

    if (service == FOR_ONE_LINE && before == FOR_NO_LINE_YET)
        callee->call = *call;
    else if (service == FOR_ONE_LINE && !sole_calls_agree(&callee->call, call))
        service = FOR_UNKNOWN_LINES;
    callee->service = max_u64(before, service);
    return callee->service != before;
}

// An indirect call, a conditional jump or a signal enters a function from who knows where.
static void rule_out_unexplained_entries(void)
{
    MAP_FOR_EACH (entry, callees)
        ((Callee *)entry->value)->unexplained_entries = 0;
    ARRAY_FOR_EACH (entry, thresholds) {
        const Threshold *threshold = *entry;
        if (threshold->started)
            threshold->started->unexplained_entries += threshold->account.instructions;
        if (threshold->called)
            threshold->called->unexplained_entries -= threshold->account.instructions;
    }
    MAP_FOR_EACH (entry, callees) {
        Callee *callee = entry->value;
        callee->service = callee->unexplained_entries ? FOR_UNKNOWN_LINES : FOR_NO_LINE_YET;
    }
}

// A call within a library serves whom its caller serves.
typedef struct {
    const Callee *caller;
    Callee *callee;
} InnerCall;

typedef ARRAY(InnerCall) InnerCalls;

static void pass_on(const InnerCalls *calls)
{
    for (bool has_news = true; has_news;) {
        has_news = false;
        ARRAY_FOR_EACH (call, *calls)
            has_news |= serve(call->callee, call->caller->service, &call->caller->call);
    }
}

void sole_calls_settle(void)
{
    InnerCalls inner_calls = {0};

    rule_out_unexplained_entries();
    ARRAY_FOR_EACH (entry, thresholds) {
        const Threshold *threshold = *entry;
        SoleCall call;
        if (!threshold->called || !threshold->account.instructions)
            continue;
        if (find_users_line(threshold->line, &call))
            serve(threshold->called, FOR_ONE_LINE, &call);
        else if (callee_around(threshold->line))
            ARRAY_PUSH(inner_calls, (InnerCall){callee_around(threshold->line), threshold->called});
        else
            serve(threshold->called, FOR_UNKNOWN_LINES, NULL);
    }
    pass_on(&inner_calls);

    // What is left ran without being entered at its start, as a function's cold part may.
    MAP_FOR_EACH (entry, callees)
        if (((Callee *)entry->value)->service == FOR_NO_LINE_YET)
            serve(entry->value, FOR_UNKNOWN_LINES, NULL);
    pass_on(&inner_calls);
    ARRAY_FREE(inner_calls);
}

const SoleCall *sole_call_of(const LineCosts *line)
{
    const Callee *callee = callee_around(line);

    return callee && callee->service == FOR_ONE_LINE ? &callee->call : NULL;
}
