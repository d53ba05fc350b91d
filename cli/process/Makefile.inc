process_sources = \
	cli/process/executable.c cli/process/executable.h \
	cli/process/streams.c cli/process/streams.h \
	cli/process/supervisor.c cli/process/supervisor.h \
	cli/process/tool_log.c cli/process/tool_log.h \
	cli/process/workspace.c cli/process/workspace.h
