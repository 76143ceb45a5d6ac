// The one file that is compiled for AVX2. It is entered only after asking the processor.

#ifdef __AVX2__

#include <immintrin.h>

#include "core/lizards/bounds/lane_steps.hpp"

namespace sightline::lizards {
namespace {

struct Avx2 {
  using Vector = __m256i;
  static Vector all(std::int16_t value) { return _mm256_set1_epi16(value); }
  static Vector load(const Lanes* from) { return *reinterpret_cast<const Vector*>(from); }
  static void store(Lanes* to, Vector value) { *reinterpret_cast<Vector*>(to) = value; }
  static Vector add(Vector a, Vector b) { return _mm256_adds_epi16(a, b); }
  static Vector subtract(Vector a, Vector b) { return _mm256_subs_epi16(a, b); }
  static Vector min(Vector a, Vector b) { return _mm256_min_epi16(a, b); }
  static Vector max(Vector a, Vector b) { return _mm256_max_epi16(a, b); }
  static Vector scale(Vector a, Vector b) { return _mm256_mulhrs_epi16(a, b); }
};

}  // namespace

void take_steps_avx2(const LaneTables& tables, int steps) {
  take_steps_with<Avx2>(tables, steps);
}

}  // namespace sightline::lizards

#endif
