// The format does not say which file defines a function, so this goes by file names: a piece in a
// file that compilers are run on is a function, and a piece in any other file was inlined. Where a
// name has several such functions, its inlined pieces share a row of their own rather than a guess.
#include "cli/profile/inlining.h"

#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"

typedef struct {
    size_t unit_count;      // Pieces in translation units.
    Function *unit, *other; // The costliest piece of either sort.
} Namesakes;

static bool is_translation_unit(const Name *file)
{
    static const char *const suffixes[] = {".c", ".cc", ".cpp", ".cxx", ".C", ".s", ".S"};
    const char *dot = strrchr(file->text, '.');

    for (size_t i = 0; dot && i < COUNT_OF(suffixes); i++)
        if (text_equals(dot, suffixes[i]))
            return true;
    return false;
}

// A program has only one of these, even if link-time optimisation fills it from many units.
static bool is_unique(const Name *name)
{
    const char *scope = strstr(name->text, "::");
    bool is_qualified = scope && scope < name->text + strcspn(name->text, "(");

    return is_qualified || text_equals(name->text, "main");
}

static void note_piece(Namesakes *group, Function *piece)
{
    bool is_unit = is_translation_unit(piece->file);
    Function **costliest = is_unit ? &group->unit : &group->other;

    group->unit_count += is_unit;
    if (!*costliest || piece->figures.self[0] > (*costliest)->figures.self[0])
        *costliest = piece;
}

static Function *owner_of(Function *piece, const Namesakes *group)
{
    if (text_equals(piece->name->text, PROFILE_UNKNOWN_NAME))
        return piece;
    if (group->unit_count == 1 || (group->unit_count > 1 && is_unique(piece->name)))
        return group->unit;
    return is_translation_unit(piece->file) ? piece : group->other;
}

void inlining_join_pieces(Profile *profile)
{
    profile_forget_names(profile);

    Namesakes *by_name = host_alloc((profile->names.by_hash.count + 1) * sizeof *by_name);
    size_t kept = 0;

    ARRAY_FOR_EACH (piece, profile->functions)
        note_piece(&by_name[(*piece)->name->id], *piece);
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
