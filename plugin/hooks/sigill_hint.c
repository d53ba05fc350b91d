// Says what to do when the program dies of an instruction that the core cannot run. The program is
// not searched in advance, so a sound one starts no slower.
#include "plugin/hooks/hints.h"

#include "grindkit_config.h"

#include "base/host.h"
#include "base/obstacles.h"
#include "base/text.h"

// The latest illegal instruction: its place, or NULL if there is nothing to say of it.
static char *place;
static Obstacle obstacle;

static Obstacle obstacle_at(Addr address)
{
    if (missing_extension.holds(address))
        return (Obstacle){missing_extension.problem, missing_extension.remedy};
    if (BUNDLE_HAS_NEWER_CORE && !is_deliberate_trap(address))
        return (Obstacle){"This Valgrind lacks some instructions", NEWER_CORE_REMEDY};
    return (Obstacle){0};
}

// The program may be probing, and survive. So the hint waits for its death.
HOOK(void, vgPlain_synth_sigill, ThreadId thread, Addr address)
{
    const HChar *function;

    host_free(place);
    place = NULL;
    obstacle = obstacle_at(address);
    if (obstacle.problem) {
        bool is_named = VG_(get_fnname)(VG_(current_DiEpoch)(), address, &function);
        place = harmless(text_join(is_named ? function : text_hexadecimal(address).text, NULL));
    }
    __real_vgPlain_synth_sigill(thread, address);
}

// A crash handler raises the signal again, or aborts.
HOOK(void, vgPlain_kill_self, Int signal)
{
    if (place && (signal == VKI_SIGILL || signal == VKI_SIGABRT)) {
        VG_(umsg)(HINT_PREFIX "%s, and met one in %s.\n", obstacle.problem, place);
        VG_(umsg)(HINT_PREFIX "%s\n", obstacle.remedy);
    }
    __real_vgPlain_kill_self(signal);
}
