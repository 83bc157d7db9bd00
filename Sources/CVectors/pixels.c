#include "vectors.h"

typedef uint32_t u32x64 __attribute__((ext_vector_type(64), aligned(4)));
typedef int32_t i32x8 __attribute__((ext_vector_type(8)));
typedef float f32x8 __attribute__((ext_vector_type(8)));
typedef uint64_t u64x8 __attribute__((ext_vector_type(8)));

enum { GROUP = 64, RUNS_AT_ONCE = 8 };

/// A bit for each of the next 64 pixels that differs, of the `left` that there are.
LOOP uint64_t differences(const uint32_t *some, const uint32_t *others, size_t left) {
    uint64_t bits = BITS(*(const u32x64 *)some != *(const u32x64 *)others);
    return left < GROUP ? bits & ((1ull << left) - 1) : bits;
}

/// Writes the first pixel of each run, and returns how many there are.
LOOP size_t find_starts(const uint32_t *pixels, size_t count, uint32_t *starts) {
    size_t found = 1;
    starts[0] = 0;
    for (size_t first = 1; first < count; first += GROUP) {
        uint64_t bits = differences(pixels + first - 1, pixels + first, count - first);
        if (!bits) continue;
        write_positions(bits, (int32_t)first, (int32_t *)starts + found);
        found += __builtin_popcountll(bits);
    }
    return found;
}

/// No quotient that is not whole is near enough to a whole number for a float's rounding to matter.
#define STRAIGHTENED(channel)                                                                                     \
    (u32x8) __builtin_elementwise_min(                                                                            \
        __builtin_convertvector(__builtin_convertvector((i32x8)(channel * 255 + alpha / 2), f32x8) / divisor, i32x8), \
        (i32x8)255)

EXPORTED(tacho_runs, find_runs, (const uint32_t *pixels, size_t count, uint32_t place, uint32_t *starts, uint64_t *runs),
         (pixels, count, place, starts, runs)) {
    tacho_runs found = {.count = find_starts(pixels, count, starts)};
    // Runs of no length fill the last vector, and add nothing to the sums.
    for (size_t index = 0; index <= RUNS_AT_ONCE; index++) starts[found.count + index] = (uint32_t)count;
    u32x8 sums = 0;
    u64x8 moments = 0;
    for (size_t index = 0; index < found.count; index += RUNS_AT_ONCE) {
        u32x8 first, end, words;
        memcpy(&first, starts + index, sizeof first);
        memcpy(&end, starts + index + 1, sizeof end);
#pragma clang loop unroll(full)
        for (int lane = 0; lane < RUNS_AT_ONCE; lane++) words[lane] = pixels[starts[index + lane]];
        // Whatever lies past the end is dropped, so that nothing depends on it.
        words &= (u32x8)(first != end);
        u32x8 alpha = words >> 24, red = words >> 16 & 255, green = words >> 8 & 255, blue = words & 255;
        if (__builtin_reduce_or((alpha + 1) & 254)) {
            f32x8 divisor = __builtin_convertvector(__builtin_elementwise_max((i32x8)alpha, (i32x8)1), f32x8);
            red = STRAIGHTENED(red), green = STRAIGHTENED(green), blue = STRAIGHTENED(blue);
        }
        u32x8 places = place + 4 * first, lengths = end - first, sum = lengths * (red + green + blue + alpha);
        u64x8 both = __builtin_convertvector(red | green << 8 | blue << 16 | alpha << 24, u64x8) |
                     __builtin_convertvector(places, u64x8) << 32;
        memcpy(runs + index, &both, sizeof both);
        // The moment is taken about the mean place of the run's first bytes, and the other bytes lie 1 to 3 further on.
        sums += sum;
        moments += __builtin_convertvector(sum, u64x8) * __builtin_convertvector(places + 2 * lengths - 2, u64x8) +
                   __builtin_convertvector(lengths, u64x8) * __builtin_convertvector(green + 2 * blue + 3 * alpha, u64x8);
    }
    // A row has no more than four million pixels, whose sum fits 32 bits.
    found.sum = __builtin_reduce_add(sums);
    found.moment = __builtin_reduce_add(moments);
    return found;
}

EXPORTED(void, mark_changes, (const uint32_t *some, const uint32_t *others, size_t count, size_t first, uint64_t *words),
         (some, others, count, first, words)) {
    size_t shift = first % GROUP;
    uint64_t *word = words + first / GROUP, carried = 0;
    for (size_t done = 0; done < count; done += GROUP) {
        uint64_t bits = differences(some + done, others + done, count - done);
        *word++ |= carried | bits << shift;
        carried = bits >> 1 >> (GROUP - 1 - shift);
    }
    *word |= carried;
}

EXPORTED(size_t, find_touched, (const uint32_t *stretches, size_t count, const uint64_t *words, uint32_t *indices),
         (stretches, count, words, indices)) {
    size_t found = 0;
#pragma clang loop unroll_count(4)
    for (size_t index = 0; index < count; index++) {
        uint32_t stretch = stretches[index];
        uint64_t near;
        memcpy(&near, (const uint8_t *)words + (stretch >> 9), sizeof near);
        indices[found] = (uint32_t)index;
        found += (near >> (stretch >> 6 & 7) & ((1ull << (stretch & 63)) - 1)) != 0;
    }
    return found;
}

EXPORTED(void, write_tokens,
         (const uint32_t *tokens, size_t count, const tacho_code *firsts, const tacho_code *seconds, tacho_bits *bits),
         (tokens, count, firsts, seconds, bits)) {
    tacho_bits own = *bits;
    for (size_t index = 0; index < count; index++) {
        uint32_t token = tokens[index];
        const tacho_code *first = firsts + (token & 511), *second = seconds + (token >> 9 & 511);
        uint64_t rest = second->bits | (uint64_t)(token >> 18) << second->length;
        own.held |= (first->bits | rest << first->count) << own.held_count;
        own.held_count += first->count + second->count;
        memcpy(own.next, &own.held, sizeof own.held);
        own.next += own.held_count / 8;
        own.held >>= own.held_count & ~7;
        own.held_count %= 8;
    }
    *bits = own;
}
