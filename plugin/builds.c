#include "plugin/builds.h"

#include "base/profile_syntax.h"
#include "base/text.h"
#include "dwarf/elf.h"
#include "plugin/debug_files.h"
#include "plugin/mapped_files.h"
#include "plugin/symbols.h"

static ARRAY(const Name *) records; // "ID OBJECT", in the order of first use.

static void add_record(const Name *record)
{
    ARRAY_FOR_EACH (known, records)
        if (*known == record)
            return;
    ARRAY_PUSH(records, record);
}

void builds_note(Addr address)
{
    Bytes file = mapped_file_of(VG_(am_find_nsegment)(address));
    char *id = build_id_text(elf_build_id(file));
    char *record =
        text_join(id ? id : PROFILE_NO_BUILD_ID, " ", symbols_object_path(address), NULL);

    add_record(symbols_intern(record));
    host_free(record);
    host_free(id);
    mapped_file_release(file);
}

void builds_write(Writer *writer)
{
    ARRAY_FOR_EACH (record, records)
        profile_write_field(writer, PROFILE_BUILD_PREFIX, (*record)->text);
}
