#include "cli/support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/host.h"
#include "base/text.h"
#include "cli/support/status.h"

bool files_are_same(const char *first, const char *second)
{
    struct stat a, b;

    return stat(first, &a) == 0 && stat(second, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

const char *files_below(const char *path, const char *folder)
{
    const char *rest = text_after(path, text_equals(folder, "/") ? "" : folder);

    return rest && *rest == '/' ? rest + 1 : NULL;
}

const char *files_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

char *files_current_folder(void)
{
    char *folder = getcwd(NULL, 0);

    if (!folder)
        fail("cannot find the current folder: %s", strerror(errno));
    return folder;
}

char *files_tidy(const char *path)
{
    char *result = host_alloc(strlen(path) + 2);
    size_t length = *path == '/', removable = 0;

    result[0] = '/';
    for (const char *part = path; *(part += strspn(part, "/")); part += strcspn(part, "/")) {
        size_t size = strcspn(part, "/");
        bool is_parent = size == 2 && text_after(part, "..");
        if (is_parent && removable) {
            removable--;
            for (length--; length && result[length - 1] != '/';)
                length--;
        } else if (size != 1 || *part != '.') {
            memcpy(result + length, part, size);
            length += size;
            result[length++] = '/';
            removable += !is_parent;
        }
    }
    result[length > 1 ? length - 1 : length] = '\0';
    return result;
}

char *files_absolute(const char *path)
{
    if (*path == '/')
        return files_tidy(path);
    char *folder = files_current_folder();
    char *joined = text_join(folder, "/", path, NULL);
    char *result = files_tidy(joined);
    host_free(joined);
    host_free(folder);
    return result;
}

char *files_beside(const char *path, const char *name)
{
    size_t length = (size_t)(files_base_name(path) - path), size = strlen(name) + 1;
    char *result = host_alloc(length + size);

    memcpy(mempcpy(result, path, length), name, size);
    return result;
}

char *files_real_path(const char *path)
{
    char *real = realpath(path, NULL);

    if (!real)
        fail_if_memory_ran_out();
    return real;
}

FILE *files_open(const char *path)
{
    FILE *in = fopen(path, "re");

    if (!in)
        fail_if_memory_ran_out();
    return in;
}

bool files_next_line(FILE *in, char **line, size_t *room)
{
    if (getline(line, room, in) >= 0)
        return true;
    if (!feof(in))
        fail_if_memory_ran_out();
    return false;
}

char *files_read(const char *path, size_t *size)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    size_t room = 4096;
    ssize_t count;

    if (fd < 0)
        return NULL;
    char *text = host_alloc(room);
    for (*size = 0; (count = read(fd, text + *size, room - *size - 1)) > 0;) {
        *size += (size_t)count;
        if (*size == room - 1)
            text = host_resize(text, room *= 2);
    }
    int error = errno;
    close(fd);
    text[*size] = '\0';
    if (count == 0)
        return text;
    host_free(text);
    errno = error;
    return NULL;
}
