// Apart from reader.c, because callcount and the gate each have a type named Program.
#include <stdio.h>

#include "callcount/model/eh_frame.h"
#include "cli/support/files.h"
#include "cli/support/status.h"
#include "tests/fuzz/reader.h"

// In a block of its exact size, so that ASan sees a read past the end.
void read_eh_frame(const char *path)
{
    enum { ADDRESS = 0x2000 };
    ExtentList extents = {0};
    size_t size;
    char *section = files_read(path, &size);

    if (!section)
        fail("cannot read %s", path);
    section = host_resize(section, size);
    eh_frame_read((const uint8_t *)section, size, ADDRESS, &extents);
    printf("%zu extents\n", extents.count);
    ARRAY_FREE(extents);
    host_free(section);
}
