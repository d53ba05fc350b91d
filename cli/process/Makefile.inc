cli_sources += \
	cli/process/default_options.c cli/process/default_options.h \
	cli/process/executable.c cli/process/executable.h \
	cli/process/handover.c cli/process/handover.h \
	cli/process/launch.c cli/process/launch.h \
	cli/process/plugin_folder.c cli/process/plugin_folder.h \
	cli/process/process_status.c cli/process/process_status.h \
	cli/process/processor.h \
	cli/process/spawn.c cli/process/spawn.h \
	cli/process/stand_in.c cli/process/stand_in.h \
	cli/process/streams.c cli/process/streams.h \
	cli/process/supervisor.c cli/process/supervisor.h \
	cli/process/tool_help.c cli/process/tool_help.h \
	cli/process/tools.c cli/process/tools.h \
	cli/process/witness.c cli/process/witness.h \
	cli/process/workspace.c cli/process/workspace.h

if ARM64
cli_sources += cli/process/arm64/processor.c
else
cli_sources += cli/process/amd64/processor.c
endif
