cli_sources += \
	cli/memory/finding.c cli/memory/finding.h \
	cli/memory/memory_json.c cli/memory/memory_json.h \
	cli/memory/memory_run.c cli/memory/memory_run.h \
	cli/memory/memory_xml.c \
	cli/memory/tool_log.c cli/memory/tool_log.h
