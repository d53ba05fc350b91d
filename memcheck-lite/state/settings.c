#include "memcheck-lite/state/settings.h"

#include "base/text.h"
#include "memcheck-lite/model/stacks.h"
#include "memcheck-lite/state/ignored.h"
#include "memcheck-lite/state/memory.h"
#include "plugin/checkpoint.h"
#include "plugin/compat.h"
#include "plugin/options.h"
#include "plugin/output_name.h"

enum {
    DEFAULT_LEAK_KINDS = 1 << LEAK_DEFINITE | 1 << LEAK_POSSIBLE,
    LEAST_ALIGNMENT = 16,
    MOST_ALIGNMENT = 4096,

    // The checks leave less time for unwinding, and their result spells out each frame.
    HEAP_DEPTH_WITHOUT_CHECKS = 128,
    HEAP_DEPTH_FOR_RESULT = 64,
};

Settings settings = {
    .leak_check = LEAK_CHECK_UNSET,
    .leak_resolution = RESOLUTION_HIGH,
    .shown_leak_kinds = DEFAULT_LEAK_KINDS,
    .counted_leak_kinds = DEFAULT_LEAK_KINDS,
    .heuristics = ~0U,
    .kept_stacks = KEEP_ALLOC_AND_FREE,
    .malloc_fill = NO_FILL,
    .free_fill = NO_FILL,
    .checks_accesses = true,
    .checks_definedness = true,
    .leak_tree_file = "xtleak.kcg.%p",
    .tuned_code = true,
    .partial_loads_ok = true,
    .show_mismatched_frees = true,
    // As the Memcheck that comes with the same core.
    .show_realloc_size_zero = VALGRIND_AT_LEAST(21),
    .realloc_zero_frees = true,
};

static const char *option_leak_check(const Option *option, const char *value)
{
    return option_choice(option, text_equals(value, "yes") ? "full" : value);
}

static const char *option_leak_kinds(const Option *option, const char *value)
{
    if (VG_(parse_enum_set)(LEAK_KIND_WORDS, True, value, option->target))
        return NULL;
    return "The value must be all, none, or a list of " LEAK_KIND_WORDS ".";
}

static bool is_realloc_zero_chosen;

static const char *option_realloc_zero(const Option *option, const char *value)
{
    is_realloc_zero_chosen = true;
    return option_flag(option, value);
}

void settings_follow_musl(void)
{
    if (!is_realloc_zero_chosen)
        settings.realloc_zero_frees = false;
}

static const char *option_heuristics(const Option *option, const char *value)
{
    if (VG_(parse_enum_set)(HEURISTIC_WORDS, True, value, option->target))
        return NULL;
    return "The value must be all, none, or a list of stdstring, length64, newarray, "
           "multipleinheritance and swisstable.";
}

// Yes adds the kinds in option->most to those shown, and no removes those in option->least.
static const char *option_shows_kinds(const Option *option, const char *value)
{
    bool shows;
    const char *problem = option_flag(&(Option){.target = &shows}, value);

    if (!problem && shows)
        settings.shown_leak_kinds |= option->most;
    else if (!problem)
        settings.shown_leak_kinds &= ~option->least;
    return problem;
}

static const char *option_fill(const Option *option, const char *value)
{
    char *end;
    uint64_t byte = VG_(strtoull16)(value, &end);

    if (end == value || *end || byte >= NO_FILL)
        return "The value must be a hexadecimal number from 0 to ff.";
    *(uint64_t *)option->target = byte;
    return NULL;
}

static const char *option_alignment(const Option *option, const char *value)
{
    const char *problem = option_number(option, value);
    return problem || is_power_of_two(heap.settings.alignment)
               ? problem
               : "The value must be a power of two.";
}

static const char *option_ignored_ranges(const Option *option UNUSED, const char *value)
{
    for (;; value++) {
        uint64_t first, last;
        if (!text_read_number(&value, &first) || *value++ != '-' ||
            !text_read_number(&value, &last) || last < first || (*value && *value != ','))
            return "The value must be a list of ranges such as 0x1000-0x1fff.";
        ignored_set(first, last, true);
        if (!*value)
            return NULL;
    }
}

static const char *option_origins(const Option *option, const char *value)
{
    const char *problem = option_flag(option, value);

    settings.checks_definedness |= settings.tracks_origins;
    return problem;
}

static const char *option_excused_depths(const Option *option UNUSED, const char *value)
{
    uint64_t most, least;

    if (!text_read_number(&value, &most) || *value++ != '-' || !text_read_number(&value, &least) ||
        *value || most < least)
        return "The value must be two distances below the stack pointer, such as 8192-8189.";
    settings.least_excused_depth = least;
    settings.most_excused_depth = most;
    return NULL;
}

static const char *option_old_compiler(const Option *option UNUSED, const char *value)
{
    bool is_old = false;
    const char *problem = option_flag(&(Option){.target = &is_old}, value);

    return is_old ? option_excused_depths(NULL, "1024-1") : problem;
}

static const char *option_memory_tree(const Option *option, const char *value)
{
    unsigned kind = VG_(clo_xtree_memory);
    const char *problem =
        option_choice(&(Option){.values = option->values, .target = &kind}, value);

    VG_(clo_xtree_memory) = (VgXTMemory)kind;
    return problem;
}

#define NO_YES "no|yes"

static const Option options[] = {
    {"--check-accesses", NO_YES, option_flag, &settings.checks_accesses,
     .help = "no: only leaks, bad frees and the heap profile, much faster [yes]"},
    {"--heap-depth", "<frames>", option_number, &settings.heap_depth, .least = 1,
     .most = MOST_FRAMES, .help = "of the heap profile's call paths [64; without checks, 128]"},
    {"--leak-check", "no|summary|full", option_leak_check, &settings.leak_check,
     .help = "search for leaks at exit [full; in the drop-in, summary]", .is_dynamic = true},
    {"--leak-resolution", "low|med|high", option_choice, &settings.leak_resolution,
     .help = "merge leaks that share 2, 4 or all frames [high]"},
    {"--show-leak-kinds", "<kinds>", option_leak_kinds, &settings.shown_leak_kinds,
     .help = "all, none, or of definite,indirect,possible,reachable [definite,possible]",
     .is_dynamic = true},
    {"--errors-for-leak-kinds", "<kinds>", option_leak_kinds, &settings.counted_leak_kinds,
     .help = "the kinds that count as errors [definite,possible]", .is_dynamic = true},
    {"--leak-check-heuristics", "<list>", option_heuristics, &settings.heuristics,
     .help = "all, none, or of stdstring,length64,newarray,multipleinheritance,swisstable [all]",
     .is_dynamic = true},
    {"--show-reachable", NO_YES, option_shows_kinds, .help = "show all kinds of leak [no]",
     .least = 1 << LEAK_REACHABLE, .most = ALL_LEAK_KINDS, .is_dynamic = true},
    {"--show-possibly-lost", NO_YES, option_shows_kinds, .help = "show possible leaks [yes]",
     .least = 1 << LEAK_POSSIBLE, .most = 1 << LEAK_POSSIBLE, .is_dynamic = true},
    {"--partial-loads-ok", NO_YES, option_flag, &settings.partial_loads_ok,
     .help = "allow aligned loads that are partly outside a block [yes]"},
    {"--freelist-vol", "<bytes>", option_number, &heap.settings.quarantine_bytes,
     .help = "how much freed memory stays out of use [20000000]", .most = INT64_MAX,
     .is_dynamic = true},
    {"--freelist-big-blocks", "<bytes>", option_number, &heap.settings.big_block_bytes,
     .help = "blocks of this size are reused first [1000000]", .most = INT64_MAX,
     .is_dynamic = true},
    {"--ignore-ranges", "<first>-<last>,...", option_ignored_ranges,
     .help = "report no access to these addresses", .is_dynamic = true},
    {"--malloc-fill", "<hex byte>", option_fill, &settings.malloc_fill,
     .help = "fill new blocks with this"},
    {"--free-fill", "<hex byte>", option_fill, &settings.free_fill,
     .help = "fill freed blocks with this"},
    {"--keep-stacktraces", "none|alloc|free|alloc-and-free|alloc-then-free", option_choice,
     &settings.kept_stacks, .help = "the stacks to keep for each block [alloc-and-free]"},
    {"--show-mismatched-frees", NO_YES, option_flag, &settings.show_mismatched_frees,
     .help = "report a block freed in the wrong way [yes]", .is_dynamic = true},
    {"--show-realloc-size-zero", NO_YES, option_flag, &settings.show_realloc_size_zero,
     .help = "report realloc(block, 0) [yes from Valgrind 3.21 on]", .is_dynamic = true},
    {"--brief-result", NO_YES, option_flag, &settings.is_result_brief,
     .help = "leave reachable blocks out of the result, and merge minor sites [no]"},
    {"--tuned-code", NO_YES, option_flag, &settings.tuned_code,
     .help = "check with our own machine code; the reports are the same [yes]"},
    {"--undef-value-errors", NO_YES, option_flag, &settings.checks_definedness,
     .help = "find uses of uninitialised values, and accesses to dead stack [yes]"},
    {"--track-origins", NO_YES, option_origins, &settings.tracks_origins,
     .help = "say where each uninitialised value was made [no]"},
    {"--ignore-range-below-sp", "<most>-<least>", option_excused_depths,
     .help = "allow accesses this far below the stack pointer", .is_dynamic = true},
    {"--xtree-leak", NO_YES, option_flag, &settings.writes_leak_tree,
     .help = "write the loss records as a profile, in Callgrind's format [no]"},
    {"--xtree-leak-file", "<file>", option_text, &settings.leak_tree_file,
     .help = "where to write that [xtleak.kcg.%p]"},
    {"--workaround-gcc296-bugs", NO_YES, .parse = option_old_compiler},

    // The core explains these.
    {"--alignment", "<bytes>", option_alignment, &heap.settings.alignment, .least = LEAST_ALIGNMENT,
     .most = MOST_ALIGNMENT},
    {"--realloc-zero-bytes-frees", NO_YES, option_realloc_zero,
     .target = &settings.realloc_zero_frees},
    {"--trace-malloc", NO_YES, option_flag, .target = &settings.trace_malloc},
    {"--xtree-memory", "none|allocs|full", .parse = option_memory_tree},
    {"--xtree-memory-file", "<file>", option_text, .target = &VG_(clo_xtree_memory_file)},
    {"--xtree-compress-strings", NO_YES, option_flag, .target = &VG_(clo_xtree_compress_strings)},

    // The exact rules are always on, and every load is checked.
    {"--precise-loads", .parse = option_without_effect},
    {"--expensive-definedness-checks", .parse = option_without_effect},
    {0},
};

void settings_add_options(void)
{
    heap.settings = (HeapSettings){
        .alignment = LEAST_ALIGNMENT, .quarantine_bytes = 20000000, .big_block_bytes = 1000000};
    options_add(options);
}

// Without a quarantine, only the tree of frees has a use for their stacks.
static void drop_checks(void)
{
    bool keeps_allocations = settings.kept_stacks != KEEP_NONE && settings.kept_stacks != KEEP_FREE;

    settings.checks_definedness = false;
    if (VG_(clo_xtree_memory) != Vg_XTMemory_Full)
        settings.kept_stacks = keeps_allocations ? KEEP_ALLOC : KEEP_NONE;
}

static void settle_heap_depth(void)
{
    if (!settings.heap_depth && !settings.checks_accesses)
        settings.heap_depth = HEAP_DEPTH_WITHOUT_CHECKS;
    else if (!settings.heap_depth && settings.wants_result)
        settings.heap_depth = HEAP_DEPTH_FOR_RESULT;
    settings.heap_depth = max_u64(settings.heap_depth, (uint64_t)VG_(clo_backtrace_size));
}

void settings_finish(void)
{
    settings.wants_result = output_name_is_given() || checkpoint_has_interval();
    settings.is_result_compact = settings.is_result_brief || !settings.checks_accesses;
    if (!settings.checks_accesses)
        drop_checks();
    settle_heap_depth();
    settings.tracks_origins &= settings.checks_definedness;

    // Only a full check makes a leak an error. The drop-in must end as Memcheck would.
    if (settings.leak_check == LEAK_CHECK_UNSET)
        settings.leak_check = output_name_is_stock() ? LEAK_CHECK_SUMMARY : LEAK_CHECK_FULL;

    // XML has no place for a summary, and its readers count on the loss records.
    if (VG_(clo_xml) || settings.writes_leak_tree)
        settings.leak_check = LEAK_CHECK_FULL;
}
