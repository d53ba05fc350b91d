cli_sources += \
	cli/doctor/checkup.c cli/doctor/checkup.h \
	cli/doctor/inspection.c cli/doctor/inspection.h \
	cli/doctor/known_answers.c cli/doctor/known_answers.h \
	cli/doctor/machine.c \
	cli/doctor/plugins.c \
	cli/doctor/program.c

# A program of its own, so that the tool commands do not load its libraries each time they start.
pkglibexec_PROGRAMS += cli/doctor/inspector/elf-inspector
cli_doctor_inspector_elf_inspector_CPPFLAGS = $(cli_cppflags) $(ELFUTILS_CFLAGS)
cli_doctor_inspector_elf_inspector_LDADD = cli/libcli.a $(cli_libs) $(ELFUTILS_LIBS) $(ZYDIS_LIBS)
cli_doctor_inspector_elf_inspector_SOURCES = $(elf_file_sources) \
	cli/doctor/inspector/debug_info.c \
	cli/doctor/inspector/inspector.h \
	cli/doctor/inspector/main.c
if HAVE_ZYDIS
cli_doctor_inspector_elf_inspector_SOURCES += cli/doctor/inspector/avx_512.c
else
cli_doctor_inspector_elf_inspector_SOURCES += cli/doctor/inspector/no_decoder.c
endif

# Its answers must not depend on the user's flags. Its names are exported, to outlive strip.
pkglibexec_PROGRAMS += cli/doctor/known_work/known-work
cli_doctor_known_work_known_work_CFLAGS = $(AM_CFLAGS) -fPIE -fno-builtin
cli_doctor_known_work_known_work_LINK = $(CC) -pie -rdynamic -o $@
cli_doctor_known_work_known_work_SOURCES = \
	cli/doctor/known_work/known_work.h cli/doctor/known_work/program.h
if ARM64
cli_doctor_known_work_known_work_SOURCES += cli/doctor/known_work/arm64/known_work.c
else
cli_doctor_known_work_known_work_SOURCES += cli/doctor/known_work/known_work.c
endif
$(cli_doctor_known_work_known_work_OBJECTS): override CFLAGS = -O1
