#pragma once

// Reads back a line of a proof as `ProofText` writes it. A proof from anywhere else is for
// `lizards-check`, which is more lenient and says what is wrong.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/lizards/board/segments.hpp"

namespace sightline::lizards {

/// A clique, or a blossom: the cells that lie on two of several cliques.
struct ProofGroup {
  /// The group's cells, in reading order. A blossom lists a cell once for each two of its cliques
  /// that hold the cell.
  std::vector<Square> squares;
  std::uint32_t weight = 1;
  /// How many cliques the group is made of: more than one for a blossom.
  std::uint32_t cliques = 1;
  /// For a blossom, all the cells of each clique that the proof names. Empty for a clique.
  std::vector<std::vector<Square>> members{};

  /// The most lizards that can stand on the group's cells.
  std::uint32_t holds() const { return cliques == 1 ? 1 : cliques / 2; }
  /// What the group adds to a cover's upper bound, in parts of the cover's unit.
  std::uint64_t cost() const { return std::uint64_t{weight} * holds(); }
};

/// An upper bound on how many lizards fit on some cells. Each cell lies in groups whose weights add
/// up to at least `unit`, so the bound is the sum of the groups' costs, divided by `unit`.
struct ProofCover {
  std::vector<ProofGroup> groups;
  std::uint32_t unit = 1;  ///< The weight that counts as one.
};

/// One line of a proof: a word, and then any number, cells and weighted groups.
struct ProofStep {
  std::string_view name;
  std::uint32_t number = 0;
  std::vector<Square> cells{};  ///< The cells that the step names, none of which has a tree.
  std::vector<ProofGroup> groups{};
};

bool see_each_other(const Segments& segments, Square one, Square other);

/// Takes the first line off `text`, and reads it. Nothing if it is not a step.
std::optional<ProofStep> read_step(std::string_view& text, const Nursery& nursery,
                                   const Segments& segments);

}  // namespace sightline::lizards
