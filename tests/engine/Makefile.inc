EXTRA_DIST += tests/engine/test_decode_table.py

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

if HAVE_ZYDIS
script_tests += tests/engine/test_decode_table.py

unit_tests += tests/engine/test_decoder_against_zydis
tests_engine_test_decoder_against_zydis_CFLAGS = $(unit_cflags)
tests_engine_test_decoder_against_zydis_LDADD = tests/engine/libdecoder.a $(unit_libs) $(ZYDIS_LIBS)
tests_engine_test_decoder_against_zydis_SOURCES = tests/engine/test_decoder_against_zydis.c \
	tests/engine/reference.c tests/engine/reference.h
endif
endif
