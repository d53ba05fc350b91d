# $(embed) turns a file that the program writes out, such as a script, into the array $$name.
embed = { echo "const unsigned char $$name[] = {" && \
	od -A n -v -t u1 "$$file" | sed 's/[0-9][0-9]*/&,/g' && echo '0};'; } >$@.tmp && mv $@.tmp $@
nodist_cli_libcli_a_SOURCES =

cli_sources =
include cli/support/Makefile.inc
include cli/output/Makefile.inc
include cli/names/Makefile.inc
include cli/process/Makefile.inc
include cli/symbols/Makefile.inc
include cli/profile/Makefile.inc
include cli/read/Makefile.inc
include cli/memory/Makefile.inc
include cli/render/Makefile.inc
include cli/assembly/Makefile.inc
include cli/compare/Makefile.inc
include cli/flame/Makefile.inc
include cli/counters/Makefile.inc
include cli/live/Makefile.inc
include cli/gate/Makefile.inc
include cli/doctor/Makefile.inc
include cli/report/Makefile.inc
include cli/commands/Makefile.inc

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
