#pragma once

// Moves to the native engine, if it can run here. It counts nothing but instructions.
void native_count_instructions(void);
