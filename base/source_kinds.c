#include "base/source_kinds.h"

#include "base/profile_syntax.h"
#include "base/text.h"

SourceKind source_kind(const char *path)
{
    static const char *const library_folders[] = {
        "/usr/include/", "/include/c++/", "/lib/gcc/",   "/lib/clang/",
        "/rustc/",       "/lib/rustlib/", "/rust/deps/", NULL};
    static const char *const header_endings[] = {".h",   ".hh",  ".hpp", ".hxx", ".h++",
                                                 ".H",   ".inl", ".inc", ".ipp", ".tcc",
                                                 ".tpp", ".txx", ".def", NULL};
    const char *ending = "";

    if (text_equals(path, PROFILE_UNKNOWN_NAME))
        return SOURCE_UNKNOWN;
    for (const char *next = path; *(next = text_find(next, "/.")); next++) {
        if (*next == '/' && text_starts_with_any(next, library_folders))
            return SOURCE_OF_LIBRARY;
        ending = next;
    }
    if (text_is_among(ending, header_endings))
        return SOURCE_HEADER;
    return *ending == '.' ? SOURCE_UNIT : SOURCE_HEADER; // As "vector" and "Eigen/Core" are.
}

bool object_is_system_library(const char *path)
{
    const char *rest = text_after(path, "/usr") ? text_after(path, "/usr") : path;

    return text_after(rest, "/lib/") || text_after(rest, "/lib64/");
}
