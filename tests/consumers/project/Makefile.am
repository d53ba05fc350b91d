check_PROGRAMS = sound leak overflow
sound_SOURCES = subject.c
leak_SOURCES = subject.c
overflow_SOURCES = subject.c
TESTS = $(check_PROGRAMS)

@VALGRIND_CHECK_RULES@
