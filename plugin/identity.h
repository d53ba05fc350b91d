// How a plugin introduces itself to the core.
#pragma once

typedef struct {
    const char *name;       // "cachesim"
    const char *stock_name; // The tool that it replaces: "cachegrind".
    const char *description;
} Identity;

// Call first. IDENTITY must outlive the run.
void identity_declare(const Identity *identity);

const Identity *identity(void);
