// Errors on their way to the core, which merges repeats, applies suppressions and counts them.
#pragma once

#include "base/array.h"
#include "memcheck-lite/errors/problem.h"

// An error that was shown. It stays with the core, which makes its copy when it first sees it.
typedef struct {
    const Problem *problem;
    ExeContext *where;
} ShownError;

typedef ARRAY(ShownError) ShownErrors;

// Without the leaks. A forked child starts with none.
extern ShownErrors errors_shown;

void errors_init(void);

// With the stack of THREAD, or with the one in WHERE.
void errors_report(ThreadId thread, Problem problem);
void errors_report_at(ThreadId thread, ExeContext *where, Problem problem);

// For the hook: the WHERE of the error that is on its way, once; otherwise NULL.
ExeContext *errors_take_imposed_stack(void);

// With the stack of the running thread.
void errors_report_here(Problem problem);

// For an error that is not merged with others. Returns true if it is suppressed.
bool errors_report_once(ThreadId thread, ExeContext *where, Problem *problem, bool shows,
                        bool counts);
