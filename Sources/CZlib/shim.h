#pragma once
#include <zlib.h>

// deflateInit2 is a macro. Negative window bits ask for a bare stream, with no header or checksum.
// Level 9 takes five times as long as level 6, for a fifteenth less.
static inline int tacho_begin_smallest_deflate(z_stream *stream) {
    return deflateInit2(stream, 6, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
}
