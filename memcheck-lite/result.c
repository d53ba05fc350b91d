#include "memcheck-lite/result.h"

#include "base/text.h"
#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/leaks/losses.h"
#include "memcheck-lite/ledger.h"
#include "memcheck-lite/model/json.h"
#include "plugin/output.h"

static bool is_wanted, is_forked;

static struct {
    Ending ending;
    const char *why_unchecked;
} outcome;

void result_add_options(void)
{
    output_add_options();
}

void result_start(void)
{
    for (Word i = 0; i < VG_(sizeXA)(VG_(args_for_valgrind)); i++) {
        const char *argument = *(char **)VG_(indexXA)(VG_(args_for_valgrind), i);
        is_wanted |= text_after(argument, "--memcheck-lite-out-file=") ||
                     text_after(argument, "--memcheck-out-file=");
    }
    if (is_wanted)
        output_open();
}

void result_enter_fork_child(void)
{
    is_forked = true;
    if (is_wanted) {
        output_reopen();
        losses_mark_inherited();
    }
}

bool result_is_wanted(void)
{
    return is_wanted;
}

static void write_frame(UInt position UNUSED, DiEpoch epoch, Addr ip, void *context)
{
    Json *json = context;
    const DebugInfo *object = VG_(find_DebugInfo)(epoch, ip);
    const HChar *name, *folder;
    UInt line;

    json_open(json, NULL, '{');
    if (VG_(get_fnname)(epoch, ip, &name))
        json_text(json, "function", name);
    if (VG_(get_filename_linenum)(epoch, ip, &name, &folder, &line)) {
        char *path = *folder && *name != '/' ? text_join(folder, "/", name, NULL) : NULL;
        json_text(json, "file", path ? path : name);
        json_number(json, "line", line);
        host_free(path);
    }
    if (object)
        json_text(json, "object", VG_(DebugInfo_get_filename)(object));
    json_number(json, "offset", ip - (object ? (Addr)VG_(DebugInfo_get_text_bias)(object) : 0));
    json_close(json, '}');
}

static void write_stack(Json *json, const char *key, ExeContext *stack)
{
    json_open(json, key, '[');
    if (stack != VG_(null_ExeContext)())
        VG_(apply_ExeContext)(write_frame, json, stack);
    json_close(json, ']');
}

static void write_error(Json *json, const ShownError *error)
{
    const Problem *problem = error->problem;
    const AddrInfo *place = &problem->place;

    json_open(json, NULL, '{');
    json_text(json, "kind", problem_xml_kind(problem));
    json_text(json, "message", problem_heading(problem).text);
    json_number(json, "count", problem->count);
    write_stack(json, "stack", error->where);
    if (place->tag == Addr_Block) {
        json_open(json, "block", '{');
        json_number(json, "size", place->Addr.Block.block_szB);
        write_stack(json, "allocated_at", place->Addr.Block.allocated_at);
        if (place->Addr.Block.block_kind == Block_Freed)
            write_stack(json, "freed_at", place->Addr.Block.freed_at);
        json_close(json, '}');
    }
    json_close(json, '}');
}

static void write_loss(Json *json, const Loss *loss)
{
    json_open(json, NULL, '{');
    json_text(json, "kind", problem_leak_word(loss->kind));
    json_number(json, "bytes", loss->now.bytes);
    json_number(json, "blocks", loss->now.blocks);
    json_number(json, "indirect_bytes", loss->indirect_bytes);
    json_number(json, "inherited_bytes", loss->inherited.bytes);
    json_number(json, "inherited_blocks", loss->inherited.blocks);
    json_flag(json, "suppressed", loss->is_suppressed);
    write_stack(json, "stack", unwind_context(loss->stack));
    json_close(json, '}');
}

static void write_site(Json *json, StackId id)
{
    const SiteUsage *usage = &stacks.stacks.items[id].usage;

    json_open(json, NULL, '{');
    json_number(json, "allocations", usage->allocations);
    json_number(json, "bytes_allocated", usage->bytes_allocated);
    json_number(json, "peak_bytes", usage->most_live_bytes);
    json_number(json, "bytes_at_heap_peak", usage_bytes_at_peak(&ledger_total, usage));
    json_number(json, "live_bytes", usage->live_bytes);
    write_stack(json, "stack", unwind_context(id));
    json_close(json, '}');
}

static void write_process(Json *json)
{
    json_number(json, "pid", (uint64_t)VG_(getpid)());
    json_flag(json, "forked", is_forked);
    json_open(json, "command", '[');
    json_text(json, NULL, VG_(args_the_exename));
    for (Word i = 0; i < VG_(sizeXA)(VG_(args_for_client)); i++)
        json_text(json, NULL, *(char **)VG_(indexXA)(VG_(args_for_client), i));
    json_close(json, ']');
    json_text(json, "ending",
              outcome.ending == ENDS_BY_EXIT          ? "exit"
              : outcome.ending == ENDS_BY_TRACED_EXEC ? "traced exec"
                                                      : "untraced exec");
    json_text(json, "not_checked", outcome.why_unchecked);
}

static void write_totals(Json *json)
{
    json_open(json, "heap", '{');
    json_number(json, "allocations", ledger_total.allocations);
    json_number(json, "frees", ledger_total.frees);
    json_number(json, "bytes_allocated", ledger_total.bytes_allocated);
    json_number(json, "peak_bytes", ledger_total.peak_bytes);
    json_number(json, "peak_blocks", ledger_total.peak_blocks);
    json_number(json, "live_bytes", ledger_total.live_bytes);
    json_number(json, "live_blocks", ledger_total.live_blocks);
    json_close(json, '}');
}

static void write_header(Writer *writer)
{
    writer_text(writer, "{\"format\": \"grindkit memcheck-lite result\", \"format_version\": 1,\n");
}

static void write_body(Writer *writer)
{
    Json json = {.writer = writer, .depth = 1};

    write_process(&json);
    write_totals(&json);
    json_open(&json, "errors", '[');
    ARRAY_FOR_EACH (error, *errors_shown())
        write_error(&json, error);
    json_close(&json, ']');
    json_open(&json, "leaks", '[');
    ARRAY_FOR_EACH (loss, *losses_latest())
        if ((*loss)->now.blocks && outcome.ending == ENDS_BY_EXIT)
            write_loss(&json, *loss);
    json_close(&json, ']');
    json_open(&json, "sites", '[');
    for (StackId id = 0; id < stacks.stacks.count; id++)
        if (stacks.stacks.items[id].usage.allocations)
            write_site(&json, id);
    json_close(&json, ']');
    writer_text(writer, "\n}\n");
}

void result_write(Ending ending, const char *why_unchecked)
{
    outcome.ending = ending;
    outcome.why_unchecked = why_unchecked;
    if (is_wanted)
        output_finish(ending, &(OutputContents){write_header, write_body});
}
