// The loops that go over every pixel and token of a PNG.
// A pixel is Cairo's word: alpha, and premultiplied red, green and blue.
#pragma once
#include <stddef.h>
#include <stdint.h>

/// These loops read up to so many pixels past the end, and `tacho_find_runs` writes up to so many runs past the last.
static const size_t tacho_spare_pixels = 64;

typedef struct {
    size_t count;
    /// Of the bytes that a PNG has for the runs: their sum, and the sum of each times its place.
    uint64_t sum, moment;
} tacho_runs;

/// Writes a word for each run of equal pixels: its red, green, blue and alpha as a PNG has them, and in the high half
/// the place of its first byte, counted from `place`. `starts` is room for its work, with a number for each pixel.
tacho_runs tacho_find_runs(const uint32_t *pixels, size_t count, uint32_t place, uint32_t *starts, uint64_t *runs);

/// Sets a bit of `words`, from the bit `first` on, for each pixel that differs.
void tacho_mark_changes(const uint32_t *some, const uint32_t *others, size_t count, size_t first, uint64_t *words);

/// Writes the index of each stretch that has a bit set in `words`, and returns how many those are. A stretch is its
/// first bit's index, above six bits for its length.
size_t tacho_find_touched(const uint32_t *stretches, size_t count, const uint64_t *words, uint32_t *indices);

/// The bits for one of a token's two numbers.
typedef struct {
    uint32_t bits;
    /// How many those are, and how many with the extra bits that follow them from the token.
    uint16_t length, count;
} tacho_code;

/// Where bits are being written, with those of the unfinished byte.
typedef struct {
    uint8_t *next;
    uint64_t held, held_count;
} tacho_bits;

/// Writes tokens in codes for their first numbers and their second. It scribbles on the next eight bytes.
void tacho_write_tokens(const uint32_t *tokens, size_t count, const tacho_code *firsts, const tacho_code *seconds,
                        tacho_bits *bits);
