#pragma once

// Nobody knows beforehand which way of searching suits a nursery, so several take turns, and each
// gets a fixed share of the work.

#include <algorithm>
#include <cstdint>
#include <span>

namespace sightline::lizards {

/// One way of searching, and what it has had so far.
struct Method {
  /// Its share of the work, against those of the other methods. With 0 it gets no turn.
  std::int64_t share = 0;
  /// The units of `Budget` that it has used. To start late, a method begins with some.
  std::int64_t work = 0;
  std::uint64_t turns = 0;
};

/// The index of the method that is furthest behind in its share; of equals, the first.
inline std::size_t next_in_turn(std::span<const Method> methods) {
  const auto lead = [](const Method& method) {
    return method.share == 0 ? INT64_MAX : method.work / method.share;
  };
  return std::ranges::min_element(methods, {}, lead) - methods.begin();
}

}  // namespace sightline::lizards
