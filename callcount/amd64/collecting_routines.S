// The routines once more, for frames that have the events of callcount/collected.h too.
#define SIMULATES
#define COLLECTS
#include "callcount/amd64/routines.S"
