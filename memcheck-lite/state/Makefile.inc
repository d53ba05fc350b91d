memcheck_state_sources = \
	memcheck-lite/state/allocator_libraries.c memcheck-lite/state/allocator_libraries.h \
	memcheck-lite/state/bare_frames.h \
	memcheck-lite/state/coroutines.c memcheck-lite/state/coroutines.h \
	memcheck-lite/state/custom_blocks.c memcheck-lite/state/custom_blocks.h \
	memcheck-lite/state/direct_shadow.c memcheck-lite/state/direct_shadow.h \
	memcheck-lite/state/fences.c memcheck-lite/state/fences.h \
	memcheck-lite/state/foreign.c memcheck-lite/state/foreign.h \
	memcheck-lite/state/guards.c memcheck-lite/state/guards.h \
	memcheck-lite/state/ignored.c memcheck-lite/state/ignored.h \
	memcheck-lite/state/inlined_mimalloc.c memcheck-lite/state/inlined_mimalloc.h \
	memcheck-lite/state/io_buffers.c memcheck-lite/state/io_buffers.h \
	memcheck-lite/state/io_requests.c memcheck-lite/state/io_requests.h \
	memcheck-lite/state/io_rings.c memcheck-lite/state/io_rings.h \
	memcheck-lite/state/io_uring.h \
	memcheck-lite/state/ledger.c memcheck-lite/state/ledger.h \
	memcheck-lite/state/library_routine_list.h \
	memcheck-lite/state/memory.c memcheck-lite/state/memory.h \
	memcheck-lite/state/objects.c memcheck-lite/state/objects.h \
	memcheck-lite/state/operators.c memcheck-lite/state/operators.h \
	memcheck-lite/state/origin.c memcheck-lite/state/origin.h \
	memcheck-lite/state/platform.h \
	memcheck-lite/state/range_set.c memcheck-lite/state/range_set.h \
	memcheck-lite/state/registers.h \
	memcheck-lite/state/routine_list.h \
	memcheck-lite/state/routines.c memcheck-lite/state/routines.h \
	memcheck-lite/state/settings.c memcheck-lite/state/settings.h \
	memcheck-lite/state/stack.c memcheck-lite/state/stack.h \
	memcheck-lite/state/symbol_table.c memcheck-lite/state/symbol_table.h \
	memcheck-lite/state/thread_extent.c memcheck-lite/state/thread_extent.h \
	memcheck-lite/state/unchecked_code.c memcheck-lite/state/unchecked_code.h \
	memcheck-lite/state/unwind.c memcheck-lite/state/unwind.h \
	memcheck-lite/state/values.c memcheck-lite/state/values.h
