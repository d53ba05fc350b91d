#include "memcheck-lite/state/ledger.h"

TotalUsage ledger_total;
