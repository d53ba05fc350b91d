#include "cli/explain/explain.h"

// No plugin writes explanations yet.
void explain_print(const Profile *profile UNUSED) {}
