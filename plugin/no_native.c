#include "plugin/native.h"
#include "plugin/options.h"

void native_add_options(void)
{
    static const Option table[] = {
        {"--cpu-features", "valgrind", .parse = option_unsupported},
        {"--code-cache-size", .parse = option_without_effect},
        {0},
    };

    options_add(table);
}

void native_check_options(void) {}

bool native_is_running(void)
{
    return false;
}

void native_credit_all(void) {}
void native_discard_all(void) {}
void native_set_counting(bool counts UNUSED) {}
void native_print_share(void) {}
