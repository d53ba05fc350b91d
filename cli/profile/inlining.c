// cachesim says which file defines each function. Cachegrind does not, so its pieces go by their
// files: of those of one name, the ones in the likeliest kind of file are functions, and the others
// were inlined. Where a name has several functions, the inlined pieces share a row rather than a
// guess.
#include "cli/profile/inlining.h"

#include <string.h>

#include "base/demangle.h"
#include "base/source_kinds.h"
#include "base/suffixes.h"
#include "base/text.h"

typedef struct {
    Function *function, *inlined; // The costliest piece of either sort.
    uint32_t piece_count, function_count;
    SourceKind kind; // Of the files of the functions.
    bool is_one_function;
} Namesakes;

// A program has only one function of a name with a scope or template arguments, even if it is
// filled from many files, as in Rust or by link-time optimisation. D and Go put dots after scopes.
static bool is_unique(const Name *symbol)
{
    char *name = name_demangled(symbol->text);

    suffix_cut(name, SUFFIX_ANY);
    bool is_unique = text_has(":<.", *text_find(name, ":<.(")) || text_equals(name, "main");
    is_unique = is_unique && !strstr(name, "(anonymous namespace)");
    host_free(name);
    return is_unique;
}

static bool is_function(const Function *piece, const Namesakes *group)
{
    return piece->is_at_home || source_kind(piece->file->text) == group->kind;
}

static void note_piece(Namesakes *group, Function *piece)
{
    Function **costliest = is_function(piece, group) ? &group->function : &group->inlined;

    if (costliest == &group->function && ++group->function_count <= 2)
        group->is_one_function = group->function_count == 1 || is_unique(piece->name);
    if (!*costliest || piece->figures.self[0] > (*costliest)->figures.self[0])
        *costliest = piece;
}

static Namesakes *group_by_name(const Profile *profile)
{
    Namesakes *by_name = host_alloc((profile->names.by_hash.count + 1) * sizeof *by_name);

    ARRAY_FOR_EACH (piece, profile->functions)
        by_name[(*piece)->name->id].piece_count++;
    ARRAY_FOR_EACH (piece, profile->functions) {
        Namesakes *group = &by_name[(*piece)->name->id];
        if (group->piece_count > 1)
            group->kind = max_u64(group->kind, source_kind((*piece)->file->text));
    }
    ARRAY_FOR_EACH (piece, profile->functions)
        if (by_name[(*piece)->name->id].piece_count > 1)
            note_piece(&by_name[(*piece)->name->id], *piece);
    return by_name;
}

static Function *owner_of(Function *piece, const Namesakes *group)
{
    if (group->piece_count == 1 || piece->is_at_home || !profile_knows(piece->name))
        return piece;
    if (group->is_one_function)
        return group->function;
    return is_function(piece, group) ? piece : group->inlined;
}

void inlining_join_pieces(Profile *profile)
{
    profile_forget_names(profile);

    Namesakes *by_name = group_by_name(profile);
    size_t kept = 0;

    ARRAY_FOR_EACH (entry, profile->functions) {
        Function *piece = *entry;
        Function *owner = owner_of(piece, &by_name[piece->name->id]);
        if (owner == piece) {
            piece->index = kept;
            profile->functions.items[kept++] = piece;
        } else {
            profile_add_counts(profile, owner->figures.self, piece->figures.self);
        }
    }
    profile->functions.count = kept;
    MAP_FOR_EACH (entry, profile->lines) {
        Line *line = entry->value;
        line->function = owner_of(line->function, &by_name[line->function->name->id]);
    }
    ARRAY_FOR_EACH (run, profile->packed_lines.runs)
        run->function = owner_of(run->function, &by_name[run->function->name->id]);
    host_free(by_name);
}
