#include "cli/flame/folded.h"

#include <stdlib.h>
#include <string.h>

#include "cli/profile/decimals.h"
#include "cli/read/folded_stacks.h"
#include "cli/support/draft.h"
#include "cli/support/printable.h"

static size_t length_without_mark(const char *label)
{
    size_t length = strlen(label), rest = length - min_u64(length, strlen(INLINED_MARK));

    return text_equals(label + rest, INLINED_MARK) ? rest : length;
}

// For free. Rust's array types put the separator into names.
static char *escaped(const Frame *frame)
{
    static const Escape separator[] = {{';', FOLDED_SEPARATOR}, {0}};
    const char *text = frame->label->text;
    Draft draft;

    draft_open(&draft);
    if (!frame->depth && *text == '#' && (!text[1] || text[1] == ' ')) {
        fputs(FOLDED_COMMENT_MARK, draft.out);
        text++;
    }
    size_t length = length_without_mark(text);
    char *name = text_copy(text, length);
    printable_write_escaped(draft.out, name, separator);
    fputs(text[length] ? FOLDED_INLINED_MARK : "", draft.out);
    host_free(name);
    return draft_close(&draft);
}

void folded_write(FILE *out, const Graph *graph)
{
    ARRAY(char *) stack = {0};

    ARRAY_FOR_EACH (frame, graph->frames) {
        while (stack.count > frame->depth)
            free(stack.items[--stack.count]);
        ARRAY_PUSH(stack, escaped(frame));
        if (!frame->self)
            continue;
        for (size_t depth = 0; depth < stack.count; depth++) {
            fputs(stack.items[depth], out);
            fputc(depth < frame->depth ? ';' : ' ', out);
        }
        if (graph->shows_change)
            fprintf(out, "%s ", decimals_plain(frame->own[BEFORE], graph->decimals).text);
        fprintf(out, "%s\n", decimals_plain(frame->own[AFTER], graph->decimals).text);
    }
    ARRAY_FOR_EACH (text, stack)
        free(*text);
    ARRAY_FREE(stack);
}
