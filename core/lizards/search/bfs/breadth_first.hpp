#pragma once

// Breadth-first search as a beam search with iterative widening. Level k holds placements of k
// lizards, and is finished before the next is begun. A level that outgrows the beam width keeps its
// best states and drops the rest. A pass that dropped states and then runs dry has proved nothing,
// so the next of its kind is wider, as in Zhang's complete anytime beam search. Only a pass that
// dropped nothing says "impossible".
//
// Three kinds of beam take turns. `CountingBeam` is quick if it ranks states by their open cells.
// By `Beliefs` it gets far even when narrow, and `LpBeam`, on a small nursery, also prunes.

#include <array>
#include <cstdint>
#include <optional>
#include <variant>

#include "core/base/random.hpp"
#include "core/lizards/search/bfs/counting_beam.hpp"
#include "core/lizards/search/bfs/lp_beam.hpp"
#include "core/lizards/search/search.hpp"
#include "core/lizards/search/turns.hpp"

namespace sightline::lizards {

class BreadthFirst final : public Search {
 public:
  /// `width` is the beam width of the first pass.
  BreadthFirst(SharedSegments segments, std::uint32_t wanted, const SearchOptions& options,
               std::uint64_t width);

  /// The width to start with: 1,000 up to n = 20, then 1,000 (20 / n)^4, and at least 4.
  static std::uint64_t first_width(int side);

  std::unique_ptr<Search> clone() const override { return std::make_unique<BreadthFirst>(*this); }
  Status advance(Budget& budget, Observer* observer) override;
  std::vector<Square> lizards() const override;
  Statistics statistics() const override;

 private:
  /// The kinds of beam, in the order of `methods_`.
  enum Kind : std::uint8_t { Plain, Believing, Bounding, Kinds };
  /// A state of the search tree, by its level and its index in that level.
  struct Place {
    std::uint32_t level = 0;
    std::uint64_t index = 0;
  };

  static CountingBeam::Ranking ranking_of(Kind kind) {
    return kind == Plain ? CountingBeam::Ranking::MostOpenCells : CountingBeam::Ranking::Likeliest;
  }

  template <typename Beam>
  std::optional<Event> step(Beam& beam, Budget& budget, Observer* observer);
  Event end_level(std::uint64_t dropped, bool has_answer);
  std::optional<Event> widen(Budget& budget);
  std::uint64_t next_width_of(Kind kind) const;
  bool fits_in_memory(Kind kind) const;
  bool start_pass(Budget& budget);

  SharedSegments segments_;
  std::uint32_t wanted_;
  std::uint64_t memory_limit_bytes_;
  Random random_;
  std::uint64_t first_width_;
  std::array<Method, Kinds> methods_;
  Kind kind_ = Plain;
  std::variant<std::monostate, CountingBeam, LpBeam> beam_;
  std::uint64_t width_ = 0;
  SearchTree tree_;
  std::uint64_t expanded_ = 0;   ///< How many states of the deepest level have been expanded.
  std::uint64_t built_ = 0;      ///< How many states of the next level have been built and kept.
  std::uint64_t ruled_out_ = 0;  ///< How many children were built for the next level, and not kept.
  Place shown_;                  ///< The state whose lizards `lizards()` returns.
  Statistics statistics_;
  Status status_ = Status::Running;
};

}  // namespace sightline::lizards
