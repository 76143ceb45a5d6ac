#pragma once

#include <cstddef>

namespace sightline {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;

/// The largest input that a reader accepts. Anything larger is refused before memory is allocated
/// for it. The defaults are those of the command-line programs.
struct Limits {
  int nursery_side = 10'000;      ///< The rows of a lizard nursery, which is square.
  int sea_side = 200;             ///< The rows, or the columns, of a lighthouse puzzle.
  std::size_t entries = 100'000;  ///< The entries in one lighthouse contest.
  std::size_t file_bytes = 256 * kMegabyte;
};

inline constexpr Limits kProgramLimits;
/// The limits of the web page, which are lower because a browser gives it less memory.
inline constexpr Limits kPageLimits{.nursery_side = 2'000, .file_bytes = 64 * kMegabyte};

}  // namespace sightline
