#pragma once

// Memory for one thread to write often. If a small buffer shares a cache line with another
// thread's, the line goes to and fro between their cores, and two threads are hardly faster than
// one.

#include <cstddef>
#include <new>
#include <vector>

namespace sightline {

/// The bytes in two cache lines of 64, since processors fetch cache lines in pairs.
inline constexpr std::size_t kCacheBlock = 128;

/// An allocator that aligns and pads to `kCacheBlock`, so no two buffers share a cache line.
template <typename T>
struct UnsharedAllocator {
  using value_type = T;

  UnsharedAllocator() = default;
  template <typename Other>
  explicit UnsharedAllocator(const UnsharedAllocator<Other>& /*other*/) {}

  T* allocate(std::size_t count) {
    const std::size_t blocks = ((count * sizeof(T)) + kCacheBlock - 1) / kCacheBlock;
    return static_cast<T*>(::operator new(blocks * kCacheBlock, std::align_val_t{kCacheBlock}));
  }
  void deallocate(T* items, std::size_t /*count*/) {
    ::operator delete(items, std::align_val_t{kCacheBlock});
  }
  bool operator==(const UnsharedAllocator&) const = default;
};

template <typename T>
using UnsharedVector = std::vector<T, UnsharedAllocator<T>>;

}  // namespace sightline
