cli_sources += \
	cli/assembly/assembly.c cli/assembly/assembly.h \
	cli/assembly/code_listing.c cli/assembly/code_listing.h \
	cli/assembly/code_table.c cli/assembly/code_table.h \
	cli/assembly/disassembler.c cli/assembly/disassembler.h \
	cli/assembly/profiled_binary.c cli/assembly/profiled_binary.h
