#include "callcount/model/program.h"

static uint64_t key_of(Position position)
{
    return (uint64_t)position.file->id << 32 | position.line;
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

Line *program_line(Program *program, const Function *function, Position position)
{
    Line *line = map_get(&program->lines, function->id, key_of(position));

    if (!line) {
        line = arena_alloc(&program->arena, sizeof *line);
        *line = (Line){.position = position, .next = function->lines};
        program->functions.items[function->id - 1]->lines = line;
        map_put(&program->lines, function->id, key_of(position), line);
    }
    return line;
}

Site *program_site(Program *program, Position position, uint64_t next_address)
{
    Site *site = map_get(&program->sites, next_address, key_of(position));

    if (!site) {
        site = arena_alloc(&program->arena, sizeof *site);
        *site = (Site){.next_address = next_address, .position = position};
        map_put(&program->sites, next_address, key_of(position), site);
    }
    return site;
}

void program_zero_lines(Program *program)
{
    MAP_FOR_EACH (entry, program->lines)
        ((Line *)entry->value)->instructions = 0;
}

void program_free(Program *program)
{
    ARRAY_FREE(program->functions);
    map_free(&program->functions_by_place);
    map_free(&program->lines);
    map_free(&program->sites);
    arena_free(&program->arena);
}
