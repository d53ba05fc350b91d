// For each of the log and the XML that it reopens in a child, the core prints its preamble to both.
#include "plugin/hooks/hook.h"

HOOK(void, vgPlain_logging_atfork_child, ThreadId thread)
{
    OutputSink *sinks[] = {&VG_(xml_output_sink), &VG_(log_output_sink)};

    for (size_t muted = 0; muted < COUNT_OF(sinks); muted++) {
        OutputSink kept = *sinks[muted];
        *sinks[muted] = (OutputSink){.fd = -1, .kind = SINK_DESCRIPTOR};
        __real_vgPlain_logging_atfork_child(thread);
        *sinks[muted] = kept;
    }
}
