// These loops have no branches, so the compiler makes vector instructions of them by itself.
#include "vectors.h"

/// So many codes are compared before any is looked at by itself.
enum { CODES_AT_ONCE = 64 };

/// The loop, compiled apart for each `width` of a code, which it takes as its first argument.
#define BY_WIDTH(width, loop, ...) \
    ((width) == 1 ? loop(1, __VA_ARGS__) : (width) == 2 ? loop(2, __VA_ARGS__) : loop(4, __VA_ARGS__))

LOOP uint32_t code_at(size_t width, const void *codes, size_t index) {
    typedef uint16_t loose16 __attribute__((aligned(1)));
    typedef uint32_t loose32 __attribute__((aligned(1)));
    if (width == 1) return ((const uint8_t *)codes)[index];
    return width == 2 ? ((const loose16 *)codes)[index] : ((const loose32 *)codes)[index];
}

EXPORTED(tacho_range, range_of_units, (const int32_t *units, size_t count), (units, count)) {
    tacho_range range = {INT32_MAX, INT32_MIN};
    for (size_t index = 0; index < count; index++) {
        int32_t unit = units[index], counted = unit < tacho_blank_units ? unit : INT32_MIN;
        range.lowest = unit < range.lowest ? unit : range.lowest;
        range.highest = counted > range.highest ? counted : range.highest;
    }
    return range;
}

LOOP void encode(size_t width, const int32_t *units, size_t count, int32_t lowest, void *restrict codes) {
    for (size_t index = 0; index < count; index++) {
        uint32_t unit = units[index], code = units[index] < tacho_blank_units ? unit - lowest : unit | INT32_MIN;
        if (width == 1) ((uint8_t *)codes)[index] = (uint8_t)code;
        if (width == 2) ((uint16_t *)codes)[index] = (uint16_t)code;
        if (width == 4) ((uint32_t *)codes)[index] = code;
    }
}

EXPORTED(void, encode_units, (const int32_t *units, size_t count, int32_t lowest, size_t width, void *codes),
         (units, count, lowest, width, codes)) {
    BY_WIDTH(width, encode, units, count, lowest, codes);
}

/// The narrower the types, the more codes an instruction takes.
#define SUM_UP(Code, Sum)                                                        \
    {                                                                            \
        typedef Code loose __attribute__((aligned(1)));                          \
        Code blank = (Code)-2, lowest = (Code)-1, highest = 0;                   \
        uint16_t readings = 0;                                                   \
        Sum sum = 0;                                                             \
        for (size_t index = 0; index < count; index++) {                         \
            Code code = ((const loose *)codes)[index];                           \
            Code counted = code < blank ? code : 0;                              \
            readings += code < blank;                                            \
            lowest = code < lowest ? code : lowest;                              \
            highest = counted > highest ? counted : highest;                     \
            sum += counted;                                                      \
        }                                                                        \
        return (tacho_summary){readings, lowest, highest, sum};                  \
    }

EXPORTED(tacho_summary, sum_up_codes, (const void *codes, size_t count, size_t width), (codes, count, width)) {
    if (width == 1) SUM_UP(uint8_t, uint32_t)
    if (width == 2) SUM_UP(uint16_t, uint32_t)
    SUM_UP(uint32_t, uint64_t)
}

LOOP size_t find(size_t width, const void *codes, size_t count, uint32_t code) {
    size_t index = 0;
    for (; index + CODES_AT_ONCE <= count; index += CODES_AT_ONCE) {
        uint32_t matches = 0;
#pragma clang loop vectorize(enable) unroll(disable)
        for (size_t offset = 0; offset < CODES_AT_ONCE; offset++) {
            matches += code_at(width, codes, index + offset) == code;
        }
        if (matches) break;
    }
    while (index < count && code_at(width, codes, index) != code) index++;
    return index;
}

EXPORTED(size_t, find_code, (const void *codes, size_t count, size_t width, uint32_t code),
         (codes, count, width, code)) {
    return BY_WIDTH(width, find, codes, count, code);
}
