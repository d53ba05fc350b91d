// Logic, arithmetic and byte shuffles of SSE and AVX. Code that works on several streams at once,
// as hashes and codecs do, often runs these on lanes that it never looks at.
#include "memcheck-lite/native/rules.h"

#include "engine/x86/decode_lanes.h"

enum { TABLE_OF_AND = 0xc0, TABLE_OF_AND_NOT = 0x0c, TABLE_OF_OR = 0xfc, TABLE_OF_XOR = 0x3c };
enum { WORKING = VECTOR_OF_ONES };

static struct {
    uint8_t values[2][YMM], partial[XMM], greatest[XMM];
} kept __attribute__((aligned(YMM)));

// A block of ones between two of zeros, from which a mask of any length can be read.
static const uint64_t ZEROS_ONES_ZEROS[] = {0, 0, UINT64_MAX, UINT64_MAX, 0, 0};

// One block of 16 bytes of the operands.
typedef struct {
    Encoder *out;
    const LaneInstruction *form;
    Memory bits[MOST_LANE_SOURCES], values[2], upper;
} Piece;

static Memory lowest_bytes(size_t count)
{
    return memory_plus(memory_at(ZEROS_ONES_ZEROS), (int64_t)(2 * (size_t)XMM - count));
}

static void load(const Piece *piece, Memory from)
{
    encode_load_vector(piece->out, XMM, WORKING, from);
}

static void apply(const Piece *piece, VectorOperation operation, Memory second)
{
    encode_vector_with_memory(piece->out, operation, WORKING, second);
}

static void keep_partial(const Piece *piece)
{
    encode_store_vector(piece->out, XMM, memory_at(kept.partial), WORKING);
}

static void add_partial(const Piece *piece)
{
    apply(piece, VECTOR_OR, memory_at(kept.partial));
}

static void gather_sources(const Piece *piece)
{
    load(piece, piece->bits[0]);
    for (size_t i = 1; i < piece->form->source_count; i++)
        apply(piece, VECTOR_OR, piece->bits[i]);
}

// An undefined bit shows where the other source lets it through, or may do so.
static void compute_logic(const Piece *piece)
{
    uint8_t table = piece->form->constant;

    if (table == TABLE_OF_XOR) {
        gather_sources(piece);
        return;
    }
    load(piece, piece->values[1]);
    apply(piece, table == TABLE_OF_OR ? VECTOR_AND_NOT : VECTOR_AND, piece->bits[0]);
    keep_partial(piece);
    load(piece, piece->values[0]);
    apply(piece, table == TABLE_OF_AND ? VECTOR_AND : VECTOR_AND_NOT, piece->bits[1]);
    add_partial(piece);
    keep_partial(piece);
    load(piece, piece->bits[0]);
    apply(piece, VECTOR_AND, piece->bits[1]);
    add_partial(piece);
}

// Fills those parts of the lowest SIZE bytes that differ from OTHER, and clears all else.
static void mark_differences(const Piece *piece, Memory other, size_t size)
{
    static const VectorOperation comparisons[] = {[BYTE] = VECTOR_EQUAL_BYTES,
                                                  [WORD] = VECTOR_EQUAL_WORDS,
                                                  [DWORD] = VECTOR_EQUAL_DWORDS,
                                                  [QWORD] = VECTOR_EQUAL_QWORDS};

    apply(piece, comparisons[piece->form->part_size], other);
    apply(piece, VECTOR_AND_NOT, lowest_bytes(size));
}

static void compute_arithmetic(const Piece *piece)
{
    const LaneInstruction *form = piece->form;
    bool is_scalar = form->traits & LANES_ARE_SCALAR;

    if (is_scalar) {
        load(piece, lowest_bytes(form->part_size));
        apply(piece, VECTOR_AND_NOT, piece->upper);
        keep_partial(piece);
    }
    gather_sources(piece);
    mark_differences(piece, memory_at(ZEROS_ONES_ZEROS), is_scalar ? form->part_size : XMM);
    if (is_scalar)
        add_partial(piece);
}

// With the undefined bits all set or all clear, after flipping those that make the operation an
// unsigned minimum.
static void load_bound(const Piece *piece, size_t source, bool is_greatest)
{
    static const uint64_t signs[][2] = {[BYTE] = {0x8080808080808080, 0x8080808080808080},
                                        [WORD] = {0x8000800080008000, 0x8000800080008000},
                                        [DWORD] = {0x8000000080000000, 0x8000000080000000}};

    load(piece, piece->values[source]);
    if (piece->form->constant)
        apply(piece, VECTOR_XOR, memory_at(signs[piece->form->part_size]));
    if (piece->form->operation == LANES_MAXIMUM)
        apply(piece, VECTOR_XOR, lowest_bytes(XMM));
    apply(piece, VECTOR_OR, piece->bits[source]);
    if (!is_greatest)
        apply(piece, VECTOR_XOR, piece->bits[source]);
}

static void compute_bound(const Piece *piece, bool is_greatest)
{
    static const VectorOperation minima[] = {[BYTE] = VECTOR_MINIMUM_BYTES,
                                             [WORD] = VECTOR_MINIMUM_WORDS,
                                             [DWORD] = VECTOR_MINIMUM_DWORDS};

    load_bound(piece, 0, is_greatest);
    keep_partial(piece);
    load_bound(piece, 1, is_greatest);
    apply(piece, minima[piece->form->part_size], memory_at(kept.partial));
}

// A lane of a minimum or a maximum can vary only if its two bounds differ.
static void compute_extreme(const Piece *piece)
{
    compute_bound(piece, true);
    encode_store_vector(piece->out, XMM, memory_at(kept.greatest), WORKING);
    compute_bound(piece, false);
    mark_differences(piece, memory_at(kept.greatest), XMM);
}

static void compute_shuffle(const Piece *piece)
{
    load(piece, piece->bits[0]);
    apply(piece, VECTOR_SHUFFLE_BYTES, piece->values[1]);
}

static LaneInstruction form_of(const Careful *careful)
{
    LaneInstruction form;

    decode_lanes(&form, careful->site.instruction);
    return form;
}

static size_t width_of(const LaneInstruction *form)
{
    return form->traits & LANES_ARE_SCALAR ? XMM : form->width;
}

static Memory bits_of(Careful *careful, LaneOperand operand)
{
    return operand.bank == BANK_MEMORY
               ? careful_bits_of_memory(careful, careful->site.instruction->memory)
               : vector_bits(operand.number);
}

// First of all, because a load may fault.
static void keep_values(Careful *careful, const LaneInstruction *form)
{
    CodeWriter *writer = careful->site.writer;

    for (size_t i = 0; i < COUNT_OF(kept.values); i++) {
        Memory copy = memory_at(kept.values[i]);
        if (form->sources[i].bank == BANK_VECTOR) {
            encode_store_vector(writer->out, form->width, copy, form->sources[i].number);
            continue;
        }
        Memory source = bits_of(careful, form->sources[i]);
        source.segment = NO_SEGMENT;
        writer_mark(writer);
        for (int64_t offset = 0; offset < form->width; offset += XMM) {
            encode_load_vector(writer->out, XMM, WORKING, memory_plus(source, offset));
            encode_store_vector(writer->out, XMM, memory_plus(copy, offset), WORKING);
        }
    }
}

static void write_by_pieces(Careful *careful, void (*compute)(const Piece *piece))
{
    LaneInstruction form = form_of(careful);
    Piece piece = {careful->site.writer->out, &form, .upper = vector_bits(form.upper.number)};
    unsigned destination = form.destination.number;

    if (compute != compute_arithmetic && form.constant != TABLE_OF_XOR)
        keep_values(careful, &form);
    for (int64_t offset = 0; offset < (int64_t)width_of(&form); offset += XMM) {
        for (size_t i = 0; i < form.source_count; i++)
            piece.bits[i] = memory_plus(bits_of(careful, form.sources[i]), offset);
        for (size_t i = 0; i < COUNT_OF(kept.values); i++)
            piece.values[i] = memory_at(kept.values[i] + offset);
        compute(&piece);
        encode_store_vector(piece.out, XMM, memory_plus(vector_bits(destination), offset), WORKING);
    }
    encode_fill_vector(piece.out, VECTOR_OF_ONES, true);
    careful_finish_vector(careful, destination, width_of(&form));
}

static void write_logic(Careful *careful)
{
    write_by_pieces(careful, compute_logic);
}

static void write_arithmetic(Careful *careful)
{
    write_by_pieces(careful, compute_arithmetic);
}

static void write_extreme(Careful *careful)
{
    write_by_pieces(careful, compute_extreme);
}

static void write_shuffle(Careful *careful)
{
    write_by_pieces(careful, compute_shuffle);
}

static void require_selector(Careful *careful)
{
    LaneInstruction form = form_of(careful);

    careful_require_avx512_state(careful);
    site_borrow_flags(&careful->site);
    careful_require_zeros(careful, bits_of(careful, form.sources[1]), form.width);
}

const NativeRule *lane_rule_for(const Careful *careful)
{
    static const NativeRule logic = {careful_require_avx512_state, write_logic},
                            arithmetic = {careful_require_avx512_state, write_arithmetic},
                            extreme = {careful_require_avx512_state, write_extreme},
                            shuffle = {require_selector, write_shuffle};
    const Decoded *instruction = careful->site.instruction;
    LaneInstruction form;

    if (!has_only_plain_vectors(instruction) || !decode_lanes(&form, instruction) ||
        form.destination.bank != BANK_VECTOR || form.traits & LANES_ARE_BEYOND_AVX2)
        return NULL;
    switch (form.operation) {
    case LANES_LOGIC:
        return &logic;
    case LANES_BASIC_ARITHMETIC:
        return form.part_size <= QWORD ? &arithmetic : NULL;
    case LANES_MINIMUM:
    case LANES_MAXIMUM:
        return &extreme;
    case LANES_PERMUTE_BLOCKS:
        return form.lane_size == BYTE ? &shuffle : NULL;
    default:
        return NULL;
    }
}
