script_tests += \
	tests/samples/test_recordings.py \
	tests/samples/test_sample_text.py
EXTRA_DIST += tests/samples/programs
