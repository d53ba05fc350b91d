// Runs first.so and then second.so, both from one file, which is gone before the second runs.
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

static int run(const char *copy_command, int deletes)
{
    // NOLINTNEXTLINE(cert-env33-c): the shell overwrites the file in place.
    void *library = system(copy_command) == 0 ? dlopen("./plugin.so", RTLD_NOW) : NULL;

    if (!library || (deletes && unlink("plugin.so")))
        return 1;
    ((void (*)(void))dlsym(library, "run"))();
    return dlclose(library);
}

int main(void)
{
    return run("cat first.so > plugin.so", 0) || run("cat second.so > plugin.so", 1);
}
