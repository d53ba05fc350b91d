# One non-recursive build. Each folder adds to these lists from its own fragment.
bin_PROGRAMS =
pkglibexec_PROGRAMS =
noinst_LIBRARIES =
check_PROGRAMS =
check_LIBRARIES =
CLEANFILES =
EXTRA_DIST = .ci .clang-format .clang-tidy .flake8 docs examples scripts

# Naming the folder would make the distribution depend on the target of that name.
EXTRA_DIST += bench/run.py bench/workloads.py bench/scripts

AM_CPPFLAGS = -I$(top_srcdir) -I$(top_builddir)
AM_CFLAGS = -std=gnu11 $(WARNING_CFLAGS)

include base/Makefile.inc
include simulator/Makefile.inc
include plugin/Makefile.inc
include memcheck-lite/Makefile.inc
include cachesim/Makefile.inc
include callcount/Makefile.inc
include cli/Makefile.inc
include tests/Makefile.inc

# VALGRIND_LIB must hold the core's own files too, so the stock folder is linked into ours.
link_stock_files = for file in "$(VALGRIND_RUNTIME)"/*; do \
	  rm -f "$$folder/$${file\#\#*/}" && $(LN_S) "$$file" "$$folder/" || exit; done

# The build tree's counterpart of the installed plugin folder, which ./grindkit looks for.
all-local: libexec/.stamp
libexec/.stamp: Makefile
	$(AM_V_GEN)rm -rf libexec && $(MKDIR_P) libexec && folder=libexec && $(link_stock_files)
	$(AM_V_at)for file in $(pkglibexec_PROGRAMS); do $(LN_S) "../$$file" libexec/ || exit; done
	$(AM_V_at)$(MKDIR_P) libexec/bin && $(LN_S) ../../grindkit-valgrind libexec/bin/valgrind
	$(AM_V_at)touch $@

# The link named valgrind has a folder of its own, so that only those who ask get it on their PATH.
install-exec-hook:
	folder="$(DESTDIR)$(pkglibexecdir)" && $(link_stock_files)
	$(MKDIR_P) "$(DESTDIR)$(pkglibexecdir)/bin"
	rm -f "$(DESTDIR)$(pkglibexecdir)/bin/valgrind"
	$(LN_S) "$(bindir)/$$(echo grindkit-valgrind | sed '$(transform)')" \
	  "$(DESTDIR)$(pkglibexecdir)/bin/valgrind"

uninstall-hook:
	rm -f "$(DESTDIR)$(pkglibexecdir)/bin/valgrind"
	for file in "$(VALGRIND_RUNTIME)"/*; do \
	  rm -f "$(DESTDIR)$(pkglibexecdir)/$${file##*/}"; done

clean-local:
	rm -rf libexec

.PHONY: bench
bench: all
	python3 -B $(srcdir)/bench/run.py --launcher "$(abs_builddir)/grindkit-valgrind" \
	  --stock "$(VALGRIND_LAUNCHER)" $(BENCH_FLAGS)
