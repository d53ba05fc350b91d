#include "simulator/wide_search.h"

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

bool wide_search_is_available(void)
{
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2");
}

AVX2 ALWAYS_INLINE __m256i load(const void *lanes)
{
    return _mm256_loadu_si256(lanes);
}

// A key orders four ways: first the one that holds START, then by use. Its low bits name the way.
// It is shaped as a positive, normal double, because AVX2 has a minimum only for those.
AVX2 ALWAYS_INLINE __m256d keys_of(const uint64_t *starts, const uint64_t *last_uses, __m256i start,
                                   int64_t way)
{
    const int64_t normal = (int64_t)1 << 62;
    __m256i ways =
        _mm256_setr_epi64x(normal + way, normal + way + 1, normal + way + 2, normal + way + 3);
    __m256i ranks =
        _mm256_slli_epi64(_mm256_add_epi64(load(last_uses + way), _mm256_set1_epi64x(1)), 3);
    __m256i matches = _mm256_cmpeq_epi64(load(starts + way), start);

    return _mm256_castsi256_pd(_mm256_or_si256(_mm256_andnot_si256(matches, ranks), ways));
}

AVX2 WaySearch wide_search_stamped(const uint64_t *starts, const uint64_t *last_uses,
                                   uint64_t start)
{
    __m256i wanted = _mm256_set1_epi64x((int64_t)start);
    __m256d four =
        _mm256_min_pd(keys_of(starts, last_uses, wanted, 0), keys_of(starts, last_uses, wanted, 4));
    __m128d two = _mm_min_pd(_mm256_castpd256_pd128(four), _mm256_extractf128_pd(four, 1));
    uint64_t key =
        (uint64_t)_mm_cvtsi128_si64(_mm_castpd_si128(_mm_min_sd(two, _mm_unpackhi_pd(two, two))));

    return (WaySearch){key % 8, key - key % 8 == (uint64_t)1 << 62};
}

// The tags up to the one that matches, or all if none does, move back by one.
AVX2 bool wide_search_ordered(uint32_t *set, uint32_t tag)
{
    const __m256i rotation = _mm256_setr_epi32(7, 0, 1, 2, 3, 4, 5, 6);
    __m256i wanted = _mm256_set1_epi32((int)tag), front = load(set), back = load(set + 8);
    unsigned matches =
        (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(front, wanted))) |
        (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(back, wanted))) << 8;
    __m256i way = _mm256_set1_epi32(__builtin_ctz(matches | 1U << 15));

    __m256i front_rotated = _mm256_permutevar8x32_epi32(front, rotation);
    __m256i front_moved = _mm256_blend_epi32(front_rotated, wanted, 1);
    __m256i back_moved =
        _mm256_blend_epi32(_mm256_permutevar8x32_epi32(back, rotation), front_rotated, 1);
    __m256i front_stays = _mm256_cmpgt_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), way);
    __m256i back_stays = _mm256_cmpgt_epi32(_mm256_setr_epi32(8, 9, 10, 11, 12, 13, 14, 15), way);

    _mm256_storeu_si256((__m256i *)set, _mm256_blendv_epi8(front_moved, front, front_stays));
    _mm256_storeu_si256((__m256i *)(set + 8), _mm256_blendv_epi8(back_moved, back, back_stays));
    return !matches;
}
