// The classes of VEX's operations. Those that only other processors than x86-64 and arm64 use are
// left to rule_anything, with division and scalar floating point.
#include "memcheck-lite/uninit/rules/rules.h"
#include "plugin/compat.h"

#define OF(...) .members = ((const IROp[]){__VA_ARGS__, Iop_INVALID})

// clang-format off
static const OperationClass scalar_classes[] = {
    {rule_same_bits, OF(Iop_Not1, Iop_Not8, Iop_Not16, Iop_Not32, Iop_Not64, Iop_NotV128,
        Iop_NotV256, Iop_ReinterpF64asI64, Iop_ReinterpI64asF64, Iop_ReinterpF32asI32,
        Iop_ReinterpI32asF32)},
    {rule_either, OF(Iop_Xor8, Iop_Xor16, Iop_Xor32, Iop_Xor64, Iop_XorV128, Iop_XorV256)},
    {rule_and, OF(Iop_And1, Iop_And8, Iop_And16, Iop_And32, Iop_And64, Iop_AndV128, Iop_AndV256)},
    {rule_or, OF(Iop_Or1, Iop_Or8, Iop_Or16, Iop_Or32, Iop_Or64, Iop_OrV128, Iop_OrV256)},
    {rule_add, OF(Iop_Add8, Iop_Add16, Iop_Add32, Iop_Add64)},
    {rule_subtract, OF(Iop_Sub8, Iop_Sub16, Iop_Sub32, Iop_Sub64)},
    {rule_multiply, OF(Iop_Mul8, Iop_Mul16, Iop_Mul32, Iop_Mul64)},
    {rule_long_multiply, OF(Iop_MullS8, Iop_MullU8), .companion = Iop_8HLto16},
    {rule_long_multiply, OF(Iop_MullS16, Iop_MullU16), .companion = Iop_16HLto32},
    {rule_long_multiply, OF(Iop_MullS32, Iop_MullU32), .companion = Iop_32HLto64},
    {rule_long_multiply, OF(Iop_MullS64, Iop_MullU64), .companion = Iop_64HLto128},
    {rule_equal, OF(Iop_CmpEQ8, Iop_CmpEQ16, Iop_CmpEQ32, Iop_CmpEQ64, Iop_CmpNE8, Iop_CmpNE16,
        Iop_CmpNE32, Iop_CmpNE64, Iop_ExpCmpNE8, Iop_ExpCmpNE16, Iop_ExpCmpNE32, Iop_ExpCmpNE64)},
    {rule_less, OF(Iop_CmpLT32U, Iop_CmpLT64U, Iop_CmpLE32U, Iop_CmpLE64U)},
    {rule_less, OF(Iop_CmpLT32S, Iop_CmpLT64S, Iop_CmpLE32S, Iop_CmpLE64S), .is_signed = true},
    {rule_defined, OF(Iop_CasCmpEQ8, Iop_CasCmpEQ16, Iop_CasCmpEQ32, Iop_CasCmpEQ64, Iop_CasCmpNE8,
        Iop_CasCmpNE16, Iop_CasCmpNE32, Iop_CasCmpNE64)},
    {rule_trailing_zeros, OF(TRAILING_ZERO_COUNTS)},
    {rule_leading_zeros, OF(LEADING_ZERO_COUNTS)},
    {rule_bit_count, OF(Iop_PopCount32, Iop_PopCount64)},
    {rule_move, OF(Iop_Shl8, Iop_Shl16, Iop_Shl32, Iop_Shl64, Iop_Shr8, Iop_Shr16, Iop_Shr32,
        Iop_Shr64, Iop_Sar8, Iop_Sar16, Iop_Sar32, Iop_Sar64), .selector = 2},
    {rule_move, OF(Iop_8Uto16, Iop_8Uto32, Iop_8Uto64, Iop_16Uto32, Iop_16Uto64, Iop_32Uto64,
        Iop_8Sto16, Iop_8Sto32, Iop_8Sto64, Iop_16Sto32, Iop_16Sto64, Iop_32Sto64, Iop_1Uto8,
        Iop_1Uto32, Iop_1Uto64, Iop_1Sto8, Iop_1Sto16, Iop_1Sto32, Iop_1Sto64, Iop_32to1, Iop_64to1,
        Iop_16to8, Iop_32to8, Iop_64to8, Iop_32to16, Iop_64to16, Iop_64to32, Iop_128to64,
        Iop_16HIto8, Iop_32HIto16, Iop_64HIto32, Iop_128HIto64, Iop_8HLto16, Iop_16HLto32,
        Iop_32HLto64, Iop_64HLto128, Iop_Reverse8sIn32_x1, Iop_Reverse8sIn64_x1)},
};

static const OperationClass moving_vector_classes[] = {
    {rule_move, OF(Iop_V128to32, Iop_V128to64, Iop_V128HIto64, Iop_32UtoV128, Iop_64UtoV128,
        Iop_64HLtoV128, Iop_SetV128lo32, Iop_SetV128lo64, Iop_ZeroHI64ofV128, Iop_ZeroHI96ofV128,
        Iop_ZeroHI112ofV128, Iop_ZeroHI120ofV128, Iop_V256to64_0, Iop_V256to64_1, Iop_V256to64_2,
        Iop_V256to64_3, Iop_V256toV128_0, Iop_V256toV128_1, Iop_64x4toV256, Iop_V128HLtoV256,
        Iop_GetMSBs8x8, Iop_GetMSBs8x16, Iop_Dup8x16, Iop_Dup16x8, Iop_Dup32x4)},
    {rule_move, OF(Iop_InterleaveHI8x8, Iop_InterleaveHI16x4, Iop_InterleaveHI32x2,
        Iop_InterleaveHI8x16, Iop_InterleaveHI16x8, Iop_InterleaveHI32x4, Iop_InterleaveHI64x2,
        Iop_InterleaveLO8x8, Iop_InterleaveLO16x4, Iop_InterleaveLO32x2, Iop_InterleaveLO8x16,
        Iop_InterleaveLO16x8, Iop_InterleaveLO32x4, Iop_InterleaveLO64x2, Iop_CatOddLanes8x8,
        Iop_CatOddLanes16x4, Iop_CatOddLanes8x16, Iop_CatOddLanes16x8, Iop_CatOddLanes32x4,
        Iop_CatEvenLanes8x8, Iop_CatEvenLanes16x4, Iop_CatEvenLanes8x16, Iop_CatEvenLanes16x8,
        Iop_CatEvenLanes32x4)},
    {rule_move, OF(Iop_NarrowBin16to8x8, Iop_NarrowBin32to16x4, Iop_NarrowBin16to8x16,
        Iop_NarrowBin32to16x8, Iop_NarrowUn16to8x8, Iop_NarrowUn32to16x4, Iop_NarrowUn64to32x2,
        Iop_Widen8Uto16x8, Iop_Widen16Uto32x4, Iop_Widen32Uto64x2, Iop_Widen8Sto16x8,
        Iop_Widen16Sto32x4, Iop_Widen32Sto64x2, Iop_Reverse8sIn16_x8, Iop_Reverse8sIn32_x4,
        Iop_Reverse16sIn32_x4, Iop_Reverse8sIn64_x2, Iop_Reverse16sIn64_x2, Iop_Reverse32sIn64_x2,
        Iop_Reverse1sIn8_x16)},
    {rule_move, OF(Iop_ShlN8x8, Iop_ShlN16x4, Iop_ShlN32x2, Iop_ShlN8x16, Iop_ShlN16x8,
        Iop_ShlN32x4, Iop_ShlN64x2, Iop_ShlN16x16, Iop_ShlN32x8, Iop_ShrN8x8, Iop_ShrN16x4,
        Iop_ShrN32x2, Iop_ShrN8x16, Iop_ShrN16x8, Iop_ShrN32x4, Iop_ShrN64x2, Iop_ShrN16x16,
        Iop_ShrN32x8, Iop_SarN8x8, Iop_SarN16x4, Iop_SarN32x2, Iop_SarN8x16, Iop_SarN16x8,
        Iop_SarN32x4, Iop_SarN64x2, Iop_SarN16x16, Iop_SarN32x8, Iop_ShlN64x4, Iop_ShrN64x4,
        Iop_ShlV128, Iop_ShrV128, Iop_GetElem8x16, Iop_GetElem16x8, Iop_GetElem32x4,
        Iop_GetElem64x2), .selector = 2},
    {rule_move, OF(Iop_SliceV128), .selector = 3},
    {rule_move, OF(Iop_Perm8x8, Iop_PermOrZero8x8, Iop_Perm8x16, Iop_PermOrZero8x16, Iop_Sh8Sx16,
        Iop_Sh8Ux16), .lane_bits = 8, .selector = 2},
    {rule_move, OF(Iop_Sh16Sx8, Iop_Sh16Ux8), .lane_bits = 16, .selector = 2},
    {rule_move, OF(Iop_Perm32x4, Iop_Perm32x8, Iop_Shl32x4, Iop_Shr32x4, Iop_Sar32x4, Iop_Sh32Sx4,
        Iop_Sh32Ux4), .lane_bits = 32, .selector = 2},
    {rule_move, OF(Iop_Shl64x2, Iop_Shr64x2, Iop_Sar64x2, Iop_Sh64Sx2, Iop_Sh64Ux2),
        .lane_bits = 64, .selector = 2},
};

static const OperationClass computing_vector_classes[] = {
    {rule_equal_lanes, OF(Iop_CmpEQ8x8, Iop_CmpEQ8x16, Iop_CmpEQ8x32), .lane_bits = 8},
    {rule_equal_lanes, OF(Iop_CmpEQ16x4, Iop_CmpEQ16x8, Iop_CmpEQ16x16), .lane_bits = 16},
    {rule_equal_lanes, OF(Iop_CmpEQ32x2, Iop_CmpEQ32x4, Iop_CmpEQ32x8), .lane_bits = 32},
    {rule_equal_lanes, OF(Iop_CmpEQ64x2, Iop_CmpEQ64x4), .lane_bits = 64},
    {rule_greater_lanes, OF(Iop_CmpGT8Sx8, Iop_CmpGT8Sx16, Iop_CmpGT8Sx32), .lane_bits = 8,
        .is_signed = true},
    {rule_greater_lanes, OF(Iop_CmpGT8Ux16), .lane_bits = 8},
    {rule_greater_lanes, OF(Iop_CmpGT16Sx4, Iop_CmpGT16Sx8, Iop_CmpGT16Sx16), .lane_bits = 16,
        .is_signed = true},
    {rule_greater_lanes, OF(Iop_CmpGT16Ux8), .lane_bits = 16},
    {rule_greater_lanes, OF(Iop_CmpGT32Sx2, Iop_CmpGT32Sx4, Iop_CmpGT32Sx8), .lane_bits = 32,
        .is_signed = true},
    {rule_greater_lanes, OF(Iop_CmpGT32Ux4), .lane_bits = 32},
    {rule_greater_lanes, OF(Iop_CmpGT64Sx2, Iop_CmpGT64Sx4), .lane_bits = 64, .is_signed = true},
    {rule_greater_lanes, OF(Iop_CmpGT64Ux2), .lane_bits = 64},
    {rule_lanes, OF(Iop_Add8x8, Iop_QAdd8Ux8, Iop_QAdd8Sx8, Iop_Sub8x8, Iop_QSub8Ux8, Iop_QSub8Sx8,
        Iop_Mul8x8, Iop_Avg8Ux8, Iop_Max8Sx8, Iop_Max8Ux8, Iop_Min8Sx8, Iop_Min8Ux8, Iop_Add8x16,
        Iop_QAdd8Ux16, Iop_QAdd8Sx16, Iop_Sub8x16, Iop_QSub8Ux16, Iop_QSub8Sx16, Iop_Mul8x16,
        Iop_MulHi8Ux16, Iop_MulHi8Sx16, Iop_Avg8Ux16, Iop_Avg8Sx16, Iop_Max8Sx16, Iop_Max8Ux16,
        Iop_Min8Sx16, Iop_Min8Ux16, Iop_Add8x32, Iop_Sub8x32, Iop_Max8Sx32, Iop_Max8Ux32,
        Iop_Min8Sx32, Iop_Min8Ux32, Iop_QAdd8Ux32, Iop_QAdd8Sx32, Iop_QSub8Ux32, Iop_QSub8Sx32,
        Iop_Avg8Ux32, Iop_CmpNEZ8x16, Iop_QAddExtUSsatSS8x16, Iop_QAddExtSUsatUU8x16,
        Iop_PolynomialMul8x16, Iop_Abs8x16, Iop_Cnt8x16, Iop_Clz8x16, Iop_Cls8x16, Iop_Rsh8Sx16,
        Iop_Rsh8Ux16), .lane_bits = 8},
    {rule_lanes, OF(Iop_Add16x4, Iop_QAdd16Ux4, Iop_QAdd16Sx4, Iop_Sub16x4, Iop_QSub16Ux4,
        Iop_QSub16Sx4, Iop_Mul16x4, Iop_MulHi16Ux4, Iop_MulHi16Sx4, Iop_Avg16Ux4, Iop_Max16Sx4,
        Iop_Max16Ux4, Iop_Min16Sx4, Iop_Min16Ux4, Iop_Add16x8, Iop_QAdd16Ux8, Iop_QAdd16Sx8,
        Iop_Sub16x8, Iop_QSub16Ux8, Iop_QSub16Sx8, Iop_Mul16x8, Iop_MulHi16Ux8, Iop_MulHi16Sx8,
        Iop_Avg16Ux8, Iop_Avg16Sx8, Iop_Max16Sx8, Iop_Max16Ux8, Iop_Min16Sx8, Iop_Min16Ux8,
        Iop_Add16x16, Iop_Sub16x16, Iop_Max16Sx16, Iop_Max16Ux16, Iop_Min16Sx16, Iop_Min16Ux16,
        Iop_Mul16x16, Iop_MulHi16Ux16, Iop_MulHi16Sx16, Iop_QAdd16Ux16, Iop_QAdd16Sx16,
        Iop_QSub16Ux16, Iop_QSub16Sx16, Iop_Avg16Ux16, Iop_CmpNEZ16x8, Iop_QAddExtUSsatSS16x8,
        Iop_QAddExtSUsatUU16x8, Iop_QDMulHi16Sx8, Iop_QRDMulHi16Sx8, Iop_Abs16x8, Iop_Clz16x8,
        Iop_Cls16x8, Iop_Rsh16Sx8, Iop_Rsh16Ux8, Iop_PwExtUSMulQAdd8x16), .lane_bits = 16},
    {rule_lanes, OF(Iop_Add32x2, Iop_QAdd32Ux2, Iop_QAdd32Sx2, Iop_Sub32x2, Iop_QSub32Ux2,
        Iop_QSub32Sx2, Iop_Mul32x2, Iop_Max32Sx2, Iop_Max32Ux2, Iop_Min32Sx2, Iop_Min32Ux2,
        Iop_Add32x4, Iop_QAdd32Ux4, Iop_QAdd32Sx4, Iop_Sub32x4, Iop_QSub32Ux4, Iop_QSub32Sx4,
        Iop_Mul32x4, Iop_MulHi32Ux4, Iop_MulHi32Sx4, Iop_Avg32Ux4, Iop_Avg32Sx4, Iop_Max32Sx4,
        Iop_Max32Ux4, Iop_Min32Sx4, Iop_Min32Ux4, Iop_Add32x8, Iop_Sub32x8, Iop_Max32Sx8,
        Iop_Max32Ux8, Iop_Min32Sx8, Iop_Min32Ux8, Iop_Mul32x8, Iop_CmpNEZ32x4,
        Iop_QAddExtUSsatSS32x4, Iop_QAddExtSUsatUU32x4, Iop_QDMulHi32Sx4, Iop_QRDMulHi32Sx4,
        Iop_Abs32x4, Iop_Clz32x4, Iop_Cls32x4, Iop_Rsh32Sx4, Iop_Rsh32Ux4), .lane_bits = 32},
    {rule_lanes, OF(Iop_Add64x2, Iop_QAdd64Ux2, Iop_QAdd64Sx2, Iop_Sub64x2, Iop_QSub64Ux2,
        Iop_QSub64Sx2, Iop_Avg64Ux2, Iop_Avg64Sx2, Iop_Max64Sx2, Iop_Max64Ux2, Iop_Min64Sx2,
        Iop_Min64Ux2, Iop_Add64x4, Iop_Sub64x4, Iop_Clz64x2, Iop_CmpNEZ64x2, Iop_QAddExtUSsatSS64x2,
        Iop_QAddExtSUsatUU64x2, Iop_Abs64x2, Iop_Rsh64Sx2, Iop_Rsh64Ux2), .lane_bits = 64},
    {rule_lanes, OF(Iop_Sqrt16Fx8, Iop_Add16Fx8, Iop_Sub16Fx8, Iop_CmpLT16Fx8, Iop_CmpLE16Fx8,
        Iop_CmpEQ16Fx8, Iop_Abs16Fx8, Iop_Neg16Fx8), .lane_bits = 16},
    {rule_lanes, OF(Iop_Add32Fx4, Iop_Sub32Fx4, Iop_Mul32Fx4, Iop_Div32Fx4, Iop_Max32Fx4,
        Iop_Min32Fx4, Iop_CmpEQ32Fx4, Iop_CmpLT32Fx4, Iop_CmpLE32Fx4, Iop_CmpUN32Fx4,
        Iop_CmpGT32Fx4, Iop_CmpGE32Fx4, Iop_Abs32Fx4, Iop_Neg32Fx4, Iop_Sqrt32Fx4,
        Iop_RecipEst32Fx4, Iop_RecipStep32Fx4, Iop_RSqrtEst32Fx4, Iop_RSqrtStep32Fx4, Iop_Add32Fx8,
        Iop_Sub32Fx8, Iop_Mul32Fx8, Iop_Div32Fx8, Iop_Sqrt32Fx8, Iop_RSqrtEst32Fx8,
        Iop_RecipEst32Fx8, Iop_Max32Fx8, Iop_Min32Fx8, Iop_I32StoF32x4, Iop_I32StoF32x8,
        Iop_F32toI32Sx4, Iop_F32toI32Sx8, Iop_RecipEst32Ux4, Iop_RSqrtEst32Ux4), .lane_bits = 32},
    {rule_lanes, OF(Iop_Add64Fx2, Iop_Sub64Fx2, Iop_Mul64Fx2, Iop_Div64Fx2, Iop_Max64Fx2,
        Iop_Min64Fx2, Iop_CmpEQ64Fx2, Iop_CmpLT64Fx2, Iop_CmpLE64Fx2, Iop_CmpUN64Fx2, Iop_Abs64Fx2,
        Iop_Neg64Fx2, Iop_Sqrt64Fx2, Iop_RecipEst64Fx2, Iop_RecipStep64Fx2, Iop_RSqrtEst64Fx2,
        Iop_RSqrtStep64Fx2, Iop_Add64Fx4, Iop_Sub64Fx4, Iop_Mul64Fx4, Iop_Div64Fx4, Iop_Sqrt64Fx4,
        Iop_Max64Fx4, Iop_Min64Fx4), .lane_bits = 64},
    {rule_lowest_lane, OF(Iop_Add32F0x4, Iop_Sub32F0x4, Iop_Mul32F0x4, Iop_Div32F0x4, Iop_Max32F0x4,
        Iop_Min32F0x4, Iop_CmpEQ32F0x4, Iop_CmpLT32F0x4, Iop_CmpLE32F0x4, Iop_CmpUN32F0x4,
        Iop_RecipEst32F0x4, Iop_Sqrt32F0x4, Iop_RSqrtEst32F0x4), .lane_bits = 32},
    {rule_lowest_lane, OF(Iop_Add64F0x2, Iop_Sub64F0x2, Iop_Mul64F0x2, Iop_Div64F0x2, Iop_Max64F0x2,
        Iop_Min64F0x2, Iop_CmpEQ64F0x2, Iop_CmpLT64F0x2, Iop_CmpLE64F0x2, Iop_CmpUN64F0x2,
        Iop_Sqrt64F0x2), .lane_bits = 64},
    {rule_narrow_lanes, OF(Iop_QNarrowBin16Sto8Ux8, Iop_QNarrowBin16Sto8Sx8), .lane_bits = 16,
        .companion = Iop_NarrowBin16to8x8},
    {rule_narrow_lanes, OF(Iop_QNarrowBin32Sto16Sx4), .lane_bits = 32,
        .companion = Iop_NarrowBin32to16x4},
    {rule_narrow_lanes, OF(Iop_QNarrowBin16Sto8Ux16, Iop_QNarrowBin16Sto8Sx16,
        Iop_QNarrowBin16Uto8Ux16), .lane_bits = 16, .companion = Iop_NarrowBin16to8x16},
    {rule_narrow_lanes, OF(Iop_QNarrowBin32Sto16Ux8, Iop_QNarrowBin32Sto16Sx8,
        Iop_QNarrowBin32Uto16Ux8), .lane_bits = 32, .companion = Iop_NarrowBin32to16x8},
    {rule_narrow_lanes, OF(Iop_QNarrowUn16Sto8Sx8, Iop_QNarrowUn16Sto8Ux8, Iop_QNarrowUn16Uto8Ux8),
        .lane_bits = 16, .companion = Iop_NarrowUn16to8x8},
    {rule_narrow_lanes, OF(Iop_QNarrowUn32Sto16Sx4, Iop_QNarrowUn32Sto16Ux4,
        Iop_QNarrowUn32Uto16Ux4), .lane_bits = 32, .companion = Iop_NarrowUn32to16x4},
    {rule_narrow_lanes, OF(Iop_QNarrowUn64Sto32Sx2, Iop_QNarrowUn64Sto32Ux2,
        Iop_QNarrowUn64Uto32Ux2), .lane_bits = 64, .companion = Iop_NarrowUn64to32x2},
    {rule_from_half_floats, OF(Iop_F16toF32x4, Iop_F16toF32x8), .lane_bits = 16},
    {rule_to_half_floats, OF(Iop_F32toF16x4, Iop_F32toF16x8), .lane_bits = 32},
};
// clang-format on

static const OperationClass *class_of[Iop_LAST - Iop_INVALID];

static void index_classes(const OperationClass *classes, size_t count)
{
    for (const OperationClass *family = classes; family < classes + count; family++)
        for (const IROp *member = family->members; *member != Iop_INVALID; member++)
            class_of[*member - Iop_INVALID] = family;
}

IRExpr *rules_apply(Operation *use)
{
    if (!class_of[Iop_Add8 - Iop_INVALID]) {
        index_classes(scalar_classes, COUNT_OF(scalar_classes));
        index_classes(moving_vector_classes, COUNT_OF(moving_vector_classes));
        index_classes(computing_vector_classes, COUNT_OF(computing_vector_classes));
    }
    use->family = class_of[use->operation - Iop_INVALID];
    return use->family ? use->family->rule(use) : rule_anything(use);
}
