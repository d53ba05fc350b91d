script_tests += \
	tests/uninit/test_idioms.py \
	tests/uninit/test_messages.py \
	tests/uninit/test_planted.py \
	tests/uninit/test_rules.py \
	tests/uninit/test_scenarios.py \
	tests/uninit/test_sweep.py
EXTRA_DIST += tests/uninit/cases tests/uninit/definedness.py tests/uninit/programs \
	tests/uninit/rules.py
