#pragma once

// The slow but well-informed kind of beam. A state is a subproblem with its dual weights, and the
// best children are those whose linear relaxation leaves the highest bound. counting_beam.hpp
// describes the member functions, which are the same.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/lizards/search/bfs/search_tree.hpp"
#include "core/lizards/search/lookahead.hpp"

namespace sightline::lizards {

class LpBeam {
 public:
  LpBeam(Subproblem root, std::uint64_t width, std::uint32_t salt);

  static std::uint64_t bytes_for(const Segments& segments, std::uint64_t width);
  std::uint64_t bytes() const { return bytes_; }

  std::uint64_t expand(std::uint64_t index, std::uint32_t needed, Budget& budget);
  bool has_children() const { return !children_.empty(); }
  std::optional<TreeNode> build_next(std::uint32_t needed, Budget& budget);
  std::uint64_t end_level();

 private:
  struct Child {
    Prospect prospect;
    std::uint64_t parent;
  };

  static bool better(const Child& a, const Child& b);

  std::uint64_t width_;
  std::uint32_t salt_;
  std::vector<Subproblem> current_;
  std::vector<Subproblem> next_;
  std::vector<Child> children_;  ///< The best children so far, in a heap with the worst on top.
  std::uint64_t dropped_ = 0;
  std::uint64_t bytes_;
  Lookahead lookahead_;
};

}  // namespace sightline::lizards
