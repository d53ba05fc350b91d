include cli/explain/Makefile.inc
include cli/gate/Makefile.inc

cli_sources = $(explain_sources) $(gate_sources) \
	cli/commands/annotate.c \
	cli/commands/commands.h \
	cli/commands/flame.c \
	cli/commands/run_tool.c \
	cli/default_options.c cli/default_options.h \
	cli/files.c cli/files.h \
	cli/flame/folded.c cli/flame/folded.h \
	cli/flame/graph.c cli/flame/graph.h \
	cli/flame/svg.c cli/flame/svg.h \
	cli/host.c \
	cli/launch.c cli/launch.h \
	cli/options.c cli/options.h \
	cli/plugin_folder.c cli/plugin_folder.h \
	cli/profile/cachegrind_body.c \
	cli/profile/callgrind_body.c \
	cli/profile/callgrind_names.c cli/profile/callgrind_names.h \
	cli/profile/callgrind_paths.c cli/profile/callgrind_paths.h \
	cli/profile/header.c \
	cli/profile/inclusive.c cli/profile/inclusive.h \
	cli/profile/inlining.c cli/profile/inlining.h \
	cli/profile/input.c cli/profile/input.h \
	cli/profile/part.c cli/profile/part.h \
	cli/profile/profile.c cli/profile/profile.h \
	cli/profile/reader.c cli/profile/reader.h \
	cli/profile/threads.c cli/profile/threads.h \
	cli/render/columns.c cli/render/columns.h \
	cli/render/labels.c cli/render/labels.h \
	cli/render/printable.c cli/render/printable.h \
	cli/render/selection.c cli/render/selection.h \
	cli/render/table.c cli/render/table.h \
	cli/render/text_table.c cli/render/text_table.h \
	cli/render/tree_views.c \
	cli/render/views.c cli/render/views.h \
	cli/status.c cli/status.h \
	cli/tools.c cli/tools.h

cli_cppflags = $(AM_CPPFLAGS) $(JANSSON_CFLAGS) -D_GNU_SOURCE \
	-DINSTALLED_PLUGIN_FOLDER='"$(pkglibexecdir)"'

noinst_LIBRARIES += cli/libcli.a
cli_libcli_a_CPPFLAGS = $(cli_cppflags)
cli_libcli_a_SOURCES = $(base_sources) $(cli_sources)
nodist_cli_libcli_a_SOURCES = flame_script.c

# Each flame graph carries this script.
EXTRA_DIST += cli/flame/flame.js
CLEANFILES += flame_script.c
flame_script.c: cli/flame/flame.js
	$(AM_V_GEN){ echo 'const unsigned char flame_script[] = {' && \
	  od -A n -v -t u1 $(srcdir)/cli/flame/flame.js | sed 's/[0-9][0-9]*/&,/g' && \
	  echo '0};'; } >$@.tmp && mv $@.tmp $@

# The prefix is compiled in, and another run of configure may change it.
$(cli_libcli_a_OBJECTS): config.status

bin_PROGRAMS += grindkit grindkit-valgrind
grindkit_SOURCES = cli/main.c
grindkit_LDADD = cli/libcli.a $(JANSSON_LIBS)
grindkit_valgrind_SOURCES = cli/drop_in.c
grindkit_valgrind_LDADD = cli/libcli.a
