// The client requests of Cachegrind and Callgrind. Either profiler honours both sets.
// Also the monitor commands, which arrive as a request.
#pragma once

void requests_init(void);
