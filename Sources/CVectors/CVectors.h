// The loops that go over every byte and every reading of a log. These and the loops for pixels are in C because Swift
// cannot choose instructions by the processor that it runs on, and makes poor code of comparing vectors.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "pixels.h"

/// A reading is held in *units* of its last decimal. These stand for an empty cell, and any higher for one of no data.
static const int32_t tacho_blank_units = INT32_MAX - 1;

/// The room that `tacho_find_separators` needs past the last position that it finds.
static const size_t tacho_spare_positions = 64;

typedef struct {
    /// The delimiters and line feeds, and of those the line feeds.
    size_t count, line_count;
    bool is_ascii;
} tacho_separators;

/// Writes the position of every `delimiter` and line feed in `text` to `positions`.
tacho_separators tacho_find_separators(const uint8_t *text, size_t length, uint8_t delimiter, int32_t *positions);

/// One column of a text. The cell of row `r` lies between `ends[r * stride]` and `ends[r * stride + 1]`.
typedef struct {
    const uint8_t *text;
    size_t length;
    const int32_t *ends;
    size_t stride, row_count;
} tacho_column;

/// Reads the cells that are a number of up to eight bytes with just so many `decimals`, in units of the last of them.
///
/// It reads empty cells too. The other rows are written to `left` in order, and their count is returned.
size_t tacho_read_decimals(tacho_column column, int decimals, uint8_t mark,  int32_t *units, int32_t *left);

typedef struct {
    int32_t lowest, highest;
} tacho_range;

/// Of the `units` that are readings. With none, the lowest is above the highest.
tacho_range tacho_range_of_units(const int32_t *units, size_t count);

/// Writes how far each of the `units` is above `lowest` as a code of `width` bytes: 1, 2 or 4. Those of a missing
/// reading become the two highest codes.
void tacho_encode_units(const int32_t *units, size_t count, int32_t lowest, size_t width, void *codes);

typedef struct {
    uint32_t count, lowest, highest;
    uint64_t sum;
} tacho_summary;

/// Of the `codes` that are readings. There are fewer than 65,536.
tacho_summary tacho_sum_up_codes(const void *codes, size_t count, size_t width);

/// The first index that holds `code`, or else `count`.
size_t tacho_find_code(const void *codes, size_t count, size_t width, uint32_t code);
