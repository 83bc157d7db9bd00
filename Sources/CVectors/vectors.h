// Vectors as the compiler has them for every processor. It makes NEON, SSE2 or AVX2 instructions of the same code.
#pragma once
#include <string.h>

#include "CVectors.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the first byte of a word must be its lowest");

typedef uint8_t u8x64 __attribute__((ext_vector_type(64)));
typedef bool boolx64 __attribute__((ext_vector_type(64)));
typedef uint8_t u8x32 __attribute__((ext_vector_type(32)));
typedef uint16_t u16x16 __attribute__((ext_vector_type(16)));
typedef uint32_t u32x8 __attribute__((ext_vector_type(8)));
typedef int32_t i32x4 __attribute__((ext_vector_type(4)));
typedef uint64_t u64x4 __attribute__((ext_vector_type(4)));
typedef int64_t i64x4 __attribute__((ext_vector_type(4)));

/// A loop is compiled into each function that calls it, with that function's instructions.
#define LOOP static inline __attribute__((always_inline))

/// Begins the body of the function `tacho_NAME`. Not every x86-64 processor has AVX2, so there it is compiled twice.
#ifdef __x86_64__
#define EXPORTED(result, name, parameters, arguments)                                                                \
    LOOP result name parameters;                                                                                     \
    __attribute__((target("avx2,bmi,bmi2,popcnt"))) static result name##_wide parameters { return name arguments; }  \
    result tacho_##name parameters {                                                                                 \
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? name##_wide arguments              \
                                                                               : name arguments;                     \
    }                                                                                                                \
    LOOP result name parameters
#else
#define EXPORTED(result, name, parameters, arguments) result tacho_##name parameters
#endif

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
