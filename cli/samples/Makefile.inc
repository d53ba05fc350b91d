samples_sources = \
	cli/samples/folded_stacks.c cli/samples/folded_stacks.h \
	cli/samples/perf_line.c cli/samples/perf_line.h \
	cli/samples/perf_script.c cli/samples/perf_script.h \
	cli/samples/recording.c \
	cli/samples/sample_text.c \
	cli/samples/samples.h \
	cli/samples/stacks.c cli/samples/stacks.h
