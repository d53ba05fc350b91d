// Follows %rsp and %rbp along the paths through a function's machine code.
#pragma once

#include "memcheck-lite/model/stacks.h"
#include "plugin/core.h"

// The rule for the instruction at IP, which lies in CODE. RULE_OUTERMOST if the code does not tell.
UnwindRule paths_find_rule(Range code, Addr ip, bool follows_call);
