dnl GK_MISSING(WHAT, DEBIAN-PACKAGE)
AC_DEFUN([GK_MISSING], [AC_MSG_ERROR([$1 was not found: install the package $2])])

dnl GK_REFUSE_CORE(WHY), for an installed Valgrind that the tools cannot be built on.
AC_DEFUN([GK_REFUSE_CORE], [AC_MSG_ERROR([$1.
Or take Grindkit's bundle, which carries a newer Valgrind and needs none installed: scripts/bundle
makes it, and docs/installing.md says what each distribution needs.])])

dnl GK_CORE_LINKS(SYMBOLS, IF-FOUND, IF-MISSING, [NAME]): can a plugin link to all SYMBOLS?
AC_DEFUN([GK_CORE_LINKS], [
  AC_MSG_CHECKING([for m4_default([$4], [$1]) in Valgrind's libraries])
  gk_uses=
  for gk_used in $1; do
    gk_uses="$gk_uses extern char $gk_used; void *use_$gk_used = &$gk_used;"
  done
  gk_saved_cflags=$CFLAGS gk_saved_ldflags=$LDFLAGS gk_saved_libs=$LIBS
  CFLAGS=-fno-stack-protector LDFLAGS=$PLUGIN_LINK_FLAGS LIBS=$VALGRIND_LIBS
  AC_LINK_IFELSE(
    [AC_LANG_SOURCE([[$gk_uses void *vgPlain_tl_pre_clo_init = 0;]])],
    [gk_links=yes], [gk_links=no])
  CFLAGS=$gk_saved_cflags LDFLAGS=$gk_saved_ldflags LIBS=$gk_saved_libs
  AC_MSG_RESULT([$gk_links])
  AS_IF([test $gk_links = yes], [$2], [$3])
])

dnl GK_VALGRIND: find the installed Valgrind and work out how to build a plugin against it.
AC_DEFUN([GK_VALGRIND], [
  AC_MSG_CHECKING([for Valgrind 3.19 or later])
  AS_IF([$PKG_CONFIG --atleast-version=3.19 valgrind], [],
    [AC_MSG_RESULT([no])
     GK_REFUSE_CORE([Valgrind 3.19 or later (valgrind.pc) was not found: install the package valgrind])])
  gk_version=`$PKG_CONFIG --modversion valgrind`
  AC_MSG_RESULT([$gk_version])

  gk_prefix=`$PKG_CONFIG --variable=prefix valgrind`
  gk_arch=`$PKG_CONFIG --variable=arch valgrind`
  gk_includedir=`$PKG_CONFIG --variable=includedir valgrind`
  gk_load_address=`$PKG_CONFIG --variable=valt_load_address valgrind`
  VALGRIND_PLATFORM=`$PKG_CONFIG --variable=platform valgrind`
  VALGRIND_LAUNCHER=$gk_prefix/bin/valgrind
  gk_archives=`$PKG_CONFIG --variable=libdir valgrind`/valgrind
  dnl valgrind.pc does not name the folder of tools. Arch has no libexec.
  for VALGRIND_RUNTIME in "$gk_prefix/libexec/valgrind" "$gk_archives" "$gk_prefix/lib/valgrind" \
      "$gk_prefix/libexec/valgrind"; do
    test ! -f "$VALGRIND_RUNTIME/default.supp" || break
  done
  AS_CASE([$VALGRIND_PLATFORM], [amd64-linux | arm64-linux], [],
    [AC_MSG_ERROR([Grindkit runs on amd64-linux and arm64-linux; this Valgrind is for $VALGRIND_PLATFORM])])
  AM_CONDITIONAL([ARM64], [test "$gk_arch" = arm64])
  AM_CONDITIONAL([CORE_BEFORE_3_20], [! $PKG_CONFIG --atleast-version=3.20 valgrind])
  for gk_file in "$VALGRIND_LAUNCHER" "$VALGRIND_RUNTIME/default.supp" \
      "$gk_includedir/pub_tool_tooliface.h"; do
    AS_IF([test ! -f "$gk_file"], [GK_REFUSE_CORE(
      [$gk_file was not found: install the package valgrind, with its headers])])
  done

  VALGRIND_CPPFLAGS="-isystem $gk_includedir -DVGA_$gk_arch=1 -DVGO_linux=1 \
-DVGP_${gk_arch}_linux=1 -DVGPV_${gk_arch}_linux_vanilla=1"
  VALGRIND_LIBS="`$PKG_CONFIG --libs valgrind` -lgcc-sup-$VALGRIND_PLATFORM"
  dnl Link-time optimisation would bind the core's calls before the linker can send them to hooks.
  PLUGIN_LINK_FLAGS="-fno-lto -static -nodefaultlibs -nostartfiles -u _start \
-Wl,-Ttext-segment=$gk_load_address"

  CORE_ARCHIVES="$gk_archives/libcoregrind-$VALGRIND_PLATFORM.a $gk_archives/libvex-$VALGRIND_PLATFORM.a"
  AC_CHECK_TOOL([NM], [nm], [nm])

  GK_CORE_LINKS([vgPlain_basic_tool_funcs], [], [
    dnl GCC marks an object that has no machine code; LLVM's has a magic number of its own.
    AS_IF([LC_ALL=C grep -qs -e __gnu_lto_slim -e "`printf 'BC\300\336'`" $CORE_ARCHIVES],
      [GK_REFUSE_CORE([this Valgrind was built with link-time optimisation (LTO), so the tools
could not follow its core and would miss errors: build Valgrind without --enable-lto, or take
conda-forge's, and name the folder of its valgrind.pc in PKG_CONFIG_PATH])])
    GK_REFUSE_CORE([this Valgrind has no static libraries that link: install the package that
has libcoregrind-$VALGRIND_PLATFORM.a, if there is one])])
  dnl plugin/core_private.h is the only list of them. One by one is slow, but names the culprit.
  gk_symbols=`sed -n -e 's/^[[^ /]].*[[ *]]VG_(\([[A-Za-z_0-9]]*\)).*/vgPlain_\1/p' \
      -e 's/^[[^ /]].*[[ *]]\([[a-z]]*_demangle[[a-z_0-9]]*\)(.*/\1/p' \
      -e 's/^[[^ /]].*[[ *]]\(vgModuleLocal_[[A-Za-z_0-9]]*\)(.*/\1/p' \
      -e 's/^Bool \(remote_connected\)(.*/\1/p' \
      -e 's/^SizeT \(tinfl_[[a-z_]]*\)(.*/\1/p' \
      -e 's/^extern .* \(vex_[[a-z_]]*\);.*/\1/p' \
      "$srcdir/plugin/core_private.h" | sort -u`
  GK_CORE_LINKS([$gk_symbols], [], [
    for gk_symbol in $gk_symbols; do
      GK_CORE_LINKS([$gk_symbol], [],
        [GK_REFUSE_CORE([this Valgrind lacks $gk_symbol, which the plugins need: build on another])])
    done], [the undeclared symbols])
  GK_CORE_LINKS([vgPlain_clo_max_guard_pages], [gk_guards=yes], [gk_guards=no])
  AM_CONDITIONAL([CORE_HAS_GUARD_PAGES], [test $gk_guards = yes])

  gk_tuned=no
  AS_IF([test "$gk_arch" = amd64 && test "$enable_tuned_code" != no], [gk_tuned=yes])
  AM_CONDITIONAL([TUNED_CHECKS], [test $gk_tuned = yes])
  AS_IF([test $gk_tuned = yes],
    [AC_DEFINE([HAVE_TUNED_CODE], [1], [Defined if the plugins have the native engine.])])

  dnl The oldest Valgrind that a bundle of this release is built on.
  AS_IF([$PKG_CONFIG --atleast-version=3.27.1 valgrind], [gk_is_older=0], [gk_is_older=1])
  AC_DEFINE_UNQUOTED([BUNDLE_HAS_NEWER_CORE], [$gk_is_older], [Whether messages point to it.])

  AC_SUBST([FOREIGN_PLATFORM], [`test "$gk_arch" = amd64 && echo x86-linux || echo arm-linux`])
  AC_DEFINE_UNQUOTED([FOREIGN_PLATFORM], ["$FOREIGN_PLATFORM"], [That of 32-bit programs.])
  AC_DEFINE_UNQUOTED([VALGRIND_LOAD_ADDRESS], [$gk_load_address], [Where a plugin lies.])

  AC_SUBST([CORE_ARCHIVES])
  AC_SUBST([VALGRIND_PLATFORM])
  AC_SUBST([VALGRIND_LAUNCHER])
  AC_SUBST([VALGRIND_RUNTIME])
  AC_SUBST([VALGRIND_CPPFLAGS])
  AC_SUBST([VALGRIND_LIBS])
  AC_SUBST([PLUGIN_LINK_FLAGS])
  AC_DEFINE_UNQUOTED([VALGRIND_PLATFORM], ["$VALGRIND_PLATFORM"], [Suffix of plugin file names.])
  AC_DEFINE_UNQUOTED([VALGRIND_VERSION], ["`$PKG_CONFIG --modversion valgrind`"],
    [The Valgrind whose core is in the plugins.])
  AC_DEFINE_UNQUOTED([VALGRIND_LAUNCHER], ["$VALGRIND_LAUNCHER"], [The stock launcher.])
  AC_DEFINE_UNQUOTED([VALGRIND_RUNTIME], ["$VALGRIND_RUNTIME"], [The stock tools' folder.])
])
