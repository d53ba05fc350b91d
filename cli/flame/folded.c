#include "cli/flame/folded.h"

#include <stdlib.h>

#include "cli/output/draft.h"
#include "cli/render/printable.h"

// For free. Rust's array types put the separator into names.
static char *escaped(const Name *label)
{
    static const Escape separator[] = {{';', "\\x3b"}, {0}};
    Draft draft;

    draft_open(&draft);
    printable_write_escaped(draft.out, label->text, separator);
    return draft_close(&draft);
}

void folded_write(FILE *out, const Graph *graph)
{
    ARRAY(char *) stack = {0};

    ARRAY_FOR_EACH (frame, graph->frames) {
        while (stack.count > frame->depth)
            free(stack.items[--stack.count]);
        ARRAY_PUSH(stack, escaped(frame->label));
        if (!frame->self)
            continue;
        for (size_t depth = 0; depth < stack.count; depth++) {
            fputs(stack.items[depth], out);
            fputc(depth < frame->depth ? ';' : ' ', out);
        }
        if (graph->shows_change)
            fprintf(out, "%s ", text_decimal(frame->own[BEFORE]).text);
        fprintf(out, "%s\n", text_decimal(frame->own[AFTER]).text);
    }
    ARRAY_FOR_EACH (text, stack)
        free(*text);
    ARRAY_FREE(stack);
}
