# scripts/test-arm64 runs these; `make check` does not.
EXTRA_DIST += \
	tests/arm64/.clang-tidy \
	tests/arm64/test_assembly.py \
	tests/arm64/cases \
	tests/arm64/test_definedness.py \
	tests/arm64/launcher.sh \
	tests/arm64/left_out.py \
	tests/arm64/programs \
	tests/arm64/run.py \
	tests/arm64/test_utility.py
