#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/lizards/rules/nursery.hpp"
#include "core/lizards/search/interface/search.hpp"

namespace sightline::lizards {

inline constexpr const char* kOutOfMemory = "the memory limit was reached";

/// A proof that can be drawn. The cells of a group all see each other, so a group holds at most
/// one lizard; and the weights of the groups over any cell that is still safe add up to `unit` or
/// more. So at most (sum of weights) / `unit` lizards join the given ones.
struct Cover {
  struct Group {
    std::vector<Square> squares;  ///< In reading order.
    std::uint32_t weight = 1;
  };

  std::vector<Group> groups;
  std::uint32_t unit = 1;
};

/// How a search for p lizards ended.
struct Outcome {
  Status status = Status::Running;
  std::string reason;  ///< One sentence, without the full stop.
  Nursery board;       ///< When solved: the placement, passed by the judge.
  Cover cover;         ///< When a cover proves it impossible, and is small enough to draw.
  Statistics statistics;
  double seconds = 0;  ///< Set by `solve`.
};

/// How many lizards fit, as far as is known. The maximum is proved when the two numbers meet.
struct Maximum {
  Nursery board;  ///< Passed by the judge.
  std::uint32_t lizards = 0;
  std::uint32_t upper_bound = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;  ///< Set by `maximise`.
  /// Set by `maximise` if the given lizards see each other: no board exists, and this says why.
  std::string conflict{};
};

/// How many placements of p lizards there are.
struct Count {
  bool finished = false;
  std::string placements;  ///< In decimal, of any length; empty unless finished.
  std::string reason;      ///< Why it did not finish.
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// Different placements of p lizards.
struct Listing {
  /// Each passed by the judge, in reading order, and with the given lizards.
  std::vector<std::vector<Square>> placements;
  bool complete = false;  ///< It is proved that there is no other.
  bool has_more = false;  ///< One more was found than were asked for.
  std::string reason;     ///< Why there is none at all, or what limit cut the list short.
  std::uint64_t nodes = 0;
  double seconds = 0;  ///< Set by `list`.
};

}  // namespace sightline::lizards
