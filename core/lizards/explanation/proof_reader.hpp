#pragma once

// Reads back a line of a proof as `ProofSteps` writes it. A proof from anywhere else is for
// `lizards-check`, which is more lenient and says what is wrong.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/lizards/search/board/segments.hpp"

namespace sightline::lizards {

/// A clique, or a blossom: the cells that lie on two of several cliques.
struct ProofGroup {
  std::vector<Square> squares;  ///< In reading order. A blossom has a cell once for each two.
  std::uint32_t weight = 1;
  std::uint32_t cliques = 1;

  /// The most lizards on it.
  std::uint32_t holds() const { return cliques == 1 ? 1 : cliques / 2; }
  /// What it adds to a cover's total.
  std::uint64_t cost() const { return std::uint64_t{weight} * holds(); }
};

struct ProofCover {
  std::vector<ProofGroup> groups;
  std::uint32_t unit = 1;
};

struct ProofStep {
  std::string_view name;
  std::uint32_t number = 0;
  std::vector<Square> cells{};  ///< None has a tree.
  std::vector<ProofGroup> groups{};
};

bool see_each_other(const Segments& segments, Square one, Square other);

/// Removes the first line of `text`, and returns it.
std::string_view take_line(std::string_view& text);

std::optional<ProofStep> read_step(std::string_view line, const Nursery& nursery,
                                   const Segments& segments);

}  // namespace sightline::lizards
