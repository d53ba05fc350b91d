cli_sources += \
	cli/live/activity.c cli/live/activity.h \
	cli/live/ranking.c cli/live/ranking.h \
	cli/live/screen.c cli/live/screen.h \
	cli/live/snapshot.c cli/live/snapshot.h \
	cli/live/target.c cli/live/target.h \
	cli/live/watch.c cli/live/watch.h
