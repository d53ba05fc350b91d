script_tests += \
	tests/hardening/test_lack_of_memory.py \
	tests/hardening/test_temporary_files.py
EXTRA_DIST += tests/hardening/programs
