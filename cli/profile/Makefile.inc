cli_sources += \
	cli/profile/caches.c cli/profile/caches.h \
	cli/profile/call_graph.c cli/profile/call_graph.h \
	cli/profile/chains.c cli/profile/chains.h \
	cli/profile/decimals.c cli/profile/decimals.h \
	cli/profile/estimates.c cli/profile/estimates.h \
	cli/profile/extra_events.c cli/profile/extra_events.h \
	cli/profile/heap.c cli/profile/heap.h \
	cli/profile/inclusive.c cli/profile/inclusive.h \
	cli/profile/inline_mode.c cli/profile/inline_mode.h \
	cli/profile/inlined_frames.c cli/profile/inlined_frames.h \
	cli/profile/inlining.c cli/profile/inlining.h \
	cli/profile/instructions.c cli/profile/instructions.h \
	cli/profile/packed_lines.c cli/profile/packed_lines.h \
	cli/profile/profile.c cli/profile/profile.h \
	cli/profile/sampled_shares.c cli/profile/sampled_shares.h \
	cli/profile/threads.c cli/profile/threads.h \
	cli/profile/times.c cli/profile/times.h
