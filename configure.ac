AC_PREREQ([2.69])
AC_INIT([Grindkit], [0.2.0], [], [grindkit])
AC_CONFIG_SRCDIR([plugin/lifecycle.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([m4])
dnl Valgrind installs a config.h of its own.
AC_CONFIG_HEADERS([grindkit_config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AS_CASE([$srcdir], [*\ *],
  [AC_MSG_ERROR([make cannot name sources whose path contains a space: run ./configure in the
source folder, or ../configure in a folder below it])])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects nostdinc -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AS
AC_SUBST([ARFLAGS], [${ARFLAGS-cr}])
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
AC_PROG_AWK
AC_PATH_PROG([PYTHON], [python3])
AC_PATH_TOOL([PKG_CONFIG], [pkg-config])
AC_ARG_VAR([PKG_CONFIG_PATH], [folders that hold valgrind.pc, for a Valgrind outside the system])
AS_IF([test -z "$PKG_CONFIG"], [GK_MISSING([pkg-config], [pkg-config])])

AS_CASE([$prefix$exec_prefix$libexecdir], [*[[\ :]]*],
  [AC_MSG_ERROR([the installation folder cannot contain a space or a colon: Valgrind
loads plugins through LD_PRELOAD, which splits on both])])
AS_CASE([`pwd -P`], [*[[\ :]]*],
  [AC_MSG_WARN([the path of this folder contains a space or a colon, on which LD_PRELOAD
splits: make install will work, but the tools and make check cannot run from here])])

AC_ARG_ENABLE([tuned-code], [AS_HELP_STRING([--disable-tuned-code],
  [build only the portable path of the plugins, which is slower and gives the same results])])
GK_VALGRIND

AS_IF([$PKG_CONFIG --atleast-version=2.11 jansson], [],
  [GK_MISSING([Jansson 2.11 or later (jansson.pc)], [libjansson-dev])])
AC_SUBST([JANSSON_CFLAGS], [`$PKG_CONFIG --cflags jansson`])
AC_SUBST([JANSSON_LIBS], [`$PKG_CONFIG --libs jansson`])

AS_IF([$PKG_CONFIG --exists zlib], [], [GK_MISSING([zlib (zlib.pc)], [zlib1g-dev])])
AC_SUBST([ZLIB_CFLAGS], [`$PKG_CONFIG --cflags zlib`])
AC_SUBST([ZLIB_LIBS], [`$PKG_CONFIG --libs zlib`])

AS_IF([$PKG_CONFIG --exists expat], [], [GK_MISSING([Expat (expat.pc)], [libexpat1-dev])])
AC_SUBST([EXPAT_CFLAGS], [`$PKG_CONFIG --cflags expat`])
AC_SUBST([EXPAT_LIBS], [`$PKG_CONFIG --libs expat`])

AC_CHECK_LIB([iberty], [rust_demangle], [AC_SUBST([DEMANGLE_LIBS], [-liberty])],
  [GK_MISSING([libiberty, which demangles names], [libiberty-dev])])

AS_IF([$PKG_CONFIG --exists libdw libelf], [], [GK_MISSING([elfutils (libdw.pc)], [libdw-dev])])
AC_SUBST([ELFUTILS_CFLAGS], [`$PKG_CONFIG --cflags libdw libelf`])
AC_SUBST([ELFUTILS_LIBS], [`$PKG_CONFIG --libs libdw libelf`])

dnl Not every distribution has Zydis 4, and only one check of grindkit doctor needs it.
AC_CHECK_LIB([Zydis], [ZydisDecoderDecodeInstruction], [ZYDIS_LIBS=-lZydis],
  [AC_MSG_WARN([without Zydis 4 (libzydis-dev), grindkit doctor cannot look for AVX-512])])
AM_CONDITIONAL([HAVE_ZYDIS], [test -n "$ZYDIS_LIBS"])
AC_SUBST([ZYDIS_LIBS])

AC_ARG_VAR([PLUGIN_CFLAGS],
  [compiler flags for the plugins, which cannot take hardening or coverage flags from CFLAGS])
: "${PLUGIN_CFLAGS=-O2 -g}"

WARNING_CFLAGS="-Wall -Wextra -Wshadow -Wmissing-prototypes -Wstrict-prototypes"
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make compiler warnings errors])])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

AC_ARG_WITH([man-pages], [AS_HELP_STRING([--with-man-pages=GRINDKIT],
  [make the man pages from the help of this native build of grindkit, for a cross build])], [],
  [AS_IF([test "$cross_compiling" = no], [with_man_pages=yes],
    [with_man_pages=no
     AC_MSG_WARN([the man pages come from running grindkit --help, so a cross build has them
only with --with-man-pages=NATIVE-BUILD/grindkit])])])
AS_CASE([$with_man_pages], [yes|no], [MAN_PAGES_FROM=./grindkit],
  [MAN_PAGES_FROM=$with_man_pages
   AS_IF([test "`"$MAN_PAGES_FROM" --version`" != "grindkit $PACKAGE_VERSION"],
     [AC_MSG_ERROR([--with-man-pages must name a grindkit $PACKAGE_VERSION that runs here])])])
AM_CONDITIONAL([MAN_PAGES], [test "$with_man_pages" != no])
AC_SUBST([MAN_PAGES_FROM])

dnl Only `make check` needs these, and it names whichever is missing.
AS_IF([$PKG_CONFIG --exists cmocka],
  [CMOCKA_CFLAGS=`$PKG_CONFIG --cflags cmocka`
   CMOCKA_LIBS=`$PKG_CONFIG --libs cmocka`],
  [MISSING_TEST_PACKAGES="libcmocka-dev"])
AS_IF([test -z "$PYTHON"], [MISSING_TEST_PACKAGES="$MISSING_TEST_PACKAGES python3"])
AS_IF([test -n "$MISSING_TEST_PACKAGES"],
  [AC_MSG_WARN([make check will need the packages: $MISSING_TEST_PACKAGES])])
AM_CONDITIONAL([CAN_TEST], [test -z "$MISSING_TEST_PACKAGES"])
AC_SUBST([CMOCKA_CFLAGS])
AC_SUBST([CMOCKA_LIBS])
AC_SUBST([MISSING_TEST_PACKAGES])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
