// A unit's part of .debug_line: a header with its files, and a program that yields its lines.
#include "base/text.h"
#include "dwarf/unit.h"

enum { CONTENT_PATH = 1, CONTENT_FOLDER_NUMBER = 2 };

enum {
    OPCODE_EXTENDED = 0,
    OPCODE_COPY = 1,
    OPCODE_ADVANCE_PC = 2,
    OPCODE_ADVANCE_LINE = 3,
    OPCODE_SET_FILE = 4,
    OPCODE_CONST_ADD_PC = 8,
    OPCODE_FIXED_ADVANCE_PC = 9,
};

enum { EXTENDED_END_SEQUENCE = 1, EXTENDED_SET_ADDRESS = 2 };

typedef struct {
    Encoding encoding;
    uint8_t instruction_size, line_range, opcode_base;
    int8_t line_base;
    Cursor operand_counts, paths, program;
} Header;

static bool read_header(const Unit *unit, Header *header)
{
    Cursor section = cursor_at(unit->dwarf->sections[DEBUG_LINE], unit->line_table);
    Encoding *encoding = &header->encoding;

    header->program = cursor_take_record(&section, &encoding->offset_size);
    encoding->version = (uint16_t)cursor_unsigned(&header->program, 2);
    encoding->address_size = unit->encoding.address_size;
    if (encoding->version >= 5)
        cursor_skip(&header->program, 2); // The sizes of an address and of a segment selector.

    Cursor cursor =
        cursor_take(&header->program, cursor_unsigned(&header->program, encoding->offset_size));
    header->instruction_size = cursor_byte(&cursor);
    cursor_skip(&cursor, encoding->version >= 4 ? 2 : 1); // Operations, and is_stmt's default.
    header->line_base = (int8_t)cursor_byte(&cursor);
    header->line_range = cursor_byte(&cursor);
    header->opcode_base = cursor_byte(&cursor);
    header->operand_counts = cursor_take(&cursor, header->opcode_base - 1U);
    header->paths = cursor;
    return unit->has_line_table && !cursor.has_failed && header->line_range &&
           encoding->version >= 2 && encoding->version <= 5;
}

typedef struct {
    const char *name;
    uint64_t folder_number;
} Path;

typedef ARRAY(Path) PathList;

// In DWARF 5, a list opens with the fields of its items.
static void read_described_paths(const Unit *unit, Header *header, PathList *paths)
{
    Cursor *cursor = &header->paths;
    uint8_t field_count = cursor_byte(cursor);
    Cursor first_field = *cursor;

    for (unsigned i = 0; i < 2U * field_count; i++)
        cursor_uleb128(cursor);
    uint64_t count = cursor_uleb128(cursor);
    for (count = min_u64(count, cursor->end - cursor->next); count > 0; count--) {
        Cursor fields = first_field;
        Path path = {"", 0};
        for (unsigned i = 0; i < field_count; i++) {
            uint64_t content = cursor_uleb128(&fields);
            Value value = value_read(cursor, cursor_uleb128(&fields), header->encoding);
            if (content == CONTENT_PATH)
                path.name = value_text(unit, value);
            else if (content == CONTENT_FOLDER_NUMBER)
                path.folder_number = value.number;
        }
        ARRAY_PUSH(*paths, path);
    }
}

// Before that, the lists are numbered from 1.
static void read_plain_paths(Cursor *cursor, PathList *paths, bool are_files)
{
    ARRAY_PUSH(*paths, (Path){"", 0});
    for (Path path = {0}; *(path.name = cursor_text(cursor));) {
        if (are_files) {
            path.folder_number = cursor_uleb128(cursor);
            cursor_uleb128(cursor); // The time.
            cursor_uleb128(cursor); // The size.
        }
        ARRAY_PUSH(*paths, path);
    }
}

// Spelt as Valgrind spells it, so that a file has one name in a profile.
static const char *whole_folder(const Unit *unit, const char *folder)
{
    if (*folder == '/' || !*unit->folder)
        return folder;
    if (!*folder)
        return unit->folder;
    char *joined = text_join(unit->folder, "/", folder, NULL);
    const char *kept = arena_text(&unit->dwarf->arena, joined);

    host_free(joined);
    return kept;
}

static void read_files(Unit *unit, Header *header)
{
    PathList folders = {0}, files = {0};

    if (header->encoding.version >= 5) {
        read_described_paths(unit, header, &folders);
        read_described_paths(unit, header, &files);
    } else {
        read_plain_paths(&header->paths, &folders, false);
        read_plain_paths(&header->paths, &files, true);
    }
    ARRAY_FOR_EACH (folder, folders)
        folder->name = whole_folder(unit, folder->name);
    ARRAY_FOR_EACH (file, files) {
        bool has_folder = file->folder_number < folders.count;
        ARRAY_PUSH(
            unit->files,
            (SourceFile){has_folder ? folders.items[file->folder_number].name : "", file->name});
    }
    ARRAY_FREE(folders);
    ARRAY_FREE(files);
}

const SourceFile *unit_file(Unit *unit, uint64_t number)
{
    Header header;

    if (unit->skeleton)
        unit = unit->skeleton;
    if (!unit->knows_files && read_header(unit, &header))
        read_files(unit, &header);
    unit->knows_files = true;
    return number < unit->files.count && *unit->files.items[number].name
               ? &unit->files.items[number]
               : NULL;
}

typedef struct {
    uint64_t address, file_number, line;
} Row;

typedef struct {
    Unit *unit;
    Header header;
    LineVisitor *visit;
    void *context;
    Row row, previous; // The second holds from its address to that of the next row, if it has one.
    bool is_discarded;
} Machine;

static void start_sequence(Machine *machine)
{
    machine->row = (Row){.file_number = 1, .line = 1};
    machine->previous.address = 0;
    machine->is_discarded = false;
}

static void add_row(Machine *machine)
{
    const Row *previous = &machine->previous;

    if (previous->address && previous->address < machine->row.address && !machine->is_discarded)
        machine->visit(machine->context, previous->address, machine->row.address,
                       (SourcePlace){unit_file(machine->unit, previous->file_number),
                                     (uint32_t)previous->line});
    machine->previous = machine->row;
}

static void run_extended(Machine *machine)
{
    Cursor *program = &machine->header.program;
    Cursor operands = cursor_take(program, cursor_uleb128(program));
    uint8_t opcode = cursor_byte(&operands);

    if (opcode == EXTENDED_END_SEQUENCE) {
        add_row(machine);
        start_sequence(machine);
    } else if (opcode == EXTENDED_SET_ADDRESS) {
        machine->row.address = cursor_unsigned(&operands, machine->header.encoding.address_size);
        machine->is_discarded |= address_is_discarded(machine->row.address);
    }
}

static void skip_operands(Header *header, uint8_t opcode)
{
    Cursor counts = header->operand_counts;

    cursor_skip(&counts, opcode - 1U);
    for (uint8_t left = cursor_byte(&counts); left > 0; left--)
        cursor_uleb128(&header->program);
}

static uint64_t step_of_special(const Header *header, uint8_t opcode)
{
    return (uint64_t)(opcode - header->opcode_base) / header->line_range * header->instruction_size;
}

static void run_opcode(Machine *machine, uint8_t opcode)
{
    Header *header = &machine->header;
    Cursor *program = &header->program;
    Row *row = &machine->row;

    if (opcode >= header->opcode_base) {
        row->address += step_of_special(header, opcode);
        row->line +=
            (uint64_t)(header->line_base + (opcode - header->opcode_base) % header->line_range);
        add_row(machine);
    } else if (opcode == OPCODE_EXTENDED) {
        run_extended(machine);
    } else if (opcode == OPCODE_COPY) {
        add_row(machine);
    } else if (opcode == OPCODE_ADVANCE_PC) {
        row->address += cursor_uleb128(program) * header->instruction_size;
    } else if (opcode == OPCODE_ADVANCE_LINE) {
        row->line += cursor_leb128(program, true);
    } else if (opcode == OPCODE_SET_FILE) {
        row->file_number = cursor_uleb128(program);
    } else if (opcode == OPCODE_CONST_ADD_PC) {
        row->address += step_of_special(header, UINT8_MAX);
    } else if (opcode == OPCODE_FIXED_ADVANCE_PC) {
        row->address += cursor_unsigned(program, 2);
    } else {
        skip_operands(header, opcode);
    }
}

void unit_visit_lines(Unit *unit, LineVisitor *visit, void *context)
{
    Machine machine = {unit, .visit = visit, .context = context};

    if (!read_header(unit, &machine.header))
        return;
    start_sequence(&machine);
    while (cursor_has_more(&machine.header.program))
        run_opcode(&machine, cursor_byte(&machine.header.program));
}
