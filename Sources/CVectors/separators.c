#include "vectors.h"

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
