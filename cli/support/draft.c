#include "cli/support/draft.h"

#include <stdlib.h>
#include <string.h>

#include "base/host.h"
#include "cli/support/status.h"

// Not with host_resize: its exit would flush this stream, and so come here again.
static ssize_t append(void *cookie, const char *bytes, size_t size)
{
    Draft *draft = cookie;

    if (size >= draft->room - draft->size) {
        size_t room = draft->room + draft->room / 2 + size;
        char *text = realloc(draft->text, room);
        if (!text) {
            draft->has_lost_text = true;
            return 0;
        }
        draft->text = text;
        draft->room = room;
    }
    memcpy(draft->text + draft->size, bytes, size);
    draft->size += size;
    draft->text[draft->size] = '\0';
    return (ssize_t)size;
}

void draft_open(Draft *draft)
{
    *draft = (Draft){.text = host_alloc(1), .room = 1};
    draft->out = fopencookie(draft, "w", (cookie_io_functions_t){.write = append});
    if (!draft->out)
        fail_for_lack_of_memory();
}

char *draft_close(Draft *draft)
{
    if (fclose(draft->out) != 0 || draft->has_lost_text)
        fail_for_lack_of_memory();
    return draft->text;
}
