# A stack protector or coverage flag in CFLAGS would break code that runs without libc, so the
# plugins are compiled and linked with PLUGIN_CFLAGS. Automake appends CFLAGS to every compile;
# a target-specific value is the only way to keep it out.
plugin_cppflags = $(AM_CPPFLAGS) $(VALGRIND_CPPFLAGS)
plugin_cflags = $(AM_CFLAGS) -fno-strict-aliasing -fno-builtin -fno-stack-protector -fno-pie \
	-U_FORTIFY_SOURCE
plugin_link = NM='$(NM)' CORE_ARCHIVES='$(CORE_ARCHIVES)' $(SHELL) $(srcdir)/plugin/hooks/link \
	$(CC) $(PLUGIN_CFLAGS) $(PLUGIN_LINK_FLAGS)
plugin_libs = plugin/libplugin.a $(VALGRIND_LIBS)

# Each tool compiles the hooks that it wants, because its objects decide what the link wraps.
plugin_hooks = \
	plugin/hooks/core_tables.h \
	plugin/hooks/ending.c \
	plugin/hooks/exec.c \
	plugin/hooks/hints.h \
	plugin/hooks/hook.h \
	plugin/hooks/limits.c \
	plugin/hooks/line_rows.c \
	plugin/hooks/namespaces.c \
	plugin/hooks/ring_waits.c \
	plugin/hooks/self_checks.c \
	plugin/hooks/sigill_hint.c \
	plugin/hooks/signal_frames.c plugin/signal_frames.h \
	plugin/hooks/sole_thread.c \
	plugin/hooks/thread_slots.c
if CORE_HAS_GUARD_PAGES
plugin_hooks += plugin/hooks/guard_pages.c
endif
if CORE_BEFORE_3_20
plugin_hooks += plugin/hooks/indexed_dwarf.c
else
plugin_hooks += plugin/hooks/file_zero.c
endif

if ARM64
plugin_processor_sources = plugin/arm64/guest.h plugin/arm64/instruction.c
plugin_hooks += plugin/hooks/arm64/missing_extension.c
else
plugin_processor_sources = \
	plugin/amd64/faults.c plugin/amd64/faults.h \
	plugin/amd64/guest.h \
	plugin/amd64/instruction.c
plugin_hooks += plugin/hooks/amd64/fault_handler.c plugin/hooks/amd64/missing_extension.c
endif

if TUNED_CHECKS
native_hooks = plugin/hooks/amd64/engine.c
native_sources = $(engine_sources) \
	plugin/native/dispatcher.c plugin/native/dispatcher.h \
	plugin/native/faults.c plugin/native/faults.h \
	plugin/native/footprints.c plugin/native/footprints.h \
	plugin/native/host.c plugin/native/host.h \
	plugin/native/profiling/profiling.c plugin/native/profiling/profiling.h \
	plugin/native/registers.c plugin/native/registers.h \
	plugin/native/profiling/hits.c plugin/native/profiling/hits.h \
	plugin/native/profiling/lanes.c plugin/native/profiling/lanes.h \
	plugin/native/profiling/misses.c plugin/native/profiling/misses.h \
	plugin/native/profiling/operands.c plugin/native/profiling/operands.h \
	plugin/native/profiling/outcomes.c plugin/native/profiling/outcomes.h \
	plugin/native/profiling/probes.c plugin/native/profiling/probes.h \
	plugin/native/profiling/rare_operands.c plugin/native/profiling/rare_operands.h \
	plugin/native/profiling/miss_routines.S \
	plugin/native/uses.c plugin/native/uses.h \
	plugin/native/vector.h
else
native_sources = plugin/no_native.c
if !ARM64
native_sources += $(engine_decoder_sources)
endif
endif

EXTRA_DIST += plugin/hooks/link plugin/arm64/.clang-tidy plugin/hooks/arm64/.clang-tidy

noinst_LIBRARIES += plugin/libplugin.a
plugin_libplugin_a_CPPFLAGS = $(plugin_cppflags)
plugin_libplugin_a_CFLAGS = $(plugin_cflags)
plugin_libplugin_a_SOURCES = $(base_sources) $(simulator_sources) $(plugin_processor_sources) \
	$(dwarf_sources) $(native_sources) base/obstacles.h \
	plugin/announcement.c plugin/announcement.h \
	plugin/answer.c plugin/answer.h \
	plugin/builds.c plugin/builds.h \
	plugin/cache_options.c plugin/cache_options.h \
	plugin/checkpoint.c plugin/checkpoint.h \
	plugin/compat.h \
	plugin/core.h \
	plugin/core_private.h \
	plugin/dead_end.c plugin/dead_end.h \
	plugin/debug_files.c plugin/debug_files.h \
	plugin/demangler.c \
	plugin/dumps.c plugin/dumps.h \
	plugin/exec_check.c plugin/exec_check.h \
	plugin/extent.c plugin/extent.h \
	plugin/file_limit.c plugin/file_limit.h \
	plugin/guest.h \
	plugin/host.c \
	plugin/host_caches.c plugin/host_caches.h \
	plugin/identity.c plugin/identity.h \
	plugin/inlining.c plugin/inlining.h \
	plugin/instruction.h \
	plugin/ir.c plugin/ir.h \
	plugin/lifecycle.c plugin/lifecycle.h \
	plugin/mapped_files.c plugin/mapped_files.h \
	plugin/milestones.c plugin/milestones.h \
	plugin/monitor.c plugin/monitor.h \
	plugin/native.h \
	plugin/options.c plugin/options.h \
	plugin/output.c plugin/output.h \
	plugin/output_file.c plugin/output_file.h \
	plugin/output_name.c plugin/output_name.h \
	plugin/own_program.c plugin/own_program.h \
	plugin/patterns.c plugin/patterns.h \
	plugin/profiler.c plugin/profiler.h \
	plugin/refusals.c plugin/refusals.h \
	plugin/region.c plugin/region.h \
	plugin/requests.c plugin/requests.h \
	plugin/sanitized.c plugin/sanitized.h \
	plugin/scratch.c plugin/scratch.h \
	plugin/simulation/measured_events.c plugin/simulation/measured_events.h \
	plugin/simulation/references.c plugin/simulation/references.h \
	plugin/simulation/simulation.c plugin/simulation/simulation.h \
	plugin/simulation/summary.c plugin/simulation/summary.h \
	plugin/simulation/trace.c plugin/simulation/trace.h \
	plugin/simulation/tracer.c plugin/simulation/tracer.h \
	plugin/spawn.c plugin/spawn.h \
	plugin/stretches.c plugin/stretches.h \
	plugin/symbols.c plugin/symbols.h \
	plugin/system.c plugin/system.h \
	plugin/thread_slots.c plugin/thread_slots.h \
	plugin/waits.h \
	plugin/watch.c plugin/watch.h

$(plugin_libplugin_a_OBJECTS): override CFLAGS = $(PLUGIN_CFLAGS)
