#include "memcheck-lite/state/origin.h"

#include "memcheck-lite/state/settings.h"

Origin origin_of(OriginKind kind, ExeContext *where)
{
    return settings.tracks_origins ? VG_(get_ECU_from_ExeContext)(where) | kind : NO_ORIGIN;
}

Origin origin_here(OriginKind kind, ThreadId thread)
{
    return settings.tracks_origins ? origin_of(kind, VG_(record_ExeContext)(thread, 0)) : NO_ORIGIN;
}

Origin origin_of_frame(Addr ip)
{
    if (!settings.tracks_origins)
        return NO_ORIGIN;
    return origin_of(ORIGIN_STACK, VG_(make_depth_1_ExeContext_from_Addr)(ip));
}

ExeContext *origin_context(Origin origin)
{
    return VG_(get_ExeContext_from_ECU)(origin - origin_kind(origin));
}

void origin_print(Origin origin)
{
    static const char *const makers[] = {[ORIGIN_HEAP] = "a heap allocation",
                                         [ORIGIN_STACK] = "a stack allocation",
                                         [ORIGIN_REQUEST] = "a client request"};
    const char *maker = makers[origin_kind(origin)];

    if (!maker)
        return;
    if (VG_(clo_xml))
        VG_(printf_xml)("  <auxwhat>Uninitialised value was created by %s</auxwhat>\n", maker);
    else
        VG_(umsg)(" Uninitialised value was created by %s\n", maker);
    VG_(pp_ExeContext)(origin_context(origin));
}
