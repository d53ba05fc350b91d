# $(embed) turns a file that the program writes out, such as a script, into the array $$name.
embed = { echo "const unsigned char $$name[] = {" && \
	od -A n -v -t u1 "$$file" | sed 's/[0-9][0-9]*/&,/g' && echo '0};'; } >$@.tmp && mv $@.tmp $@
nodist_cli_libcli_a_SOURCES =

include cli/compare/Makefile.inc
include cli/counters/Makefile.inc
include cli/doctor/Makefile.inc
include cli/explain/Makefile.inc
include cli/flame/Makefile.inc
include cli/gate/Makefile.inc
include cli/live/Makefile.inc
include cli/report/Makefile.inc
include cli/samples/Makefile.inc

if ARM64
cli_processor_sources = cli/arm64/processor.c
else
cli_processor_sources = cli/amd64/processor.c
endif

cli_sources = $(compare_sources) $(counters_sources) $(doctor_sources) $(explain_sources) \
	$(flame_sources) $(gate_sources) $(live_sources) $(report_sources) $(samples_sources) \
	$(cli_processor_sources) cli/processor.h \
	cli/commands/annotate.c \
	cli/commands/commands.h \
	cli/commands/run_tool.c \
	cli/compact_index.c cli/compact_index.h \
	cli/default_options.c cli/default_options.h \
	cli/files.c cli/files.h \
	cli/help.c cli/help.h \
	cli/host.c \
	cli/launch.c cli/launch.h \
	cli/names/demangle.c \
	cli/names/name_styles.c cli/names/name_styles.h \
	cli/options.c cli/options.h \
	cli/output/draft.c cli/output/draft.h \
	cli/output/quoting.c cli/output/quoting.h \
	cli/output/sheet.c cli/output/sheet.h \
	cli/output/style.c cli/output/style.h \
	cli/output/whole_file.c cli/output/whole_file.h \
	cli/percentage.c cli/percentage.h \
	cli/plugin_folder.c cli/plugin_folder.h \
	cli/profile/byte_stream.c cli/profile/byte_stream.h \
	cli/profile/cachegrind_body.c \
	cli/profile/call_graph.c cli/profile/call_graph.h \
	cli/profile/callgrind_body.c \
	cli/profile/callgrind_names.c cli/profile/callgrind_names.h \
	cli/profile/callgrind_paths.c cli/profile/callgrind_paths.h \
	cli/profile/decimals.c cli/profile/decimals.h \
	cli/profile/estimates.c cli/profile/estimates.h \
	cli/profile/events.c cli/profile/events.h \
	cli/profile/header.c \
	cli/profile/inclusive.c cli/profile/inclusive.h \
	cli/profile/inlining.c cli/profile/inlining.h \
	cli/profile/input.c cli/profile/input.h \
	cli/profile/other_tools.c cli/profile/other_tools.h \
	cli/profile/packed_lines.c cli/profile/packed_lines.h \
	cli/profile/part.c cli/profile/part.h \
	cli/profile/profile.c cli/profile/profile.h \
	cli/profile/reader.c cli/profile/reader.h \
	cli/profile/sampled_shares.c cli/profile/sampled_shares.h \
	cli/profile/threads.c cli/profile/threads.h \
	cli/render/column_choice.c cli/render/column_choice.h \
	cli/render/columns.c cli/render/columns.h \
	cli/render/data_table.c cli/render/data_table.h \
	cli/render/document.c cli/render/document.h \
	cli/render/labels.c cli/render/labels.h \
	cli/render/markdown_table.c cli/render/markdown_table.h \
	cli/render/page.c cli/render/page.h \
	cli/render/printable.c cli/render/printable.h \
	cli/render/selection.c cli/render/selection.h \
	cli/render/table.c cli/render/table.h \
	cli/render/text_table.c cli/render/text_table.h \
	cli/render/tree_views.c \
	cli/render/views.c cli/render/views.h \
	cli/source/listing.c cli/source/listing.h \
	cli/source/source_files.c cli/source/source_files.h \
	cli/status.c cli/status.h \
	cli/tool_help.c cli/tool_help.h \
	cli/tools.c cli/tools.h

EXTRA_DIST += base/spelling.h bench/reading.py

cli_cppflags = $(AM_CPPFLAGS) $(JANSSON_CFLAGS) $(ZLIB_CFLAGS) $(EXPAT_CFLAGS) -D_GNU_SOURCE \
	-DINSTALLED_PLUGIN_FOLDER='"$(pkglibexecdir)"'

cli_libs = $(JANSSON_LIBS) $(ZLIB_LIBS) $(EXPAT_LIBS) $(DEMANGLE_LIBS) -lm

noinst_LIBRARIES += cli/libcli.a
cli_libcli_a_CPPFLAGS = $(cli_cppflags)
cli_libcli_a_SOURCES = $(base_sources) $(cli_sources)

# The prefix is compiled in, and another run of configure may change it.
$(cli_libcli_a_OBJECTS): config.status

bin_PROGRAMS += grindkit grindkit-valgrind
grindkit_SOURCES = cli/main.c
grindkit_LDADD = cli/libcli.a $(cli_libs)
grindkit_valgrind_SOURCES = cli/drop_in.c
grindkit_valgrind_LDADD = cli/libcli.a
