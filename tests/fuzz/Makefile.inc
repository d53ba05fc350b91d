script_tests += tests/fuzz/test_kept_inputs.py
EXTRA_DIST += tests/fuzz/dictionary tests/fuzz/inputs tests/fuzz/targets

fuzz_reader_sources = tests/fuzz/reader.c tests/fuzz/reader.h tests/fuzz/eh_frame_reader.c \
	tests/fuzz/dwarf_reader.c callcount/model/eh_frame.c $(dwarf_sources) \
	tests/fuzz/symbols_reader.c $(elf_file_sources) cli/symbols/elf/scopes.c \
	cli/symbols/elf/symbol_table.c

# The objects of the sanitized grindkit, with another main function.
check_PROGRAMS += tests/fuzz/reader
tests_fuzz_reader_CPPFLAGS = $(cli_cppflags) $(ELFUTILS_CFLAGS) -Dreader_main=__wrap_main
tests_fuzz_reader_CFLAGS = $(AM_CFLAGS) $(sanitizer_flags)
tests_fuzz_reader_LDFLAGS = -Wl,--wrap=main
tests_fuzz_reader_SOURCES = $(fuzz_reader_sources)
tests_fuzz_reader_LDADD = $(tests_cli_sanitized_grindkit_OBJECTS) $(cli_libs) $(ELFUTILS_LIBS)
tests_fuzz_reader_DEPENDENCIES = $(tests_cli_sanitized_grindkit_OBJECTS)

# Only scripts/fuzz builds these, with CC=clang.
fuzz_cppflags = $(cli_cppflags) $(ELFUTILS_CFLAGS) -include $(top_srcdir)/tests/fuzz/sections.h
fuzz_cflags = -std=gnu11 $(sanitizer_flags) -fsanitize=fuzzer
CLEANFILES += tests/fuzz/fuzzer tests/fuzz/libinspector.a

EXTRA_LIBRARIES = tests/fuzz/libinspector.a
tests_fuzz_libinspector_a_CPPFLAGS = $(fuzz_cppflags) -Dmain=inspector_main
tests_fuzz_libinspector_a_CFLAGS = $(fuzz_cflags)
tests_fuzz_libinspector_a_SOURCES = $(cli_doctor_inspector_elf_inspector_SOURCES)

EXTRA_PROGRAMS += tests/fuzz/fuzzer
tests_fuzz_fuzzer_CPPFLAGS = $(fuzz_cppflags) -Dmain=grindkit_main
tests_fuzz_fuzzer_CFLAGS = $(fuzz_cflags)
tests_fuzz_fuzzer_LDFLAGS = \
	-Wl,--wrap=exit,--wrap=calloc,--wrap=realloc,--wrap=open,--wrap=fopencookie,--wrap=fclose
tests_fuzz_fuzzer_SOURCES = $(tests_cli_sanitized_grindkit_SOURCES) $(fuzz_reader_sources) \
	tests/fuzz/fuzzer.c tests/fuzz/process.c tests/fuzz/process.h tests/fuzz/sections.h
nodist_tests_fuzz_fuzzer_SOURCES = $(nodist_cli_libcli_a_SOURCES)
tests_fuzz_fuzzer_LDADD = tests/fuzz/libinspector.a $(cli_libs) $(ELFUTILS_LIBS) $(ZYDIS_LIBS)
