#include "core/lizards/bounds/lanes.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "core/lizards/bounds/lane_steps.hpp"

#if defined(__SSE2__) && !defined(__wasm__)
#include <emmintrin.h>
#define SIGHTLINE_SSE2
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#endif

#if defined(SIGHTLINE_AVX2) && !defined(SIGHTLINE_NO_AVX2)
#define SIGHTLINE_TRY_AVX2
#if __has_include(<sys/platform/x86.h>) && !defined(__clang__)
#include <sys/platform/x86.h>
#endif
#endif

namespace sightline::lizards {
namespace {

/// The operations on sixteen lanes, in plain C++. The vector versions must match them to the bit.
struct Portable {
  using Vector = Lanes;
  template <typename Operation>
  static Vector each(const Vector& a, const Vector& b, Operation operation) {
    Vector result;
    for (int lane = 0; lane < kLanes; ++lane) {
      const int value = operation(int{a.lane[lane]}, int{b.lane[lane]});
      result.lane[lane] = static_cast<std::int16_t>(std::clamp<int>(value, INT16_MIN, INT16_MAX));
    }
    return result;
  }
  static Vector all(std::int16_t value) {
    Vector result;
    std::ranges::fill(result.lane, value);
    return result;
  }
  static Vector load(const Lanes* from) { return *from; }
  static void store(Lanes* to, const Vector& value) { *to = value; }
  static Vector add(const Vector& a, const Vector& b) { return each(a, b, std::plus{}); }
  static Vector subtract(const Vector& a, const Vector& b) { return each(a, b, std::minus{}); }
  static Vector min(const Vector& a, const Vector& b) { return each(a, b, std::ranges::min); }
  static Vector max(const Vector& a, const Vector& b) { return each(a, b, std::ranges::max); }
  static Vector scale(const Vector& a, const Vector& b) {
    return each(a, b, [](int x, int y) { return ((x * y) + (1 << 14)) >> 15; });
  }
};

#if defined(SIGHTLINE_SSE2)
struct Half {
  using Vector = __m128i;
  static Vector all(std::int16_t value) { return _mm_set1_epi16(value); }
  static Vector add(Vector a, Vector b) { return _mm_adds_epi16(a, b); }
  static Vector subtract(Vector a, Vector b) { return _mm_subs_epi16(a, b); }
  static Vector min(Vector a, Vector b) { return _mm_min_epi16(a, b); }
  static Vector max(Vector a, Vector b) { return _mm_max_epi16(a, b); }
  /// a * b / 2^15, rounded. SSE2 has no one instruction for that: it came with SSSE3.
  static Vector scale(Vector a, Vector b) {
    const Vector rounding = _mm_avg_epu16(_mm_srli_epi16(_mm_mullo_epi16(a, b), 14), all(0));
    return _mm_add_epi16(_mm_slli_epi16(_mm_mulhi_epi16(a, b), 1), rounding);
  }
};
#elif defined(__wasm_simd128__)
struct Half {
  using Vector = v128_t;
  static Vector all(std::int16_t value) { return wasm_i16x8_splat(value); }
  static Vector add(Vector a, Vector b) { return wasm_i16x8_add_sat(a, b); }
  static Vector subtract(Vector a, Vector b) { return wasm_i16x8_sub_sat(a, b); }
  static Vector min(Vector a, Vector b) { return wasm_i16x8_min(a, b); }
  static Vector max(Vector a, Vector b) { return wasm_i16x8_max(a, b); }
  static Vector scale(Vector a, Vector b) { return wasm_i16x8_q15mulr_sat(a, b); }
};
#elif defined(__ARM_NEON)
struct Half {
  using Vector = int16x8_t;
  static Vector all(std::int16_t value) { return vdupq_n_s16(value); }
  static Vector add(Vector a, Vector b) { return vqaddq_s16(a, b); }
  static Vector subtract(Vector a, Vector b) { return vqsubq_s16(a, b); }
  static Vector min(Vector a, Vector b) { return vminq_s16(a, b); }
  static Vector max(Vector a, Vector b) { return vmaxq_s16(a, b); }
  static Vector scale(Vector a, Vector b) { return vqrdmulhq_s16(a, b); }
};
#endif

#if defined(SIGHTLINE_SSE2) || defined(__wasm_simd128__) || defined(__ARM_NEON)
/// Sixteen lanes as two 128-bit vectors.
struct Baseline {
  struct Vector {
    Half::Vector low;
    Half::Vector high;
  };
  template <auto Operation>
  static Vector both(Vector a, Vector b) {
    return {Operation(a.low, b.low), Operation(a.high, b.high)};
  }
  static Vector all(std::int16_t value) { return {Half::all(value), Half::all(value)}; }
  static Vector load(const Lanes* from) { return std::bit_cast<Vector>(*from); }
  static void store(Lanes* to, Vector value) { *to = std::bit_cast<Lanes>(value); }
  static Vector add(Vector a, Vector b) { return both<Half::add>(a, b); }
  static Vector subtract(Vector a, Vector b) { return both<Half::subtract>(a, b); }
  static Vector min(Vector a, Vector b) { return both<Half::min>(a, b); }
  static Vector max(Vector a, Vector b) { return both<Half::max>(a, b); }
  static Vector scale(Vector a, Vector b) { return both<Half::scale>(a, b); }
};
#else
using Baseline = Portable;
#endif

#ifdef SIGHTLINE_TRY_AVX2
bool has_avx2() {
#ifdef CPU_FEATURE_ACTIVE
  // The C library has already asked the processor for its features. `__builtin_cpu_supports` would
  // ask again at every start, which is slow in a virtual machine.
  return CPU_FEATURE_ACTIVE(AVX2);
#else
  return __builtin_cpu_supports("avx2") != 0;
#endif
}
#endif

}  // namespace

void take_steps(const LaneTables& tables, int steps) {
#ifdef SIGHTLINE_TRY_AVX2
  if (has_avx2()) {
    take_steps_avx2(tables, steps);
    return;
  }
#endif
  take_steps_baseline(tables, steps);
}

void take_steps_baseline(const LaneTables& tables, int steps) {
  take_steps_with<Baseline>(tables, steps);
}

void take_steps_portable(const LaneTables& tables, int steps) {
  take_steps_with<Portable>(tables, steps);
}

}  // namespace sightline::lizards
