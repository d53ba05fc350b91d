script_tests += \
	tests/uninit/idioms_test.py \
	tests/uninit/messages_test.py \
	tests/uninit/planted_test.py \
	tests/uninit/rules_test.py \
	tests/uninit/scenarios_test.py \
	tests/uninit/sweep_test.py
EXTRA_DIST += tests/uninit/cases tests/uninit/definedness.py tests/uninit/programs \
	tests/uninit/rules.py
