# One non-recursive build. Each folder adds to these lists from its own fragment.
bin_PROGRAMS =
pkglibexec_PROGRAMS =
noinst_LIBRARIES =
check_PROGRAMS =
check_LIBRARIES =
EXTRA_PROGRAMS =
CLEANFILES =
EXTRA_DIST = .ci .clang-format .clang-tidy .flake8 action.yml docs scripts

# Naming the folder would take in what `make check` builds there.
EXTRA_DIST += examples/.clang-tidy examples/explain examples/sensor.c examples/weather.c \
	examples/hits.c examples/shop.cpp examples/words.c

# Naming the folder would make the distribution depend on the target of that name.
EXTRA_DIST += bench/run.py bench/sanitizer.py bench/workloads.py bench/scripts
EXTRA_DIST += bench/gate.py bench/kernels bench/ranking.py

EXTRA_DIST += debian/changelog debian/control debian/copyright debian/lintian-overrides \
	debian/rules debian/source/format

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = completion/grindkit
dist_doc_DATA = README.md NEWS.md

AM_CPPFLAGS = -I$(top_srcdir) -I$(top_builddir)
AM_CFLAGS = -std=gnu11 $(WARNING_CFLAGS)

include base/Makefile.inc
include simulator/Makefile.inc
include dwarf/Makefile.inc
include engine/Makefile.inc
include plugin/Makefile.inc
include memcheck-lite/Makefile.inc
include cachesim/Makefile.inc
include callcount/Makefile.inc
include cli/Makefile.inc
include examples/engine/Makefile.inc
include man/Makefile.inc
include tests/Makefile.inc

# VALGRIND_LIB must hold the core's own files too, so the stock folder is linked into ours. Once
# the Debian package is installed, that folder also has links with the names of our own files.
link_stock_files = for file in "$(VALGRIND_RUNTIME)"/*; do \
	  case " $(pkglibexec_PROGRAMS) " in *"/$${file\#\#*/} "*) continue;; esac; \
	  $(LN_S) "$$file" "$$folder/" || exit; done

# By their target, because Valgrind may have been upgraded or removed since they were made.
unlink_stock_files = for file in "$$folder"/*; do \
	  case $$(readlink "$$file") in */libexec/valgrind/*|"$(VALGRIND_RUNTIME)"/*) rm -f "$$file";; \
	  esac; done

# The stock launcher starts these for a 32-bit program. They are the drop-in, which knows what to do.
foreign_tools = memcheck-lite-$(FOREIGN_PLATFORM) cachesim-$(FOREIGN_PLATFORM) \
	callcount-$(FOREIGN_PLATFORM)

# The build tree's counterpart of the installed plugin folder, which ./grindkit looks for.
all-local: libexec/.stamp man-pages
libexec/.stamp: Makefile
	$(AM_V_GEN)rm -rf libexec && $(MKDIR_P) libexec && folder=libexec && $(link_stock_files)
	$(AM_V_at)for file in $(pkglibexec_PROGRAMS); do $(LN_S) "../$$file" libexec/ || exit; done
	$(AM_V_at)$(LN_S) "$(abs_srcdir)/$(dist_suppression_DATA)" libexec/
	$(AM_V_at)$(MKDIR_P) libexec/bin && $(LN_S) ../../grindkit-valgrind libexec/bin/valgrind
	$(AM_V_at)for name in $(foreign_tools); do $(LN_S) bin/valgrind libexec/$$name || exit; done
	$(AM_V_at)touch $@

# The link named valgrind has a folder of its own, so that only those who ask get it on their PATH.
install-exec-hook:
	folder="$(DESTDIR)$(pkglibexecdir)" && $(unlink_stock_files) && $(link_stock_files)
	$(MKDIR_P) "$(DESTDIR)$(pkglibexecdir)/bin"
	rm -f "$(DESTDIR)$(pkglibexecdir)/bin/valgrind"
	$(LN_S) "$(bindir)/$$(echo grindkit-valgrind | sed '$(transform)')" \
	  "$(DESTDIR)$(pkglibexecdir)/bin/valgrind"
	cd "$(DESTDIR)$(pkglibexecdir)" && rm -f $(foreign_tools) && \
	  for name in $(foreign_tools); do $(LN_S) bin/valgrind $$name || exit; done

# Bash loads a completion by the name of the command.
install-data-hook: install-man-pages
	rm -f "$(DESTDIR)$(completiondir)/grindkit-valgrind"
	$(LN_S) grindkit "$(DESTDIR)$(completiondir)/grindkit-valgrind"
	$(MKDIR_P) "$(DESTDIR)$(docdir)/docs"
	$(INSTALL_DATA) $(srcdir)/docs/*.* "$(DESTDIR)$(docdir)/docs"

# Folders that other programs share stay, as do those of ours that hold someone else's files.
uninstall-hook: uninstall-man-pages
	rm -f "$(DESTDIR)$(pkglibexecdir)/bin/valgrind" "$(DESTDIR)$(completiondir)/grindkit-valgrind"
	folder="$(DESTDIR)$(pkglibexecdir)" && $(unlink_stock_files)
	for name in $(foreign_tools); do rm -f "$(DESTDIR)$(pkglibexecdir)/$$name"; done
	for file in $(srcdir)/docs/*.*; do rm -f "$(DESTDIR)$(docdir)/docs/$${file##*/}"; done
	for folder in "$(pkglibexecdir)/bin" "$(pkglibexecdir)" "$(docdir)/docs" "$(docdir)"; do \
	  rmdir "$(DESTDIR)$$folder" 2>/dev/null || :; done

clean-local:
	rm -rf libexec man/pages

.PHONY: bench
bench: all
	python3 -B $(srcdir)/bench/run.py --launcher "$(abs_builddir)/grindkit-valgrind" \
	  --stock "$(VALGRIND_LAUNCHER)" $(BENCH_FLAGS)
	python3 -B $(srcdir)/bench/sanitizer.py --launcher "$(abs_builddir)/grindkit-valgrind" \
	  --stock "$(VALGRIND_LAUNCHER)"
