#include "plugin/chase.h"

static bool (*plugin_allows)(Addr target);
static Bool (*core_allows)(void *context, Addr target);

void chase_allow(bool (*may_enter)(Addr target))
{
    plugin_allows = may_enter;
    VG_(clo_vex_control).guest_chase = True;
}

static Bool both_allow(void *context, Addr target)
{
    return plugin_allows(target) && core_allows(context, target);
}

void chase_restrict(VexTranslateArgs *arguments)
{
    if (plugin_allows) {
        core_allows = arguments->chase_into_ok;
        arguments->chase_into_ok = both_allow;
    }
}
