#include "vectors.h"

/// A bit for each of 64 bytes, with the first byte's lowest.
#define BITS(comparison) ((union { boolx64 lanes; uint64_t bits; }){__builtin_convertvector(comparison, boolx64)}.bits)

enum {
    /// So many positions are written whether they are there or not, since a branch for each would often be mispredicted.
    POSITIONS_AT_ONCE = 12
};

LOOP void write_positions(uint64_t bits, int32_t offset, int32_t *positions) {
    do {
#pragma clang loop unroll(full)
        for (int index = 0; index < POSITIONS_AT_ONCE; index++) {
            // The store is volatile, or the compiler would gather the positions into a vector, which takes longer.
            *(volatile int32_t *)positions++ = offset + (bits ? __builtin_ctzll(bits) : 64);
            bits &= bits - 1;
        }
    } while (bits);
}

EXPORTED(tacho_separators, find_separators, (const uint8_t *text, size_t length, uint8_t delimiter, int32_t *positions),
         (text, length, delimiter, positions)) {
    tacho_separators found = {0};
    u8x64 seen = 0;
    for (size_t offset = 0; offset < length; offset += sizeof(u8x64)) {
        u8x64 bytes;
        uint64_t inside = UINT64_MAX;
        if (length - offset >= sizeof bytes) {
            memcpy(&bytes, text + offset, sizeof bytes);
        } else {
            uint8_t padded[sizeof bytes] = {0};
            memcpy(padded, text + offset, length - offset);
            memcpy(&bytes, padded, sizeof bytes);
            inside >>= sizeof bytes - (length - offset);
        }
        uint64_t line_feeds = BITS(bytes == '\n');
        uint64_t separators = (line_feeds | BITS(bytes == delimiter)) & inside;
        write_positions(separators, (int32_t)offset, positions + found.count);
        found.count += __builtin_popcountll(separators);
        found.line_count += __builtin_popcountll(line_feeds);
        seen |= bytes;
    }
    found.is_ascii = BITS(seen > 0x7F) == 0;
    return found;
}
