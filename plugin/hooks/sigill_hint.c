// Says what to do when the program dies of an instruction that the core cannot run. The program is
// not searched in advance, so a sound one starts no slower.
#include "plugin/hooks/hints.h"

#include "base/host.h"
#include "base/obstacles.h"
#include "base/text.h"

// Where the latest illegal instruction was, if it was one of the missing extension.
static char *extension_place;

// The program may be probing, and survive. So the hint waits for its death.
HOOK(void, vgPlain_synth_sigill, ThreadId thread, Addr address)
{
    const HChar *function;

    host_free(extension_place);
    extension_place = NULL;
    if (missing_extension.holds(address)) {
        bool is_named = VG_(get_fnname)(VG_(current_DiEpoch)(), address, &function);
        extension_place =
            harmless(text_join(is_named ? function : text_hexadecimal(address).text, NULL));
    }
    __real_vgPlain_synth_sigill(thread, address);
}

// A crash handler raises the signal again, or aborts.
HOOK(void, vgPlain_kill_self, Int signal)
{
    if (extension_place && (signal == VKI_SIGILL || signal == VKI_SIGABRT)) {
        VG_(umsg)(HINT_PREFIX "%s, and met one in %s.\n", missing_extension.problem,
                  extension_place);
        VG_(umsg)(HINT_PREFIX "%s\n", missing_extension.remedy);
    }
    __real_vgPlain_kill_self(signal);
}
