#include "cli/read/identity_records.h"

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/profile/builds.h"
#include "cli/profile/threads.h"

bool identity_records_read(Part *part, const char *line)
{
    const char *thread = text_after(line, THREAD_NAME_PREFIX);
    const char *id = text_after(line, PROFILE_BUILD_PREFIX), *end = id ? text_find(id, " ") : "";
    uint64_t number;

    if (thread && text_read_number(&thread, &number) && *thread == ' ')
        threads_name(part->profile, number, thread + 1);
    else if (*end && end != id)
        builds_note(part->profile, end + 1, word_part(id, (size_t)(end - id)));
    else
        return false;
    return true;
}
