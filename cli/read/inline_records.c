#include "cli/read/inline_records.h"

#include <inttypes.h>

#include "base/inline_syntax.h"
#include "base/text.h"
#include "cli/profile/chains.h"

static void read_new_number(const Part *part, const char **cursor, const char *noun, size_t count)
{
    if (input_number(part->input, cursor, "the record's number") != count + 1)
        input_fail(part->input, "expected '#inline %s %zu' here", noun, count + 1);
}

static size_t read_known_number(const Part *part, const char **cursor, const char *noun,
                                size_t count)
{
    uint64_t number = input_number(part->input, cursor, "the number of an '#inline' record");

    if (number > count)
        input_fail(part->input, "no '#inline %s %" PRIu64 "' comes before this line", noun, number);
    return number;
}

static Position read_position(const Part *part, const char **cursor)
{
    const NameList *files = &part->inlined.files;
    size_t file = read_known_number(part, cursor, "file", files->count);

    return part_position(part, file ? files->items[file - 1] : profile_unknown_name(part->profile),
                         input_number(part->input, cursor, "a line number"));
}

static void read_file(Part *part, const char *text)
{
    read_new_number(part, &text, "file", part->inlined.files.count);
    ARRAY_PUSH(part->inlined.files, profile_name_or_unknown(part->profile, text));
}

static void read_function(Part *part, const char *text)
{
    read_new_number(part, &text, "function", part->inlined.functions.count);

    Position declared = read_position(part, &text);
    ARRAY_PUSH(part->inlined.functions,
               (InlinedFunction){profile_name_or_unknown(part->profile, text), declared.file,
                                 declared.line});
}

static InlinedFunction read_known_function(const Part *part, const char **cursor)
{
    size_t number = read_known_number(part, cursor, "function", part->inlined.functions.count);

    if (!number)
        input_fail(part->input, "an inlined call of function 0: functions are numbered from 1");
    return part->inlined.functions.items[number - 1];
}

static void read_call(Part *part, const char *text)
{
    InlineRecords *records = &part->inlined;
    Profile *profile = part->profile;

    read_new_number(part, &text, "call", records->call_count);
    const InlinedCall *outer = inline_records_chain(part, &text);
    InlinedFunction function = read_known_function(part, &text);
    if (chain_length(outer) == LONGEST_CHAIN)
        input_fail(part->input, "a chain of more than %s inlined calls",
                   text_grouped(LONGEST_CHAIN).text);

    Position call = read_position(part, &text);
    map_put(&profile->chains_by_number, profile->part_count, ++records->call_count,
            (void *)chains_extend(profile, outer, function, call));
}

static void read_sole_call(Part *part, const char *text)
{
    const InlinedFunction *caller =
        inlined_function(&part->profile->inlined_calls, read_known_function(part, &text));
    const InlinedCall *outer = inline_records_chain(part, &text);
    Position call = read_position(part, &text);

    part->sole_call = (SoleCall){caller, outer, call.file, call.line};
}

static void read_declaration(Part *part, const char *text)
{
    const char *rest;

    if ((rest = text_after(text, "version "))) {
        rest = skip_blanks(rest);
        part->inlined.are_read =
            input_number(part->input, &rest, "the version of the inlined calls") == INLINE_VERSION;
    } else if (!part->inlined.are_read) {
        return;
    } else if ((rest = text_after(text, "call "))) {
        read_call(part, skip_blanks(rest));
    } else if ((rest = text_after(text, "function "))) {
        read_function(part, skip_blanks(rest));
    } else if ((rest = text_after(text, "file "))) {
        read_file(part, skip_blanks(rest));
    } else if ((rest = text_after(text, "sole-call "))) {
        read_sole_call(part, skip_blanks(rest));
    } else if (text_equals(text, "divided")) {
        part->profile->has_estimated_shares = true;
    }
}

bool inline_records_read(Part *part, const char *line)
{
    const char *rest;

    if (part->author != BY_CACHESIM && part->author != BY_CALLCOUNT)
        return false;
    if ((rest = text_after(line, INLINE_SWITCH_PREFIX))) {
        rest = skip_blanks(rest);
        part->chain = inline_records_chain(part, &rest);
    } else if ((rest = text_after(line, INLINE_PREFIX)) && part->file->detail & WITH_CHAINS) {
        read_declaration(part, skip_blanks(rest));
    }
    return rest != NULL;
}

const InlinedCall *inline_records_chain(const Part *part, const char **cursor)
{
    if (!part->inlined.are_read)
        return NULL;
    return chains_numbered(part->profile, part->profile->part_count,
                           read_known_number(part, cursor, "call", part->inlined.call_count));
}

void inline_records_finish(Part *part)
{
    ARRAY_FREE(part->inlined.files);
    ARRAY_FREE(part->inlined.functions);
}
