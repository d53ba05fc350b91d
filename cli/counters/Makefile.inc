cli_sources += \
	cli/counters/advice.c cli/counters/advice.h \
	cli/counters/attached.c cli/counters/attached.h \
	cli/counters/comparison.c cli/counters/comparison.h \
	cli/counters/counter.c cli/counters/counter.h \
	cli/counters/events.c cli/counters/events.h \
	cli/counters/identify.c cli/counters/identify.h \
	cli/counters/native.c cli/counters/native.h \
	cli/counters/paragraph.c cli/counters/paragraph.h \
	cli/counters/pmu_model.c cli/counters/pmu_model.h \
	cli/counters/refusal.c cli/counters/refusal.h \
	cli/counters/running.c cli/counters/running.h \
	cli/counters/saved/json_row.c \
	cli/counters/saved/numbers.c cli/counters/saved/numbers.h \
	cli/counters/saved/reader.c cli/counters/saved/reader.h \
	cli/counters/saved/row.c cli/counters/saved/row.h \
	cli/counters/saved/tally.c cli/counters/saved/tally.h \
	cli/counters/saved/text_row.c \
	cli/counters/simulation.c cli/counters/simulation.h \
	cli/counters/stat_table.c cli/counters/stat_table.h
