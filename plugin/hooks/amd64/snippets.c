// In the IR a snippet is the store of a marker, for which VEX emits one known instruction whose
// memory operand is ours. The linker sends each emitted instruction through here, and the marker's
// bytes are replaced. If anything is not as expected, the block is translated again without.
#include "plugin/amd64/snippets.h"

#include "base/array.h"
#include "plugin/amd64/dispatch.h"
#include "plugin/announcement.h"
#include "plugin/extent.h"
#include "plugin/hooks/hook.h"
#include "plugin/ir.h"

enum { REX_INDEX_AND_BASE = 3, MOVE_IMMEDIATE = 0xc7, LOAD_ADDRESS = 0x8d };
enum { DISTANCE_SIZE = 4, JUMP_SIZE = 1 + DISTANCE_SIZE, LONGEST_OPERAND = 6 };

static const int32_t MARKER = -0x3ca1c0de;

typedef struct {
    Snippet snippet;
    bool has_operand;
    MachineCode load_operand;
    size_t start; // Of the main code, within the translation.
} Placement;

static bool is_wanted;

static struct {
    bool is_tuned;
    ARRAY(Placement) placements;
    size_t markers_seen, length;
    size_t leaving_code; // Where it starts, or zero.
} block;

void snippets_start(bool are_wanted)
{
    is_wanted = are_wanted;
}

bool snippets_are_available(void)
{
    return block.is_tuned;
}

// With no operand the marker goes to the guest state, which needs no address to be computed. No
// optimisation removes such a write after instrumentation.
IRStmt *snippets_place(const Snippet *snippet, IRExpr *operand)
{
    IRExpr *marker = ir_word((uint64_t)MARKER);

    ARRAY_PUSH(block.placements, (Placement){*snippet, .has_operand = operand != NULL});
    return operand ? IRStmt_Store(Iend_LE, operand, marker)
                   : IRStmt_Put(2 * sizeof(VexGuestArchState), marker);
}

// movq $MARKER, OPERAND
static bool is_marker(const uint8_t *code, size_t length)
{
    return length > 2 + sizeof MARKER && length <= 2 + LONGEST_OPERAND + sizeof MARKER &&
           code[1] == MOVE_IMMEDIATE && (code[0] & ~REX_INDEX_AND_BASE) == REX_W &&
           VG_(memcmp)(code + length - sizeof MARKER, &MARKER, sizeof MARKER) == 0;
}

static size_t replace_marker(uint8_t *code, size_t length, Placement *placement)
{
    CODE_APPEND(&placement->load_operand, code[0], LOAD_ADDRESS); // lea OPERAND, %rax
    code_append(&placement->load_operand, code + 2, length - 2 - sizeof MARKER);

    size_t prefix =
        placement->snippet.main_takes_operand ? code_copy(code, &placement->load_operand) : 0;
    placement->start = block.length + prefix;
    return prefix + code_copy(code + prefix, &placement->snippet.main);
}

HOOK(Int, emit_AMD64Instr, EMITTER_PARAMETERS)
{
    size_t length = (size_t)__real_emit_AMD64Instr(EMITTER_ARGUMENTS);

    if (is_marker(code, length) && block.markers_seen++ < block.placements.count)
        length = replace_marker(code, length, &block.placements.items[block.markers_seen - 1]);
    else if (block.is_tuned)
        length = dispatch_rewrite(code, length, indirect);
    block.length += length;
    return (Int)length;
}

static void set_distance(uint8_t *code, size_t instruction_end, size_t target)
{
    int32_t distance = (int32_t)(target - instruction_end);

    __builtin_memcpy(code + instruction_end - DISTANCE_SIZE, &distance, DISTANCE_SIZE);
}

static size_t append_cold_code(uint8_t *code, size_t end, const Placement *placement)
{
    static const MachineCode load_data = {7, {REX_W, LOAD_ADDRESS, 0x0d}}; // lea DATA(%rip), %rcx
    static const MachineCode jump = {JUMP_SIZE, {0xe9}};
    const Snippet *snippet = &placement->snippet;

    if (snippet->cold_leaves) {
        if (!block.leaving_code) {
            block.leaving_code = end;
            end += code_copy(code + end, &snippet->cold);
        }
        set_distance(code, placement->start + snippet->branch_end, block.leaving_code);
        return end;
    }
    set_distance(code, placement->start + snippet->branch_end, end);
    if (placement->has_operand)
        end += code_copy(code + end, &placement->load_operand);
    if (snippet->data.length) {
        end += code_copy(code + end, &load_data);
        set_distance(code, end, end + snippet->cold.length + JUMP_SIZE);
    }
    end += code_copy(code + end, &snippet->cold);
    end += code_copy(code + end, &jump);
    set_distance(code, end, placement->start + snippet->main.length);
    return end + code_copy(code + end, &snippet->data);
}

Translator __real_LibVEX_Translate;

static VexTranslateResult translate(VexTranslateArgs *arguments, bool is_tuned)
{
    block.is_tuned = is_tuned;
    block.placements.count = block.markers_seen = block.length = block.leaving_code = 0;
    return __real_LibVEX_Translate(arguments);
}

static size_t cold_code_size(void)
{
    enum { LONGEST_FRAMING = 20 }; // Two loads of an address, and a jump.
    size_t size = 0;

    ARRAY_FOR_EACH (placement, block.placements)
        size += LONGEST_FRAMING + placement->snippet.cold.length + placement->snippet.data.length;
    return size;
}

// The count of markers is also wrong if the program itself stores that value.
static VexTranslateResult translate_and_verify(VexTranslateArgs *arguments)
{
    VexTranslateResult result = translate(arguments, is_wanted);
    size_t count = block.placements.count, end = block.length;

    if (!count || result.status != VexTransOK)
        return result;
    if (block.markers_seen != count || end != (size_t)*arguments->host_bytes_used ||
        end + cold_code_size() > (size_t)arguments->host_bytes_size) {
        if (VG_(clo_verbosity) > 1)
            VG_(dmsg)("No tuned code at %#lx\n", arguments->guest_bytes_addr);
        return translate(arguments, false);
    }
    ARRAY_FOR_EACH (placement, block.placements)
        if (placement->snippet.cold.length)
            end = append_cold_code(arguments->host_bytes, end, placement);
    *arguments->host_bytes_used = (Int)end;
    announce_tuned_code("snippets in VEX's code");
    return result;
}

HOOK(VexTranslateResult, LibVEX_Translate, VexTranslateArgs *arguments)
{
    return extent_translate(arguments, translate_and_verify);
}
