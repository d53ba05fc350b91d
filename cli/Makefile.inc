cli_cppflags = $(AM_CPPFLAGS) -D_GNU_SOURCE -DINSTALLED_PLUGIN_FOLDER='"$(pkglibexecdir)"'

noinst_LIBRARIES += cli/libcli.a
cli_libcli_a_CPPFLAGS = $(cli_cppflags)
cli_libcli_a_SOURCES = $(base_sources) \
	cli/commands/commands.h \
	cli/commands/run_tool.c \
	cli/host.c \
	cli/launch.c cli/launch.h \
	cli/plugin_folder.c cli/plugin_folder.h \
	cli/render/printable.c cli/render/printable.h \
	cli/status.c cli/status.h \
	cli/tools.c cli/tools.h

# The prefix is compiled in, and another run of configure may change it.
$(cli_libcli_a_OBJECTS): config.status

bin_PROGRAMS += grindkit grindkit-valgrind
grindkit_SOURCES = cli/main.c
grindkit_LDADD = cli/libcli.a
grindkit_valgrind_SOURCES = cli/drop_in.c
grindkit_valgrind_LDADD = cli/libcli.a
