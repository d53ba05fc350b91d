#include "scripts/decode-table/lane_families.h"

#include "base/compiler.h"

// The mnemonics follow.
#define DOES(what) .operation = LANES_##what, .name = "LANES_" #what

// The truth tables of the first two sources, and two predicates of vpcmpd.
enum { A = 0xf0, B = 0xcc, ALL = 0xff };
enum { EQUAL = 0, GREATER = 6 };

// The first that fits counts.
// clang-format off
static const LaneFamily families[] = {
    {DOES(COPY), "mov[au]p[sd] movdq[au]* movntdq* movntp[sd] lddqu kmov? movs[sdh] movnts[sd]",
        .is_unary = true},
    {DOES(COPY), "movw", .lane_size = 2},
    {DOES(COPY), "movd", .lane_size = 4},
    {DOES(COPY), "movq", .lane_size = 8},
    {DOES(COPY), "maskmovp[sd] pmaskmov[dq]",
        .traits = LANES_SUPPRESS_FAULTS | LANES_ZERO_UNSELECTED},
    {DOES(BLEND), "blendmp[sd] pblendm?"},
    {DOES(BROADCAST), "broadcast?32x2", .part_size = 8},
    {DOES(BROADCAST), "broadcast* pbroadcast?"},
    {DOES(BROADCAST_MASK), "pbroadcastmb2q", .part_size = 1},
    {DOES(BROADCAST_MASK), "pbroadcastmw2d", .part_size = 2},
    {DOES(SPREAD_MASK), "pmovm2?"},
    {DOES(SIGNS), "pmov?2m pmovmskb movmskp[sd]"},
    {DOES(RESIZE), "pmovzx?? pmov[wdq][bwd]"},
    {DOES(SIGN_EXTEND), "pmovsx??"},
    {DOES(EXTRACT), "pextr? extract*"},
    {DOES(EXTRACT), "movlp[sd]", INTO_MEMORY},
    {DOES(EXTRACT), "movhp[sd]", INTO_MEMORY, .constant = 1},
    {DOES(INSERT), "pinsr? insert[fi]* movlp[sd]"},
    {DOES(INSERT), "movhp[sd] movlhps", .constant = 1},
    {DOES(INSERT_FLOAT), "insertps"},
    {DOES(EXTRACT_FIELD), "extrq"},
    {DOES(INSERT_FIELD), "insertq"},
    {DOES(HIGH_TO_LOW), "movhlps"},
    {DOES(INTERLEAVE), "punpckl* unpcklp[sd]"},
    {DOES(INTERLEAVE), "punpckh* unpckhp[sd]", .constant = 1},
    {DOES(SHUFFLE), "pshufd shufps permilps permq permpd", WITH_IMMEDIATE},
    {DOES(SHUFFLE), "shuf[fi]*", .part_size = 16},
    {DOES(SHUFFLE), "movsldup", .constant = 0xa0},
    {DOES(SHUFFLE), "movshdup", .constant = 0xf5},
    {DOES(SHUFFLE_PAIRS), "shufpd permilpd", WITH_IMMEDIATE},
    {DOES(SHUFFLE_PAIRS), "movddup"},
    {DOES(SHUFFLE_WORDS), "pshuflw", .lane_size = 2},
    {DOES(SHUFFLE_WORDS), "pshufhw", .lane_size = 2, .second_constant = 1},
    {DOES(ALIGN), "align[dq]"},
    {DOES(ALIGN_BLOCKS), "palignr"},
    {DOES(SHIFT_BLOCKS_LEFT), "pslldq", .lane_size = 1},
    {DOES(SHIFT_BLOCKS_RIGHT), "psrldq", .lane_size = 1},
    {DOES(COMPRESS), "compressp[sd] pcompress?"},
    {DOES(EXPAND), "expandp[sd] pexpand?"},
    {DOES(JOIN_MASKS), "kunpck??"},

    {DOES(PERMUTE), "perm? permp[sd]"},
    {DOES(PERMUTE_TWO), "permi2*"},
    {DOES(PERMUTE_TWO), "permt2*", .constant = 1},
    {DOES(PERMUTE_BLOCKS), "permilp[sd] pshufb"},
    {DOES(SELECT_BYTES_OF_BITS), "pmultishiftqb"},
    {DOES(SELECT_BITS), "pshufbitqmb", .lane_size = 1},
    {DOES(SHIFT_LEFT), "psll? kshiftl?"},
    {DOES(SHIFT_LEFT), "psllvq", .traits = LANES_HAVE_OWN_COUNTS, .lane_size = 8},
    {DOES(SHIFT_LEFT), "psllv?", .traits = LANES_HAVE_OWN_COUNTS},
    {DOES(SHIFT_RIGHT), "psrl? kshiftr?"},
    {DOES(SHIFT_RIGHT), "psrlvq", .traits = LANES_HAVE_OWN_COUNTS, .lane_size = 8},
    {DOES(SHIFT_RIGHT), "psrlv?", .traits = LANES_HAVE_OWN_COUNTS},
    {DOES(SHIFT_SIGNED), "psra?"},
    {DOES(SHIFT_SIGNED), "psrav?", .traits = LANES_HAVE_OWN_COUNTS},
    {DOES(ROTATE_LEFT), "prol?"},
    {DOES(ROTATE_LEFT), "prolv?", .traits = LANES_HAVE_OWN_COUNTS},
    {DOES(ROTATE_RIGHT), "pror?"},
    {DOES(ROTATE_RIGHT), "prorv?", .traits = LANES_HAVE_OWN_COUNTS},
    {DOES(FUNNEL_LEFT), "pshld?"},
    {DOES(FUNNEL_LEFT), "pshldv?", .traits = LANES_HAVE_OWN_COUNTS},
    {DOES(FUNNEL_RIGHT), "pshrd?"},
    {DOES(FUNNEL_RIGHT), "pshrdv?", .traits = LANES_HAVE_OWN_COUNTS},

    {DOES(LOGIC), "pternlog?"},
    {DOES(LOGIC), "pandn* andnp[sd] kandn?", .constant = ~A & B},
    {DOES(LOGIC), "pand* andp[sd] kand?", .constant = A & B},
    {DOES(LOGIC), "por* orp[sd] kor?", .constant = A | B},
    {DOES(LOGIC), "pxor* xorp[sd] kxor?", .constant = A ^ B},
    {DOES(LOGIC), "kxnor?", .constant = A ^ B ^ ALL},
    {DOES(LOGIC), "knot?", .constant = A ^ ALL},
    {DOES(TEST), "ptestm?", .constant = A & B},
    {DOES(TEST), "ptestnm?", .constant = A & B, .second_constant = true},
    {DOES(TEST_MASKS), "kortest?", .constant = A | B, .second_constant = (A | B) ^ ALL},
    {DOES(TEST_MASKS), "ktest?", .constant = A & B, .second_constant = ~A & B},

    {DOES(COMPARE_SIGNED), "pcmpeq?", .constant = EQUAL},
    {DOES(COMPARE_SIGNED), "pcmpgtq", .constant = GREATER, .lane_size = 8},
    {DOES(COMPARE_SIGNED), "pcmpgt?", .constant = GREATER},
    {DOES(COMPARE_SIGNED), "pcmp?"},
    {DOES(COMPARE_UNSIGNED), "pcmpu?"},
    {DOES(COMPARE_FLOATS), "cmp[ps][sdh]"},

    {DOES(BASIC_ARITHMETIC), "padd* psub* pavg? pmull? pmulhw pmulhuw add[ps][sdh] sub[ps][sdh] "
        "mul[ps][sdh] div[ps][sdh] min[ps][sdh] max[ps][sdh] fmadd* fmsub* fnmadd* fnmsub*"},
    {DOES(BASIC_ARITHMETIC), "sqrt??", .is_unary = true},
    {DOES(OTHER_ARITHMETIC), "pabs? pmulhrsw pmaddwd pmaddubsw pmadd52* pdpbusd* pdpwssd* plzcnt? "
        "popcnt? dpbf16ps gf2p8mulb scalef?? range?? fixupimm?? fpclass?? fmulc?h fcmulc?h "
        "fcmaddc?h"},
    {DOES(OTHER_ARITHMETIC), "rcp* rsqrt* exp2?? getexp?? getmant?? rndscale?? reduce?? round??",
        .is_unary = true},
    {DOES(OTHER_ARITHMETIC), "psadbw", .part_size = 8},
    {DOES(OTHER_ARITHMETIC), "dbpsadbw aesenc* aesdec* sha1rnds4", .part_size = 16},
    {DOES(MINIMUM), "pminu?"},
    {DOES(MINIMUM), "pmins?", .constant = true},
    {DOES(MAXIMUM), "pmaxu?"},
    {DOES(MAXIMUM), "pmaxs?", .constant = true},

    {DOES(COMPARE_INTO_FLAGS), "comis? ucomis?"},
    {DOES(ADD_MASKS), "kadd?"},
    {DOES(PACK), "pack*"},
    {DOES(PACK_WHOLE), "cvtne2ps2bf16"},
    {DOES(CONVERT), "cvt* pmovs?? pmovus??", .is_unary = true},
    {DOES(MULTIPLY_LOW_HALVES), "pmuldq pmuludq", .lane_size = 8},
    {DOES(MULTIPLY_CARRYLESS), "pclmulqdq", .lane_size = 8},
    {DOES(TRANSFORM_BYTES), "gf2p8affine*"},
    {DOES(HASH), "sha1nexte", .constant = SHA1_NEXT_E},
    {DOES(HASH), "sha1msg1", .constant = SHA1_MESSAGE_1},
    {DOES(HASH), "sha1msg2", .constant = SHA1_MESSAGE_2},
    {DOES(HASH), "sha256rnds2", .constant = SHA256_ROUNDS},
    {DOES(HASH), "sha256msg1", .constant = SHA256_MESSAGE_1},
    {DOES(HASH), "sha256msg2", .constant = SHA256_MESSAGE_2},
    {DOES(CONFLICT), "pconflict?"},
    {DOES(INTERSECT), "p2intersect?"},

    {DOES(GATHER), "gather[dq]p? pgather??", .traits = LANES_SUPPRESS_FAULTS},
    {DOES(SCATTER), "scatter[dq]p? pscatter??", .traits = LANES_SUPPRESS_FAULTS},
};
// clang-format on

static bool has_form(const Probe *probe, FamilyForm form)
{
    if (form == WITH_IMMEDIATE)
        return probe->instruction.raw.imm[0].size;
    return form == IN_ANY_FORM || probe->operands[0].type == ZYDIS_OPERAND_TYPE_MEMORY;
}

const LaneFamily *lane_family_of(const Probe *probe)
{
    for (const LaneFamily *family = families; family < families + COUNT_OF(families); family++)
        if (has_form(probe, family->form) && probe_is_among(probe, family->mnemonics))
            return family;
    return NULL;
}

const char *lane_operation_name(LaneOperation operation)
{
    for (const LaneFamily *family = families; family < families + COUNT_OF(families); family++)
        if (family->operation == operation)
            return family->name;
    return "LANES_UNKNOWN";
}
