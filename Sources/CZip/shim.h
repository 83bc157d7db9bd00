#pragma once
#include <stdint.h>
#include <time.h>

// libzip is loaded on first use, so that Tacho builds and starts without it. These are the parts of its binary
// interface, the same in versions 4 and 5, that Swift cannot declare itself.

#define ZIP_RDONLY 16
#define ZIP_FL_NOCASE 1u

typedef struct {
    uint64_t valid;
    const char *name;
    uint64_t index, size, packed_size;
    time_t modified;
    uint32_t checksum;
    uint16_t compression, encryption;
    uint32_t flags;
} zip_stat_t;
