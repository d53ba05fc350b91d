// Preloaded into the utility, because qemu-user 7.2 refuses the one request that it makes of prctl.
#include <linux/prctl.h>
#include <stdlib.h>

int prctl(int request)
{
    return request == PR_SET_CHILD_SUBREAPER ? 0 : -1;
}

__attribute__((constructor)) static void spare_children(void)
{
    unsetenv("LD_PRELOAD");
}
