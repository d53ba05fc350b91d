cli_sources += \
	cli/read/cachegrind_body.c \
	cli/read/callgrind_body.c \
	cli/read/callgrind_names.c cli/read/callgrind_names.h \
	cli/read/callgrind_paths.c cli/read/callgrind_paths.h \
	cli/read/events.c cli/read/events.h \
	cli/read/explained_sharing.c cli/read/explained_sharing.h \
	cli/read/explanation.c cli/read/explanation.h \
	cli/read/explain_records.c cli/read/explain_records.h \
	cli/read/extra_counts.c cli/read/extra_counts.h \
	cli/read/folded_stacks.c cli/read/folded_stacks.h \
	cli/read/header.c \
	cli/read/heap_files.h \
	cli/read/heap_owners.c cli/read/heap_owners.h \
	cli/read/heap_result.c \
	cli/read/heap_sites.c cli/read/heap_sites.h \
	cli/read/identity_records.c cli/read/identity_records.h \
	cli/read/inline_records.c cli/read/inline_records.h \
	cli/read/massif.c \
	cli/read/other_tools.c cli/read/other_tools.h \
	cli/read/part.c cli/read/part.h \
	cli/read/perf_line.c cli/read/perf_line.h \
	cli/read/perf_script.c cli/read/perf_script.h \
	cli/read/reader.c cli/read/reader.h \
	cli/read/recorded_binaries.c cli/read/recorded_binaries.h \
	cli/read/recording.c \
	cli/read/sample_text.c \
	cli/read/samples.h \
	cli/read/stack_figures.c \
	cli/read/stacks.c cli/read/stacks.h
