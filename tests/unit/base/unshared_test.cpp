#include "core/base/unshared.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <set>
#include <vector>

namespace sightline {
namespace {

std::uintptr_t block_of(const char* byte) {
  return reinterpret_cast<std::uintptr_t>(byte) / kCacheBlock;
}

TEST(UnsharedVector, HasItsCacheBlocksToItself) {
  constexpr std::size_t kBuffers = 300;
  std::vector<UnsharedVector<char>> unshared;
  std::vector<std::vector<char>> ordinary;
  for (std::size_t size = 1; size <= kBuffers; ++size) {
    unshared.emplace_back(size);
    ordinary.emplace_back(1);
  }
  std::set<std::uintptr_t> taken;
  for (const auto& buffer : ordinary) taken.insert(block_of(buffer.data()));
  for (const auto& buffer : unshared) {
    for (auto block = block_of(buffer.data()); block <= block_of(&buffer.back()); ++block) {
      EXPECT_TRUE(taken.insert(block).second) << "in a buffer of " << buffer.size();
    }
  }
}

}  // namespace
}  // namespace sightline
