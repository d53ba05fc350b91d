cli_sources += \
	cli/symbols/binary.c cli/symbols/binary.h \
	cli/symbols/message.c cli/symbols/message.h

# For the programs that link elfutils.
elf_file_sources = cli/symbols/elf/elf_file.c cli/symbols/elf/elf_file.h

pkglibexec_PROGRAMS += cli/symbols/elf/symbolizer
cli_symbols_elf_symbolizer_CPPFLAGS = $(cli_cppflags) $(ELFUTILS_CFLAGS)
cli_symbols_elf_symbolizer_LDADD = cli/libcli.a $(cli_libs) $(ELFUTILS_LIBS)
cli_symbols_elf_symbolizer_SOURCES = $(elf_file_sources) \
	cli/symbols/elf/main.c \
	cli/symbols/elf/scopes.c cli/symbols/elf/scopes.h \
	cli/symbols/elf/symbol_table.c cli/symbols/elf/symbol_table.h
