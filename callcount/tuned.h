#pragma once

// Moves callcount to the native engine, if there is one that can run here.
void tuned_start(void);
