EXTRA_DIST += tests/engine/test_decode_table.py

script_tests += tests/engine/test_example.py
EXTRA_DIST += tests/engine/programs

if !ARM64
check_LIBRARIES += tests/engine/libdecoder.a
tests_engine_libdecoder_a_CFLAGS = $(unit_cflags)
tests_engine_libdecoder_a_SOURCES = $(engine_decoder_sources) \
	tests/engine/encodings.c tests/engine/encodings.h

unit_tests += tests/engine/test_decoder
tests_engine_test_decoder_CFLAGS = $(unit_cflags)
tests_engine_test_decoder_LDADD = tests/engine/libdecoder.a $(unit_libs)
tests_engine_test_decoder_SOURCES = tests/engine/test_decoder.c

unit_tests += tests/engine/test_decoder_claims
tests_engine_test_decoder_claims_CFLAGS = $(unit_cflags)
tests_engine_test_decoder_claims_LDADD = tests/engine/libdecoder.a $(unit_libs)
tests_engine_test_decoder_claims_SOURCES = tests/engine/test_decoder_claims.c \
	tests/engine/processor.c tests/engine/processor.h

unit_tests += tests/engine/test_decoder_effects
tests_engine_test_decoder_effects_CFLAGS = $(unit_cflags)
tests_engine_test_decoder_effects_LDADD = tests/engine/libdecoder.a $(unit_libs)
tests_engine_test_decoder_effects_SOURCES = tests/engine/test_decoder_effects.c \
	tests/engine/processor.c

if HAVE_ZYDIS
script_tests += tests/engine/test_decode_table.py

unit_tests += tests/engine/test_decoder_against_zydis
tests_engine_test_decoder_against_zydis_CFLAGS = $(unit_cflags)
tests_engine_test_decoder_against_zydis_LDADD = tests/engine/libdecoder.a $(unit_libs) $(ZYDIS_LIBS)
tests_engine_test_decoder_against_zydis_SOURCES = tests/engine/test_decoder_against_zydis.c \
	tests/engine/comparison.c tests/engine/comparison.h \
	tests/engine/reference.c tests/engine/reference.h

# Only scripts/fuzz-decoder builds this, with CC=clang.
EXTRA_PROGRAMS += tests/engine/fuzz_decoder
CLEANFILES += tests/engine/fuzz_decoder
tests_engine_fuzz_decoder_CFLAGS = $(fuzz_cflags)
tests_engine_fuzz_decoder_LDADD = $(ZYDIS_LIBS)
tests_engine_fuzz_decoder_SOURCES = $(engine_decoder_sources) tests/engine/fuzz_decoder.c \
	tests/engine/comparison.c tests/engine/reference.c
endif
endif

# The engine's host must lie below 2 GB. AddressSanitizer would take the addresses up to 4 GB,
# where sequences run too.
if TUNED_CHECKS
engine_test_cflags = $(AM_CFLAGS) $(CMOCKA_CFLAGS) -fno-pie -fsanitize=undefined \
	-fno-sanitize-recover=all
engine_test_libs = tests/engine/libengine.a $(CMOCKA_LIBS)

check_LIBRARIES += tests/engine/libengine.a
tests_engine_libengine_a_CFLAGS = $(engine_test_cflags)
tests_engine_libengine_a_CCASFLAGS = $(AM_CCASFLAGS)
tests_engine_libengine_a_SOURCES = $(engine_sources) $(base_sources) tests/support/host.c \
	tests/engine/encodings.c tests/engine/requirements.h

unit_tests += tests/engine/test_bookkeeping
tests_engine_test_bookkeeping_CFLAGS = $(engine_test_cflags)
tests_engine_test_bookkeeping_LDFLAGS = -no-pie
tests_engine_test_bookkeeping_LDADD = $(engine_test_libs)
tests_engine_test_bookkeeping_SOURCES = tests/engine/test_bookkeeping.c

if HAVE_ZYDIS
unit_tests += tests/engine/test_encoder
tests_engine_test_encoder_CFLAGS = $(engine_test_cflags)
tests_engine_test_encoder_LDFLAGS = -no-pie
tests_engine_test_encoder_LDADD = $(engine_test_libs) $(ZYDIS_LIBS)
tests_engine_test_encoder_SOURCES = tests/engine/test_encoder.c \
	tests/engine/reference.c tests/engine/reference.h

unit_tests += tests/engine/test_random_sequences
tests_engine_test_random_sequences_CFLAGS = $(engine_test_cflags)
tests_engine_test_random_sequences_LDFLAGS = -no-pie
tests_engine_test_random_sequences_LDADD = $(engine_test_libs) $(ZYDIS_LIBS)
tests_engine_test_random_sequences_SOURCES = tests/engine/test_random_sequences.c \
	tests/engine/random/assembler.c tests/engine/random/assembler.h \
	tests/engine/random/chance.h \
	tests/engine/random/constructs.c tests/engine/random/constructs.h \
	tests/engine/random/host.c tests/engine/random/host.h \
	tests/engine/random/instructions.c tests/engine/random/instructions.h \
	tests/engine/random/routines.S \
	tests/engine/random/sequence.c tests/engine/random/sequence.h \
	tests/engine/random/tool.c tests/engine/random/tool.h \
	tests/engine/random/trace.c tests/engine/random/trace.h \
	tests/engine/random/verdict.c tests/engine/random/verdict.h
endif
endif
