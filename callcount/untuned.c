// Takes the place of amd64/native.c where there is no native engine.
#include "callcount/tuned.h"

void tuned_start(void) {}
