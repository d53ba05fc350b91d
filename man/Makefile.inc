# The man pages are made from the --help of what was built, so they list what the parsers take.
# That also says which pages there are, so Automake's fixed lists cannot name them.
EXTRA_DIST += man/from-help.awk man/generate
dist_man1_MANS = man/grindkit-valgrind.1

man/pages/.stamp: $(bin_PROGRAMS) $(pkglibexec_PROGRAMS) libexec/.stamp \
		man/from-help.awk man/generate
	$(AM_V_GEN)rm -rf man/pages && $(MKDIR_P) man/pages && AWK='$(AWK)' DOCDIR="$(docdir)" \
	  $(SHELL) $(srcdir)/man/generate "$(MAN_PAGES_FROM)" man/pages && touch $@

.PHONY: man-pages install-man-pages uninstall-man-pages
if MAN_PAGES
man-pages: man/pages/.stamp
install-man-pages: man-pages
	$(MKDIR_P) "$(DESTDIR)$(man1dir)"
	$(INSTALL_DATA) man/pages/*.1 "$(DESTDIR)$(man1dir)"

# By their header, because make clean may have removed the built ones.
uninstall-man-pages:
	for page in "$(DESTDIR)$(man1dir)"/grindkit*.1; do \
	  if grep -qs '^\.TH GRINDKIT.* "Grindkit"$$' "$$page"; then rm -f "$$page"; fi; done
else
man-pages install-man-pages uninstall-man-pages:
endif
