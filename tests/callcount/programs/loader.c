// usage: loader LIBRARY FUNCTION... Calls each function from one site and unloads its library.
#include <dlfcn.h>

int main(int argc, char **argv)
{
    for (int i = 1; i + 1 < argc; i += 2) {
        void *library = dlopen(argv[i], RTLD_LAZY);
        void (*function)(int) = (void (*)(int))dlsym(library, argv[i + 1]);
        function(i);
        dlclose(library);
    }
    return 0;
}
