// The peer of `lizards count`: the usual n-queens counter, with three bit masks and one mirror.

#include <cinttypes>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace {

std::uint64_t count(std::uint32_t all, std::uint32_t columns, std::uint32_t falling,
                    std::uint32_t rising) {
  if (columns == all) return 1;
  std::uint64_t total = 0;
  for (std::uint32_t safe = all & ~(columns | falling | rising); safe != 0; safe &= safe - 1) {
    const std::uint32_t cell = safe & (0 - safe);
    total += count(all, columns | cell, (falling | cell) << 1, (rising | cell) >> 1);
  }
  return total;
}

}  // namespace

int main(int argc, char** argv) {
  const long side = argc == 2 ? std::strtol(argv[1], nullptr, 10) : 0;
  if (side < 1 || side > 31) {
    std::fputs("usage: queens N, with N from 1 to 31\n", stderr);
    return 2;
  }
  std::uint64_t total = 0;
  for (int column = 0; 2 * column < side; ++column) {
    const std::uint32_t cell = 1U << column;
    const int images = (2 * column) + 1 == side ? 1 : 2;
    total += images * count((1U << side) - 1, cell, cell << 1, cell >> 1);
  }
  std::printf("%" PRIu64 "\n", total);
}
