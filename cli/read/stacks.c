#include "cli/read/stacks.h"

#include "base/text.h"
#include "cli/profile/chains.h"

void stacks_push_frame(Stacks *stacks, SampledFrame frame)
{
    if (stacks->frames.count == MOST_FRAMES)
        input_fail(stacks->input, "a stack of more than %s frames", text_grouped(MOST_FRAMES).text);
    ARRAY_PUSH(stacks->frames, frame);
}

static const Name *name_or_null(Stacks *stacks, const char *text)
{
    return text ? profile_name(stacks->profile, text) : NULL;
}

void stacks_push_place(Stacks *stacks, const char *object, uint64_t address, const CodePlace *place)
{
    const Name *object_name = name_or_null(stacks, object);

    if (!place)
        stacks_push_frame(stacks, (SampledFrame){.object = object_name});
    for (size_t i = 0; place && i < place->frame_count; i++) {
        const CodeFrame *frame = &place->frames[i];
        stacks_push_frame(stacks,
                          (SampledFrame){object_name,
                                         name_or_null(stacks, frame->function),
                                         {name_or_null(stacks, frame->home), frame->home_line},
                                         {name_or_null(stacks, frame->file), frame->line},
                                         address == NO_ADDRESS ? 0 : address,
                                         .is_inlined = i + 1 < place->frame_count});
    }
}

SampledEvent *stacks_event(Stacks *stacks, const Name *name)
{
    ARRAY_FOR_EACH (event, stacks->events)
        if (event->name == name)
            return event;
    if (stacks->events.count == MOST_EVENTS)
        input_fail(stacks->input, "more than %d events", MOST_EVENTS);
    ARRAY_PUSH(stacks->events, (SampledEvent){.name = name});
    return &stacks->events.items[stacks->events.count - 1];
}

static IndexKey key_of(const StackNode *node)
{
    bool is_root = node->parent == NO_PATH;
    uintptr_t where = node->spot ? (uintptr_t)node->spot : (uintptr_t)node->function;

    return (IndexKey){is_root ? node->thread : node->parent, where + is_root};
}

static IndexKey key_of_number(const void *stacks, size_t number)
{
    return key_of(&((const Stacks *)stacks)->nodes.items[number]);
}

// What the profile will not show would only make more nodes.
static const StackSpot *shared_spot(Stacks *stacks, const Function *function, StackSpot spot)
{
    ProfileDetail detail = stacks->detail;

    if (!(detail & WITH_INSTRUCTIONS))
        spot.address = 0;
    if (!(detail & (WITH_LINES | WITH_PACKED_LINES | WITH_INSTRUCTIONS)) &&
        detail & (WITHOUT_CALL_SITES | PATHS_SUFFICE))
        spot.position = (Position){0};
    stacks->has_addresses |= spot.address != 0;
    if (!spot.position.file && !spot.chain && !spot.address)
        return NULL;
    if (!spot.position.file)
        spot.position = (Position){profile_unknown_name(stacks->profile), 0};

    void *position = map_obtain(
        &stacks->positions, (uint64_t)function->index << 32 | inlined_call_id(spot.chain),
        (uint64_t)spot.position.file->id << 32 | spot.position.line, &stacks->arena, 1);
    StackSpot *shared = map_obtain(&stacks->spots, (uintptr_t)position, spot.address,
                                   &stacks->arena, sizeof *shared);
    *shared = spot;
    return shared;
}

static size_t extend(Stacks *stacks, StackNode node)
{
    if (!stacks->nodes.count)
        stacks->node_index = (CompactIndex){key_of_number, .owner = stacks};

    size_t number = compact_index_number(&stacks->node_index, key_of(&node));
    if (number == stacks->nodes.count)
        ARRAY_PUSH(stacks->nodes, node);
    return number;
}

static void reverse_frames(Stacks *stacks)
{
    SampledFrame *frames = stacks->frames.items;

    for (size_t i = 0, j = stacks->frames.count - 1; i < j; i++, j--) {
        SampledFrame frame = frames[i];
        frames[i] = frames[j];
        frames[j] = frame;
    }
}

// FRAMES are a physical function's and then those of the COUNT calls that were inlined into it.
static StackSpot spot_of(Stacks *stacks, const SampledFrame *frames, size_t count,
                         const Name *unknown)
{
    StackSpot spot = {frames[count].position, NULL, frames->address};

    if (count > LONGEST_CHAIN)
        input_fail(stacks->input, "more than %s inlined frames in a row",
                   text_grouped(LONGEST_CHAIN).text);
    for (size_t i = 1; stacks->detail & WITH_CHAINS && i <= count; i++) {
        const SampledFrame *callee = &frames[i];
        Position call = frames[i - 1].position;
        spot.chain =
            chains_extend(stacks->profile, spot.chain,
                          (InlinedFunction){callee->name ?: unknown, callee->home.file ?: unknown,
                                            callee->home.line},
                          (Position){call.file ?: unknown, call.line});
    }
    return spot;
}

size_t stacks_add(Stacks *stacks, FrameOrder order, SampleCount count)
{
    SampledEvent *event = stacks_event(stacks, count.event);
    const Name *unknown = profile_unknown_name(stacks->profile);
    size_t node = NO_PATH;

    if (!stacks->frames.count)
        stacks_push_frame(stacks, (SampledFrame){0});
    if (order == CALLEES_FIRST)
        reverse_frames(stacks);

    const SampledFrame *end = stacks->frames.items + stacks->frames.count;
    for (const SampledFrame *frame = stacks->frames.items, *next; frame < end; frame = next) {
        for (next = frame + 1; next < end && next->is_inlined;)
            next++;
        Function *function = profile_function(stacks->profile, frame->object ?: unknown,
                                              frame->home.file ?: unknown, frame->name ?: unknown);
        StackSpot spot = spot_of(stacks, frame, (size_t)(next - frame) - 1, unknown);
        node = extend(
            stacks, (StackNode){node, count.thread, function, shared_spot(stacks, function, spot)});
    }
    stacks->frames.count = 0;

    input_add(stacks->input, &event->total, &count.weight, 1);
    event->samples += count.samples;
    while (event->weights.count <= node)
        ARRAY_PUSH(event->weights, 0);
    event->weights.items[node] += count.weight;
    return node;
}

void stacks_add_fraction(Stacks *stacks, size_t node, long double fraction)
{
    while (stacks->fractions.count <= node)
        ARRAY_PUSH(stacks->fractions, 0);
    stacks->fractions.items[node] += fraction;
}
