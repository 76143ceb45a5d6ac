#pragma once

// Breadth-first search as a course teaches it. A state's children have one more lizard, in any
// later row segment that leaves enough segments for the rest. Nothing is dropped, so memory runs
// out early.

#include <cstdint>
#include <vector>

#include "core/lizards/search/bfs/search_tree.hpp"
#include "core/lizards/search/search.hpp"
#include "core/lizards/search/textbook/taken_segments.hpp"

namespace sightline::lizards {

class TextbookBfs final : public Search {
 public:
  TextbookBfs(SharedSegments segments, std::uint32_t wanted, std::uint64_t memory_limit_bytes);

  std::unique_ptr<Search> clone() const override { return std::make_unique<TextbookBfs>(*this); }
  Status advance(Budget& budget, Observer* observer) override;
  std::vector<Square> lizards() const override { return state_; }
  Statistics statistics() const override;

 private:
  Status status() const;
  bool is_full() const;
  Event expand(Budget& budget, Observer* observer);
  Event end_level();

  TakenSegments board_;
  std::uint32_t wanted_;
  std::uint64_t memory_limit_bytes_;
  SearchTree tree_;
  std::uint64_t expanded_ = 0;  ///< How many states of the deepest level have been expanded.
  std::vector<Square> state_;
  std::uint64_t nodes_ = 0;
};

}  // namespace sightline::lizards
