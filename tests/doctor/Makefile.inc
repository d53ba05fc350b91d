script_tests += tests/doctor/test_dead_ends.py tests/doctor/test_doctor.py tests/doctor/test_hints.py
EXTRA_DIST += tests/doctor/programs
