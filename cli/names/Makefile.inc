cli_sources += \
	cli/names/demangle.c \
	cli/names/function_names.c cli/names/function_names.h \
	cli/names/name_matching.c cli/names/name_matching.h \
	cli/names/name_styles.c cli/names/name_styles.h \
	cli/names/runtime_code.c cli/names/runtime_code.h
