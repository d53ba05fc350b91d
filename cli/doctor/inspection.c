#include "cli/doctor/inspection.h"

#include <jansson.h>
#include <string.h>

#include "base/text.h"
#include "cli/names/name_styles.h"
#include "cli/process/plugin_folder.h"
#include "cli/process/processor.h"
#include "cli/support/files.h"

static uint64_t count_of(const json_t *facts, const char *key)
{
    return (uint64_t)json_integer_value(json_object_get(facts, key));
}

static const char *list_functions(const json_t *facts)
{
    const json_t *names = json_object_get(facts, "avx_512_functions"), *name;
    uint64_t others = count_of(facts, "avx_512_function_count") - json_array_size(names);
    const char *list = NULL;
    size_t index;

    json_array_foreach (names, index, name) {
        const char *readable = word_adopt(name_styled(json_string_value(name), NAMES_SHORT));
        list = word_append(list, ", ", readable);
    }
    return others ? word_format("%s and %s more", list, text_grouped(others).text) : list;
}

Inspection inspect_file(const Checkup *checkup, const char *path, bool searches_code)
{
    const char *inspector = plugin_folder_program("elf-inspector");
    Capture run = checkup_run(
        checkup, NULL, (const char *[]){inspector, searches_code ? "code" : "debug", path, NULL});
    json_t *facts = run.outcome.wait_status ? NULL : json_load_file(run.output, 0, NULL);

    if (!facts)
        return (Inspection){.problem =
                                word_format("elf-inspector %s", capture_describe_failure(&run))};

    Inspection inspection = {
        .problem = word(json_string_value(json_object_get(facts, "problem"))),
        .has_symbols = json_is_true(json_object_get(facts, "symbols")),
        .has_lines = json_is_true(json_object_get(facts, "lines")),
        .sanitizer = word(json_string_value(json_object_get(facts, "sanitizer"))),
        .sanitizer_option = word(json_string_value(json_object_get(facts, "sanitizer_option"))),
        .is_code_searched = json_object_get(facts, "avx_512"),
        .avx_512_instructions = count_of(facts, "avx_512"),
        .avx_512_functions = list_functions(facts),
    };
    json_decref(facts);
    return inspection;
}

// "\tNAME => PATH (0xADDRESS)" or "\tPATH (0xADDRESS)". NULL for the kernel's own object.
static const char *library_in(char *line)
{
    char *address = strrchr(line, '('), *arrow = strstr(line, " => ");

    if (!address || address == line || (arrow && arrow > address))
        return NULL;
    address[-1] = '\0';
    return strchr(line, '/') ? word(arrow ? arrow + strlen(" => ") : line + strspn(line, "\t"))
                             : NULL;
}

Libraries inspect_libraries(const Checkup *checkup, const char *path)
{
    // $ORIGIN is the folder of the file, not of a link to it.
    const char *real_path = files_real_path(path);
    Capture run = checkup_run(
        checkup, NULL,
        (const char *[]){processor.loader, "--list", real_path ? real_path : path, NULL});
    Libraries libraries = {0};
    char *text = files_read(run.output, NULL), *rest = text;

    if (run.outcome.wait_status)
        libraries.problem = word_format("the loader %s", capture_describe_failure(&run));
    for (char *line; (line = strsep(&rest, "\n"));) {
        const char *library = library_in(line);
        if (library)
            ARRAY_PUSH(libraries.paths, library);
    }
    host_free(text);
    return libraries;
}
