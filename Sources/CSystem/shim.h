#pragma once
#include <errno.h>
#include <fcntl.h>

// Swift does not see O_TMPFILE, which is Linux's own and differs between processors.
static inline int tacho_open_nameless(const char *folder) {
#ifdef __O_TMPFILE
    return open(folder, __O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#else
    errno = EOPNOTSUPP;
    return -1;
#endif
}
