# A stack protector or coverage flag in CFLAGS would break code that runs without libc, so the
# plugins are compiled and linked with PLUGIN_CFLAGS. Automake appends CFLAGS to every compile;
# a target-specific value is the only way to keep it out.
plugin_cppflags = $(AM_CPPFLAGS) $(VALGRIND_CPPFLAGS)
plugin_cflags = $(AM_CFLAGS) -fno-strict-aliasing -fno-builtin -fno-stack-protector -fno-pie \
	-U_FORTIFY_SOURCE
plugin_wraps = \
	-Wl,--wrap=sanityCheckIRSB \
	-Wl,--wrap=vgPlain_nuke_all_threads_except \
	-Wl,--wrap=vgPlain_should_we_trace_this_child \
	-Wl,--wrap=vgPlain_show_sched_status
profiler_wraps = -Wl,--wrap=vgModuleLocal_do_syscall_for_client_WRK
single_pass_wraps = -Wl,--wrap=cprop_BB -Wl,--wrap=do_deadcode_BB

# Only the core calls plugin/hooks/sigill_hint.c, and its library comes later, so -u draws that file in.
hint_wraps = -u __wrap_vgPlain_synth_sigill \
	-Wl,--wrap=vgModuleLocal_canonicaliseTables \
	-Wl,--wrap=vgModuleLocal_read_debuginfo_dwarf3 \
	-Wl,--wrap=vgPlain_exit \
	-Wl,--wrap=vgPlain_kill_self \
	-Wl,--wrap=vgPlain_printf \
	-Wl,--wrap=vgPlain_synth_sigill
plugin_link = $(CC) $(PLUGIN_CFLAGS) $(PLUGIN_LINK_FLAGS) $(plugin_wraps) $(hint_wraps)

plugin_libs = plugin/libplugin.a $(VALGRIND_LIBS)

if ARM64
plugin_processor_sources = plugin/arm64/guest.h plugin/hooks/arm64/missing_extension.c plugin/arm64/instruction.c
else
plugin_processor_sources = \
	plugin/amd64/announcement.h \
	plugin/amd64/code.h \
	plugin/amd64/dispatch.c plugin/amd64/dispatch.h \
	plugin/amd64/guest.h \
	plugin/hooks/amd64/missing_extension.c \
	plugin/amd64/instruction.c \
	plugin/hooks/amd64/snippets.c plugin/amd64/snippets.h
endif

EXTRA_DIST += plugin/arm64/.clang-tidy plugin/hooks/arm64/.clang-tidy

noinst_LIBRARIES += plugin/libplugin.a
plugin_libplugin_a_CPPFLAGS = $(plugin_cppflags)
plugin_libplugin_a_CFLAGS = $(plugin_cflags)
plugin_libplugin_a_SOURCES = $(base_sources) $(simulator_sources) $(plugin_processor_sources) \
	base/obstacles.h \
	plugin/cache_options.c plugin/cache_options.h \
	plugin/checkpoint.c plugin/checkpoint.h \
	plugin/compat.h \
	plugin/core.h \
	plugin/core_private.h \
	plugin/demangler.c \
	plugin/dumps.c plugin/dumps.h \
	plugin/extent.c plugin/extent.h \
	plugin/guest.h \
	plugin/hooks/sigill_hint.c plugin/hooks/hints.h \
	plugin/host.c \
	plugin/identity.c plugin/identity.h \
	plugin/instruction.h \
	plugin/ir.c plugin/ir.h \
	plugin/lifecycle.c plugin/lifecycle.h \
	plugin/milestones.c plugin/milestones.h \
	plugin/options.c plugin/options.h \
	plugin/output.c plugin/output.h \
	plugin/output_file.c plugin/output_file.h \
	plugin/output_name.c plugin/output_name.h \
	plugin/patterns.c plugin/patterns.h \
	plugin/profiler.c plugin/profiler.h \
	plugin/references.c plugin/references.h \
	plugin/region.c plugin/region.h \
	plugin/requests.c plugin/requests.h \
	plugin/scratch.c plugin/scratch.h \
	plugin/stretches.c plugin/stretches.h \
	plugin/symbols.c plugin/symbols.h \
	plugin/system.c plugin/system.h \
	plugin/hooks/waits.c plugin/waits.h \
	plugin/watch.c plugin/watch.h

$(plugin_libplugin_a_OBJECTS): override CFLAGS = $(PLUGIN_CFLAGS)
