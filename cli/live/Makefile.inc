cli_sources += \
	cli/live/activity.c cli/live/activity.h \
	cli/live/ranking.c cli/live/ranking.h \
	cli/live/sampling/kernel_symbols.c cli/live/sampling/kernel_symbols.h \
	cli/live/sampling/mappings.c cli/live/sampling/mappings.h \
	cli/live/sampling/probes.c cli/live/sampling/probes.h \
	cli/live/sampling/rings.c \
	cli/live/sampling/sampler.c cli/live/sampling/sampler.h \
	cli/live/screen.c cli/live/screen.h \
	cli/live/snapshot.c cli/live/snapshot.h \
	cli/live/target.c cli/live/target.h \
	cli/live/watch.c cli/live/watch.h
