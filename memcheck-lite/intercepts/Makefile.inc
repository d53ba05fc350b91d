memcheck_intercepts_sources = \
	memcheck-lite/intercepts/allocator.c memcheck-lite/intercepts/allocator.h \
	memcheck-lite/intercepts/allocator_calls.c \
	memcheck-lite/intercepts/copies.c \
	memcheck-lite/intercepts/entry.c memcheck-lite/intercepts/entry.h \
	memcheck-lite/intercepts/groups.c memcheck-lite/intercepts/groups.h \
	memcheck-lite/intercepts/jemalloc.c \
	memcheck-lite/intercepts/mimalloc.c memcheck-lite/intercepts/mimalloc.h \
	memcheck-lite/intercepts/ranges.h \
	memcheck-lite/intercepts/searches.c
