#include "callcount/model/profile.h"

#include "base/profile_syntax.h"
#include "callcount/model/paths.h"

// The links of all paths that have the same caller, site and callee.
typedef struct Edge {
    const Site *site;
    const Function *callee;
    uint64_t calls, cost;
    struct Edge *next;
} Edge;

typedef struct {
    bool is_used, is_named;
    uint32_t namesake_number; // From 1, among the used functions of its name.
    uint64_t self;
    Edge *edges;
} FunctionCounts;

typedef struct {
    Writer *writer;
    FunctionCounts *functions; // By id.
    Map named_objects, named_files;
    const Name *file; // Of the lines being written.
    Arena arena;
} Profile;

static void collect_edges(Profile *profile, const Tree *tree)
{
    Map edges = {0};
    size_t cursor = 0;

    for (const Link *link; (link = tree_next_link(tree, &cursor));) {
        if (!link->calls) // callgrind_annotate would take the cost for the caller's own.
            continue;
        uint32_t caller = link->caller->function->id;
        uint64_t ends = (uint64_t)caller << 32 | link->function->id;
        Edge *edge = map_get(&edges, ends, (uintptr_t)link->site);
        if (!edge) {
            edge = arena_alloc(&profile->arena, sizeof *edge);
            *edge = (Edge){link->site, link->function, .next = profile->functions[caller].edges};
            profile->functions[caller].edges = edge;
            profile->functions[caller].is_used = true;
            map_put(&edges, ends, (uintptr_t)link->site, edge);
        }
        edge->calls += link->calls;
        edge->cost += link_is_recursive(link) ? 0 : link->cost;
    }
    map_free(&edges);
}

static void collect_self_costs(Profile *profile, const Tree *tree, const PathCounts *paths)
{
    for (size_t i = 0; i < tree->nodes.count; i++) {
        if (!paths[i].id)
            continue;
        FunctionCounts *counts = &profile->functions[tree->nodes.items[i]->function->id];
        counts->is_used = true;
        counts->self += paths[i].self;
    }
}

static void number_namesakes(Profile *profile, const Program *program)
{
    Map latest = {0};

    for (int pass = 0; pass < 2; pass++) {
        ARRAY_FOR_EACH (entry, program->functions) {
            const Function *function = *entry;
            FunctionCounts *counts = &profile->functions[function->id];
            if (!counts->is_used || function->is_in_library != (pass == 1))
                continue;
            const FunctionCounts *previous = map_get(&latest, function->name->id, 0);
            counts->namesake_number = previous ? previous->namesake_number + 1 : 1;
            map_put(&latest, function->name->id, 0, counts);
        }
    }
    map_free(&latest);
}

static void write_reference(Writer *writer, const char *key, uint32_t id, const Name *new_name)
{
    writer_text(writer, key);
    writer_char(writer, '(');
    writer_number(writer, id);
    writer_char(writer, ')');
    if (new_name) {
        writer_char(writer, ' ');
        profile_write_text(writer, new_name->text);
    }
}

static void write_name(Writer *writer, const char *key, const Name *name, Map *named)
{
    bool is_new = !map_get(named, name->id, 0);

    write_reference(writer, key, name->id, is_new ? name : NULL);
    writer_char(writer, '\n');
    if (is_new)
        map_put(named, name->id, 0, (void *)name);
}

static void write_function_name(Profile *profile, const char *key, const Function *function)
{
    FunctionCounts *counts = &profile->functions[function->id];

    write_reference(profile->writer, key, function->id, counts->is_named ? NULL : function->name);
    if (!counts->is_named && counts->namesake_number > 1) {
        writer_char(profile->writer, '\'');
        writer_number(profile->writer, counts->namesake_number);
    }
    writer_char(profile->writer, '\n');
    counts->is_named = true;
}

static void switch_file(Profile *profile, const Name *file)
{
    if (file != profile->file)
        write_name(profile->writer, "fi=", file, &profile->named_files);
    profile->file = file;
}

static void write_cost(Profile *profile, Position position, uint64_t cost)
{
    switch_file(profile, position.file);
    writer_number(profile->writer, position.line);
    profile_write_counts(profile->writer, &cost, 1);
}

static Position nowhere_in(const Function *function)
{
    return (Position){function->position.file, 0};
}

// The paths decide what a function costs. Its lines lack the stubs that it went through, and may
// hold code that it shares with others.
static void write_lines(Profile *profile, const Function *function)
{
    uint64_t left = profile->functions[function->id].self;

    for (const Line *line = function->lines; line; line = line->next) {
        uint64_t cost = min_u64(line->instructions, left);
        if (cost && line->position.line) {
            write_cost(profile, line->position, cost);
            left -= cost;
        }
    }
    if (left)
        write_cost(profile, nowhere_in(function), left);
}

static void write_edge(Profile *profile, const Function *caller, const Edge *edge)
{
    const Function *callee = edge->callee;
    Position position = edge->site->position.line ? edge->site->position : nowhere_in(caller);

    switch_file(profile, position.file);
    write_name(profile->writer, "cob=", callee->object, &profile->named_objects);
    write_name(profile->writer, "cfi=", callee->position.file, &profile->named_files);
    write_function_name(profile, "cfn=", callee);
    writer_text(profile->writer, "calls=");
    writer_number(profile->writer, edge->calls);
    profile_write_counts(profile->writer, &(uint64_t){callee->position.line}, 1);
    write_cost(profile, position, edge->cost);
}

static void write_function(Profile *profile, const Function *function)
{
    profile->file = function->position.file;
    writer_char(profile->writer, '\n');
    write_name(profile->writer, "ob=", function->object, &profile->named_objects);
    write_name(profile->writer, "fl=", profile->file, &profile->named_files);
    write_function_name(profile, "fn=", function);
    write_lines(profile, function);
    for (const Edge *edge = profile->functions[function->id].edges; edge; edge = edge->next)
        write_edge(profile, function, edge);
}

static void write_paths_and_total(Profile *profile, const Tree *tree, const PathCounts *paths)
{
    uint64_t total = 0;

    writer_char(profile->writer, '\n');
    for (size_t i = 0; i < tree->nodes.count; i++) {
        if (!paths[i].id)
            continue;
        const Node *node = tree->nodes.items[i];
        uint64_t fields[] = {paths[i].id, paths[node->parent->index].id, paths[i].calls,
                             paths[i].self};
        writer_text(profile->writer, PROFILE_PATH_PREFIX);
        for (size_t field = 0; field < COUNT_OF(fields); field++) {
            writer_number(profile->writer, fields[field]);
            writer_char(profile->writer, ' ');
        }
        write_function_name(profile, "fn=", node->function);
        total += paths[i].self;
    }
    writer_text(profile->writer, "totals:");
    profile_write_counts(profile->writer, &total, 1);
}

void profile_write_body(Writer *writer, const Program *program, const Tree *tree)
{
    Profile profile = {.writer = writer};
    PathCounts *paths = paths_count(tree);

    profile.functions = host_alloc((program->functions.count + 1) * sizeof(FunctionCounts));
    collect_self_costs(&profile, tree, paths);
    collect_edges(&profile, tree);
    number_namesakes(&profile, program);
    ARRAY_FOR_EACH (function, program->functions)
        if (profile.functions[(*function)->id].is_used)
            write_function(&profile, *function);
    write_paths_and_total(&profile, tree, paths);

    arena_free(&profile.arena);
    map_free(&profile.named_objects);
    map_free(&profile.named_files);
    host_free(profile.functions);
    host_free(paths);
}
