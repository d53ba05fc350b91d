// How undefined bits pass through VEX's operations, after Seward and Nethercote, "Using Valgrind to
// detect undefined value errors with bit-precision" (USENIX 2005).
//
// A rule is sound if it marks each bit that the undefined ones could change, and exact if it marks
// no other.
#pragma once

#include "memcheck-lite/uninit/rules/algebra.h"

enum { MOST_OPERANDS = 4 };

typedef struct OperationClass OperationClass;

// One use of an operation, of which some operand may have undefined bits.
typedef struct {
    IRSB *out;
    IROp operation;
    IRType type; // Of the result's bits.
    unsigned count;
    IRExpr *values[MOST_OPERANDS], *bits[MOST_OPERANDS];
    const OperationClass *family;
} Operation;

// Returns the bits of the result.
typedef IRExpr *Rule(const Operation *use);

struct OperationClass {
    Rule *rule;
    const IROp *members; // Ends with Iop_INVALID.
    uint8_t lane_bits;
    uint8_t selector; // The operand that says where bits go, counted from 1.
    bool is_signed, subtracts;
    IROp companion; // An operation that the rule needs.
};

// An operation that is in no class gets rule_anything.
IRExpr *rules_apply(Operation *use);

// One undefined bit in any operand makes the whole result undefined.
Rule rule_anything;

// Exact, if any selector is defined.
Rule rule_either, rule_and, rule_or, rule_move;
Rule rule_add, rule_equal, rule_less;

// Wholly defined exactly when the result cannot vary.
Rule rule_trailing_zeros, rule_leading_zeros, rule_bit_count;

// The bits below the lowest undefined one stay defined.
Rule rule_multiply, rule_long_multiply;

// For the test of a compare-and-swap, whose outcome the program checks for itself.
Rule rule_defined;

// Exact for each lane.
Rule rule_equal_lanes, rule_greater_lanes;

// For the minimum or maximum of integers: a lane is wholly defined exactly when it cannot vary.
Rule rule_extreme_lanes;

// A lane is wholly undefined if any bit that it is made from is.
Rule rule_lanes, rule_lowest_lane, rule_narrow_lanes;
Rule rule_from_half_floats, rule_to_half_floats;

// For the rules: the least and the greatest value that an operand can have.
typedef struct {
    IRExpr *least, *greatest;
} Extremes;

// SIGNS has the sign bit of each lane, or is NULL for unsigned numbers.
Extremes rules_extremes(const Operation *use, unsigned operand, IRExpr *signs);
