cli_sources += \
	cli/support/byte_stream.c cli/support/byte_stream.h \
	cli/support/compact_index.c cli/support/compact_index.h \
	cli/support/document.c cli/support/document.h \
	cli/support/draft.c cli/support/draft.h \
	cli/support/fields.c cli/support/fields.h \
	cli/support/files.c cli/support/files.h \
	cli/support/help.c cli/support/help.h \
	cli/support/host.c \
	cli/support/input.c cli/support/input.h \
	cli/support/options.c cli/support/options.h \
	cli/support/printable.c cli/support/printable.h \
	cli/support/sorted.h \
	cli/support/status.c cli/support/status.h \
	cli/support/whole_file.c cli/support/whole_file.h \
	cli/support/words.c cli/support/words.h
