// How a plugin introduces itself to the core.
#pragma once

typedef struct {
    const char *name;       // "cachesim"
    const char *stock_name; // The tool that it replaces: "cachegrind".
    const char *description;
    const char *out_file_help; // NULL for a profiler, which always writes its file.
} Identity;

// Call first. IDENTITY must outlive the run.
void identity_declare(const Identity *identity);

const Identity *identity(void);
