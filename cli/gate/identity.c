#include "cli/gate/identity.h"

#include <string.h>

#include "base/source_kinds.h"
#include "base/text.h"
#include "cli/gate/code_marks.h"
#include "cli/gate/sources.h"
#include "cli/names/function_names.h"
#include "cli/names/runtime_code.h"
#include "cli/support/files.h"
#include "cli/support/words.h"

bool identity_is_system_object(const char *path)
{
    return object_is_system_library(path) || object_is_preload(path);
}

static bool is_system_source(const char *path)
{
    return text_starts_with_any(path,
                                TEXTS("/usr/include/", "/usr/lib/", "/rustc/", "/usr/src/rustc")) ||
           (!sources_has(path) && (strstr(path, "/include/c++/") || strstr(path, "/rustlib/") ||
                                   strstr(path, "library/std/src/")));
}

// What a static program links in has no lines, unlike the code around it.
static bool is_linked_library(const CallStack *stack, const StackFrame *frame)
{
    for (size_t i = 0; !frame->file && i < stack->depth; i++)
        if (stack->frames[i].object == frame->object && stack->frames[i].file &&
            sources_has(stack->frames[i].file))
            return true;
    return false;
}

static bool is_own(const CallStack *stack, const StackFrame *frame)
{
    if (frame->file && sources_has(frame->file) && !is_system_source(frame->file))
        return true;
    if (frame->function && function_is_runtime(frame->function))
        return false;
    if (frame->file && is_system_source(frame->file))
        return false;
    if (!frame->object)
        return frame->file && *frame->file == '/';
    return !identity_is_system_object(frame->object) && !is_linked_library(stack, frame);
}

// Valgrind cannot name a function that link-time optimisation has inlined.
static bool is_nameless_inline(const StackFrame *frame)
{
    return frame->function && text_equals(frame->function, "UnknownInlinedFun");
}

// Offsets change with each build, and versions with each upgrade.
static const char *name_of_object(const char *path)
{
    const char *name = files_base_name(path);

    return strstr(name, ".so") ? word_format("(%.*s)", (int)strcspn(name, "."), name)
                               : word("(no symbol)");
}

// Recursion counts once, because its depth depends on the input and on the optimiser.
static void add_step(Finding *finding, const StackFrame *frame)
{
    Step step = {.file = frame->file};

    step.function = frame->function ? function_bare_name(frame->function)
                                    : name_of_object(frame->object ? frame->object : "");
    for (size_t i = 0; i < finding->step_count; i++)
        if (finding->steps[i].function == step.function)
            return;
    if (frame->file && finding->step_count < MARKED_STEPS)
        step.mark = sources_mark(frame->file, frame->line, frame->object);
    if (!finding->step_count && !frame->function && frame->object && frame->offset)
        finding->code_mark = code_mark_at(sources_path(frame->object), frame->offset);
    finding->steps[finding->step_count++] = step;
}

static void blame_library(Finding *finding)
{
    const char *name = word("(unknown)");

    for (size_t i = finding->stack.depth; i--;) {
        const StackFrame *frame = &finding->stack.frames[i];
        if (frame->object && !object_is_preload(frame->object))
            name = name_of_object(frame->object);
    }
    finding->steps[finding->step_count++] = (Step){.function = name};
    finding->place = (StackFrame){.function = name};
}

// The place is the innermost line in the project that does more than wrap the allocator.
static void choose_place(Finding *finding)
{
    const CallStack *stack = &finding->stack;
    bool is_leak = finding->type == FINDING_LEAK || finding->type == FINDING_SUPPRESSED_LEAK;

    for (const StackFrame *frame = stack->frames; frame < stack->frames + stack->depth; frame++) {
        bool is_in_project = frame->file && sources_has(frame->file);
        if (!is_own(stack, frame) || (finding->place.function && !is_in_project))
            continue;
        finding->place = *frame;
        finding->place.function = frame->function && !is_nameless_inline(frame)
                                      ? function_without_suffix(frame->function)
                                      : finding->steps[0].function;
        if (is_in_project &&
            !(is_leak && function_wraps_allocator(function_bare_name(finding->place.function))))
            return;
    }
}

void identity_derive(Finding *finding)
{
    const CallStack *stack = &finding->stack;

    for (size_t i = 0; i < stack->depth && finding->step_count < MOST_STEPS; i++)
        if (is_own(stack, &stack->frames[i]) && !is_nameless_inline(&stack->frames[i]))
            add_step(finding, &stack->frames[i]);
    if (finding->step_count)
        choose_place(finding);
    else
        blame_library(finding);
}
