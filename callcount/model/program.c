#include "callcount/model/program.h"

static uint64_t key_of(Position position)
{
    return position.address ? position.address : (uint64_t)position.file->id << 32 | position.line;
}

Function *program_function(Program *program, const Function *description)
{
    uint64_t names = (uint64_t)description->object->id << 32 | description->name->id;
    Function *function = map_get(&program->functions_by_place, names, description->offset);

    if (!function) {
        function = arena_alloc(&program->arena, sizeof *function);
        *function = *description;
        ARRAY_PUSH(program->functions, function);
        function->id = (uint32_t)program->functions.count;
        map_put(&program->functions_by_place, names, description->offset, function);
    }
    return function;
}

static Line *insert_line(Program *program, Line **place, Position position)
{
    Line *line =
        arena_alloc(&program->arena, sizeof *line + program->event_count * sizeof(uint64_t));

    line->position = position;
    line->next = *place;
    *place = line;
    return line;
}

Line *program_line(Program *program, const Function *function, Position position)
{
    uint64_t owner = (uint64_t)inlined_call_id(position.call) << 32 | function->id;
    Line *line = map_get(&program->lines, owner, key_of(position));

    if (!line) {
        line = insert_line(program, &program->functions.items[function->id - 1]->lines, position);
        map_put(&program->lines, owner, key_of(position), line);
    }
    return line;
}

Line *program_line_of_thread(Program *program, Line *line, ThreadNumber thread)
{
    Line *own = map_get(&program->lines_of_threads, (uintptr_t)line, thread);

    if (!own) {
        own = insert_line(program, &line->next, line->position);
        own->thread = thread;
        map_put(&program->lines_of_threads, (uintptr_t)line, thread, own);
    }
    return own;
}

static uint64_t new_key(Program *program, Site *site)
{
    uint64_t number = program->numbered_sites.count + 1;

    if (number >> (64 - SITE_NUMBER_SHIFT))
        return 0;
    ARRAY_PUSH(program->numbered_sites, site);
    return number << SITE_NUMBER_SHIFT | hash_pair(number, 0) >> (64 - SITE_HASH_BITS)
                                                                     << SITE_HASH_SHIFT;
}

Site *program_site(Program *program, const Site *description)
{
    uint64_t place = key_of(description->position);
    Site *first = map_get(&program->sites, description->next_address, place), *site;

    for (site = first; site; site = site->with_other_target)
        if (site->target == description->target &&
            site->enters_target == description->enters_target)
            return site;
    site = arena_alloc(&program->arena, sizeof *site);
    *site = *description;
    site->key = new_key(program, site);
    site->with_other_target = first;
    map_put(&program->sites, description->next_address, place, site);
    return site;
}

void program_zero_lines(Program *program)
{
    ARRAY_FOR_EACH (function, program->functions)
        for (Line *line = (*function)->lines; line; line = line->next)
            for (size_t event = 0; event < program->event_count; event++)
                line->counts[event] = 0;
}
