#pragma once
#include <zlib.h>

// deflateInit2 is a macro. Negative window bits ask for a bare stream, with no header or checksum.
static inline int tacho_begin_smallest_deflate(z_stream *stream) {
    return deflateInit2(stream, Z_BEST_COMPRESSION, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
}
