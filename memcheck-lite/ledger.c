#include "memcheck-lite/ledger.h"

TotalUsage ledger_total;
