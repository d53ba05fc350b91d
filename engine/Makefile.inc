include engine/x86/Makefile.inc

engine_sources = $(engine_decoder_sources) \
	engine/x86/encode.c engine/x86/encode.h \
	engine/blocks.c engine/blocks.h \
	engine/components.c engine/components.h \
	engine/copies.c engine/copies.h \
	engine/counting.c engine/counting.h \
	engine/counts.c engine/counts.h \
	engine/detours.c engine/detours.h \
	engine/edges.c engine/edges.h \
	engine/engine.h \
	engine/entries.c engine/entries.h \
	engine/fragments.c engine/fragments.h \
	engine/inline.h \
	engine/layout.h \
	engine/marks.c engine/marks.h \
	engine/memory.c engine/memory.h \
	engine/plan.c engine/plan.h \
	engine/predictions.c engine/predictions.h \
	engine/probing.h \
	engine/processor.c engine/processor.h \
	engine/reader.c engine/reader.h \
	engine/routine.h \
	engine/run.c engine/run.h \
	engine/runs.c engine/runs.h \
	engine/second_counters.h \
	engine/state.c engine/state.h \
	engine/switch.S \
	engine/transfers.c engine/transfers.h \
	engine/translate.c engine/translate.h \
	engine/writer.c engine/writer.h
