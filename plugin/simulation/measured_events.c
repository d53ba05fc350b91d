#include "plugin/simulation/measured_events.h"

#include "plugin/simulation/simulation.h"

static const char *const names[EVENT_COUNT] = {
    [EVENT_IR] = "Ir",     [EVENT_I1MR] = "I1mr", [EVENT_ILMR] = "ILmr", [EVENT_DR] = "Dr",
    [EVENT_D1MR] = "D1mr", [EVENT_DLMR] = "DLmr", [EVENT_DW] = "Dw",     [EVENT_D1MW] = "D1mw",
    [EVENT_DLMW] = "DLmw", [EVENT_D1PF] = "D1pf", [EVENT_DLPF] = "DLpf", [EVENT_TLBM] = "TLBm",
    [EVENT_BC] = "Bc",     [EVENT_BCM] = "Bcm",   [EVENT_BI] = "Bi",     [EVENT_BIM] = "Bim",
};

static const SimulatedEvent cache_columns[][EVENT_DLMW - EVENT_IR] = {
    [IN_CACHEGRINDS_ORDER] = {EVENT_I1MR, EVENT_ILMR, EVENT_DR, EVENT_D1MR, EVENT_DLMR, EVENT_DW,
                              EVENT_D1MW, EVENT_DLMW},
    [IN_CALLGRINDS_ORDER] = {EVENT_DR, EVENT_DW, EVENT_I1MR, EVENT_D1MR, EVENT_D1MW, EVENT_ILMR,
                             EVENT_DLMR, EVENT_DLMW},
};

const EventLayout *measured_events(EventOrder order)
{
    static EventLayout layout;
    const SimulatedEvent *columns = cache_columns[order];
    SimulationSettings simulated = simulation.settings;

    layout.count = layout.column_count = 0;
    event_layout_add_column(&layout, names[EVENT_IR], EVENT_IR);
    for (size_t i = 0; simulated.caches && i < COUNT_OF(cache_columns[order]); i++)
        event_layout_add_column(&layout, names[columns[i]], columns[i]);
    for (size_t event = EVENT_BC; simulated.branches && event <= EVENT_BIM; event++)
        event_layout_add_column(&layout, names[event], event);
    for (size_t event = EVENT_D1PF; simulated.caches && event <= EVENT_TLBM; event++)
        event_layout_add_extra(&layout, names[event], event);
    return &layout;
}
