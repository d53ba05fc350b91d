#include "plugin/debug_files.h"

#include "base/map.h"
#include "base/text.h"
#include "dwarf/elf.h"
#include "plugin/compat.h"
#include "plugin/mapped_files.h"
#include "plugin/symbols.h"

#define DEBUG_ROOT "/usr/lib/debug"

struct DebugFile {
    Bytes bytes;
    char *folder;
    Addr bias;
    DebugFile *supplement;
    ARRAY(void *) decompressed;
    Dwarf *dwarf;

    // For split DWARF.
    const Name *object;
    Map whole_units;           // By skeleton.
    Map split_files;           // By the id of the path.
    SplitFile *split_sections; // In each of those.
};

// What a search is for.
typedef struct {
    Bytes build_id; // May be empty, and then the checksum tells.
    uint32_t checksum;
    const char *needed_section;
    DebugFile *found;
} Search;

static bool has_section(Bytes file, const char *name)
{
    return elf_find_section(file, name).contents.size > 0;
}

static DebugFile *new_debug_file(Bytes bytes, const char *path)
{
    DebugFile *file = host_alloc(sizeof *file);

    *file = (DebugFile){bytes, .folder = text_join(VG_(dirname)(path), NULL)};
    return file;
}

static bool has_checksum(const char *path, uint32_t checksum)
{
    void *image = vgModuleLocal_img_from_local_file(path);

    if (!image)
        return false;
    bool matches = vgModuleLocal_img_calc_gnu_debuglink_crc32(image) == checksum;
    vgModuleLocal_img_done(image);
    return matches;
}

// Frees PATH.
static void try_path(Search *search, char *path)
{
    Bytes bytes = search->found ? (Bytes){0} : mapped_file_named(path), id = elf_build_id(bytes);

    if (has_section(bytes, search->needed_section) && id.size == search->build_id.size &&
        !VG_(memcmp)(id.start, search->build_id.start, id.size) &&
        (id.size || has_checksum(path, search->checksum)))
        search->found = new_debug_file(bytes, path);
    else
        mapped_file_release(bytes);
    host_free(path);
}

char *build_id_text(Bytes id)
{
    char *text = id.size ? host_alloc(2 * id.size + 1) : NULL;

    for (size_t i = 0; i < id.size; i++)
        VG_(sprintf)(text + 2 * i, "%02x", id.start[i]);
    return text;
}

static void try_build_id(Search *search)
{
    const char *cache = VG_(getenv)("DEBUGINFOD_CACHE_PATH"), *home = VG_(getenv)("HOME");
    char *id = build_id_text(search->build_id);

    if (!id)
        return;
    const char first_byte[] = {id[0], id[1], '\0'};
    try_path(search, text_join(DEBUG_ROOT "/.build-id/", first_byte, "/", id + 2, ".debug", NULL));
    if (VG_(clo_extra_debuginfo_path))
        try_path(search, text_join(VG_(clo_extra_debuginfo_path), "/.build-id/", first_byte, "/",
                                   id + 2, ".debug", NULL));
    if (cache)
        try_path(search, text_join(cache, "/", id, "/debuginfo", NULL));
    else if (home)
        try_path(search, text_join(home, "/.cache/debuginfod_client/", id, "/debuginfo", NULL));
    host_free(id);
}

static void try_link(Search *search, const char *folder, const char *name)
{
    if (!*name)
        return;
    try_path(search, *name == '/' ? text_join(name, NULL) : text_join(folder, "/", name, NULL));
    try_path(search, text_join(folder, "/.debug/", name, NULL));
    try_path(search, text_join(DEBUG_ROOT, folder, "/", name, NULL));
    if (VG_(clo_extra_debuginfo_path))
        try_path(search, text_join(VG_(clo_extra_debuginfo_path), folder, "/", name, NULL));
}

// The link is a name and then, aligned, a checksum.
static DebugFile *find_separate(const DebugFile *object)
{
    Bytes link = elf_find_section(object->bytes, ".gnu_debuglink").contents;
    const char *name = bytes_text(link, 0);
    Cursor checksum = cursor_at(link, align_up(text_length(name) + 1, 4));
    Search search = {elf_build_id(object->bytes), (uint32_t)cursor_unsigned(&checksum, 4),
                     ".debug_info", NULL};

    try_build_id(&search);
    try_link(&search, object->folder, name);
    return search.found;
}

// The link is a name and then a build id. The file may hold nothing but strings.
static DebugFile *find_supplement(const DebugFile *file)
{
    Bytes link = elf_find_section(file->bytes, ".gnu_debugaltlink").contents;
    const char *name = bytes_text(link, 0);
    size_t id_offset = text_length(name) + 1;
    Search search = {bytes_part(link, id_offset, link.size - id_offset),
                     .needed_section = ".debug_str"};

    try_link(&search, file->folder, name);
    try_build_id(&search);
    return search.found;
}

DebugFile *debug_file_open(Addr address)
{
    const NSegment *segment = VG_(am_find_nsegment)(address);
    const char *path = segment ? VG_(am_get_filename)(segment) : NULL;

    if (!path)
        return NULL;
    uint64_t offset = mapped_file_offset(segment, address);
    const Name *object = symbols_intern(path);
    DebugFile *file = new_debug_file(mapped_file_of(segment), path);
    ElfSegments segments = elf_loaded_segments(file->bytes);
    Addr bias = address - elf_address_of(&segments, offset);

    ARRAY_FREE(segments);
    if (!debug_file_has_section(file, ".debug_info")) {
        DebugFile *separate = find_separate(file);
        debug_file_close(file);
        file = separate;
    }
    if (file) {
        file->bias = bias;
        file->object = object;
        file->supplement = find_supplement(file);
    }
    return file;
}

static void close_one(DebugFile *file)
{
    if (file->dwarf)
        dwarf_close(file->dwarf);
    ARRAY_FOR_EACH (section, file->decompressed)
        host_free(*section);
    ARRAY_FREE(file->decompressed);
    mapped_file_release(file->bytes);
    host_free(file->split_sections);
    host_free(file->folder);
    host_free(file);
}

void debug_file_close(DebugFile *file)
{
    if (!file)
        return;
    if (file->supplement)
        close_one(file->supplement);
    MAP_FOR_EACH (entry, file->split_files)
        close_one(entry->value);
    map_free(&file->split_files);
    map_free(&file->whole_units);
    close_one(file);
}

Addr debug_file_bias(const DebugFile *file)
{
    return file->bias;
}

bool debug_file_has_section(const DebugFile *file, const char *name)
{
    return has_section(file->bytes, name);
}

size_t debug_file_decompressed_size(const DebugFile *file)
{
    ElfSection entries = elf_find_section(file->bytes, ".debug_info");

    return entries.compression == UNCOMPRESSED ? 0 : entries.size;
}

// Without zlib's header, the core's inflater spares the checksum.
static bool decompress(const ElfSection *section, void *bytes)
{
    enum { ZLIB_HEADER_SIZE = 2 };
    Bytes packed = section->contents;

    if (section->compression == COMPRESSED_BY_ZLIB && packed.size > ZLIB_HEADER_SIZE)
        return tinfl_decompress_mem_to_mem(bytes, section->size, packed.start + ZLIB_HEADER_SIZE,
                                           packed.size - ZLIB_HEADER_SIZE, 0) == section->size;
    return section->compression == COMPRESSED_BY_ZSTD && ZSTD_decompress &&
           ZSTD_decompress(bytes, section->size, packed.start, packed.size) == section->size;
}

static Bytes load_section(void *context, const char *name)
{
    enum { BEST_RATIO = 1032 }; // Of deflate. A larger claim is damage, and would end the run.
    DebugFile *file = context;
    ElfSection section = elf_find_section(file->bytes, name);

    if (section.compression == UNCOMPRESSED)
        return section.contents;
    if (section.size / BEST_RATIO >= section.contents.size)
        return (Bytes){0};
    void *bytes = host_resize(NULL, section.size);
    ARRAY_PUSH(file->decompressed, bytes);
    return decompress(&section, bytes) ? (Bytes){bytes, section.size} : (Bytes){0};
}

Dwarf *debug_file_dwarf(DebugFile *file)
{
    DebugFile *supplement = file->supplement;

    if (file->dwarf)
        return file->dwarf;
    if (supplement)
        supplement->dwarf = dwarf_open(load_section, supplement, NULL);
    return file->dwarf = dwarf_open(load_section, file, supplement ? supplement->dwarf : NULL);
}

// One that cannot be read has no sections.
static const SplitFile *open_split_file(DebugFile *file, const Name *path)
{
    DebugFile *split = map_get(&file->split_files, path->id, 0);

    if (!split) {
        split = host_alloc(sizeof *split);
        split->bytes = mapped_file_named(path->text);
        split->split_sections = split_file_open(load_section, split);
        map_put(&file->split_files, path->id, 0, split);
    }
    return split->split_sections;
}

// The rest is in the object's package, where the compiler wrote it, or has moved with the object.
Unit *debug_file_whole_unit(DebugFile *file, Unit *unit)
{
    SourceFile split = unit_split_file(unit);
    Unit *whole = *split.name ? map_get(&file->whole_units, (uintptr_t)unit, 0) : unit;

    if (whole)
        return whole;

    const char *object = file->object->text, *folder = VG_(dirname)(object);
    char *package = text_join(object, ".dwp", NULL);
    const Name *written = symbols_source_file(split.folder, split.name);
    const Name *paths[] = {
        symbols_intern(package),
        written,
        symbols_source_file(folder, split.name),
        symbols_source_file(folder, VG_(basename)(written->text)),
    };
    host_free(package);
    for (size_t i = 0; !whole && i < COUNT_OF(paths); i++)
        whole = split_file_find(open_split_file(file, paths[i]), unit);
    whole = whole ? whole : unit;
    map_put(&file->whole_units, (uintptr_t)unit, 0, whole);
    return whole;
}
