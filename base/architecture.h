// The facts about the processor that the models and the utility depend on.
#pragma once

#ifdef __aarch64__
#include "base/arm64/architecture.h"
#else
#include "base/amd64/architecture.h"
#endif
