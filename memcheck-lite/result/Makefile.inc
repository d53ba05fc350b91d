memcheck_result_sources = \
	memcheck-lite/result/frames.c memcheck-lite/result/frames.h \
	memcheck-lite/result/heap_figures.c memcheck-lite/result/heap_figures.h \
	memcheck-lite/result/result.c \
	memcheck-lite/result/system_calls.c memcheck-lite/result/system_calls.h
