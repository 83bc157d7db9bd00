// Each cell is read as a word of eight bytes, and four such words are worked on at once. A word is shifted to end where
// its cell does, so that the mark is always in the same byte. For `-50.02` before `,7`:
//
//     text        - 5 0 . 0 2 , 7
//     digits      0 0 0 5 0 0 0 2     the mark is 0 too, if it is the right one
//     closed up   0 0 0 0 5 0 0 2
//     pairs         0   0  50   2     and then two fours, and then 5002
#include "vectors.h"

enum { WORD = 8, LANES = 4 };

static const uint64_t every_byte = 0x0101010101010101;

LOOP uint64_t word_at(const void *start) {
    uint64_t word;
    memcpy(&word, start, sizeof word);
    return word;
}

/// By how much each byte of `words` is above that of `limits`.
#define EXCESS(words, limits) ((u64x4)__builtin_elementwise_sub_sat((u8x32)(words), (u8x32)(u64x4)(limits)))

EXPORTED(size_t, read_decimals, (tacho_column column, int decimals, uint8_t mark, int32_t *units, int32_t *left),
         (column, decimals, mark, units, left)) {
    uint64_t mark_byte = decimals > 0 ? 1ull << 8 * (WORD - 1 - decimals) : 0;
    uint64_t before_mark = decimals > 0 ? mark_byte - 1 : 0;
    uint64_t highest_digits = (every_byte - mark_byte) * 9;
    // A number has at least one digit before its mark.
    uint64_t most_unused = WORD - (decimals > 0 ? decimals + 2 : 1);

    size_t row = 0, left_count = 0, stride = column.stride, row_count = column.row_count;
    // The word of a cell at the very end would reach past the text.
    while (row_count > 0 && (size_t)(column.ends[(row_count - 1) * stride] + 1) + WORD > column.length) row_count--;
    for (; row + LANES <= row_count; row += LANES) {
        const int32_t *ends = column.ends + row * stride;
        u64x4 bounds, words;
#pragma clang loop unroll(full)
        for (int lane = 0; lane < LANES; lane++) {
            bounds[lane] = word_at(ends + lane * stride);
            words[lane] = word_at(column.text + 1 + ends[lane * stride]);
        }
        // The bytes of the word that are past the cell. For a longer cell it wraps round, and is far too many.
        u64x4 unused = (bounds - (bounds >> 32) + 1 + WORD) & UINT32_MAX;
        i64x4 is_empty = (i64x4)(unused == WORD);
        i64x4 is_negative = (i64x4)((words & 0xFF) == '-');
        u64x4 digits = words ^ every_byte * '0' ^ ((u64x4)is_negative & ('-' ^ '0'));
        digits = digits << (unused << 3 & 63) ^ mark_byte * ('0' ^ mark);
        u64x4 faults = EXCESS(digits, highest_digits) | EXCESS(unused - (u64x4)is_negative, most_unused);

        digits = (digits & ~before_mark) | (digits & before_mark) << 8;
        u32x8 pairs = (u32x8)((u16x16)digits * (10 << 8 | 1) >> 8);
        u64x4 fours = (u64x4)((pairs & UINT16_MAX) * 100 + (pairs >> 16));
        i64x4 size = (i64x4)((fours & UINT32_MAX) * 10000 + (fours >> 32));
        i64x4 number = is_empty ? (i64x4)tacho_blank_units : (size ^ is_negative) - is_negative;
        i32x4 narrow = __builtin_convertvector(number, i32x4);
        memcpy(units + row, &narrow, sizeof narrow);

        faults &= ~(u64x4)is_empty;
        if (__builtin_expect(__builtin_reduce_or(faults) == 0, true)) continue;
#pragma clang loop unroll(full)
        for (int lane = 0; lane < LANES; lane++) {
            left[left_count] = (int32_t)row + lane;
            left_count += faults[lane] != 0;
        }
    }
    while (row < column.row_count) left[left_count++] = (int32_t)row++;
    return left_count;
}
