#pragma once
#include <errno.h>
#include <fcntl.h>
#include <stddef.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

// Swift does not see O_TMPFILE, which is Linux's own and differs between processors.
static inline int tacho_open_nameless(const char *folder) {
#ifdef __O_TMPFILE
    return open(folder, __O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#else
    errno = EOPNOTSUPP;
    return -1;
#endif
}

// glibc declares memmem only for _GNU_SOURCE, which Swift's own import of it lacks.
static inline const void *tacho_find_bytes(const void *bytes, size_t count, const void *wanted, size_t wanted_count) {
    extern void *memmem(const void *, size_t, const void *, size_t);
    return memmem(bytes, count, wanted, wanted_count);
}

// By default, glibc hands memory back after each file, and the next file pays to have it cleared again.
static inline void tacho_keep_freed_memory(void) {
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
#endif
}
