#pragma once

// Depth-first search as a course teaches it. Row segment by row segment, it tries a lizard on each
// safe cell and then none, and turns back when fewer segments than lizards remain.
//
// The improvements that a course names are each a switch of `Pruning`. They count the safe cells
// afresh at each step, so they save nodes rather than time: keeping those counts up to date is what
// tuned DFS adds.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/lizards/search/search.hpp"
#include "core/lizards/search/textbook/taken_segments.hpp"

namespace sightline::lizards {

class TextbookDfs final : public Search {
 public:
  TextbookDfs(SharedSegments segments, std::uint32_t wanted, Pruning pruning);

  std::unique_ptr<Search> clone() const override { return std::make_unique<TextbookDfs>(*this); }
  Status advance(Budget& budget, Observer* observer) override;
  std::vector<Square> lizards() const override { return lizards_; }
  Statistics statistics() const override;

 private:
  std::uint32_t depth() const { return static_cast<std::uint32_t>(lizards_.size()); }
  bool prunes() const { return pruning_ != Pruning{}; }
  /// The row segment that is decided after `index` others.
  Segment row_at(Segment index) const { return order_.empty() ? index : order_[index]; }

  Event go_on(Budget& budget);
  void count_safe_cells(Budget& budget);
  std::optional<DeadEnd> dead_end() const;
  void put_fewest_choices_next();
  Event decide_next_row(Budget& budget);
  Event turn_back();

  TakenSegments board_;
  std::uint32_t wanted_;
  Pruning pruning_;
  std::vector<Square> lizards_;  ///< The stack: the oldest lizard first.
  Segment decided_ = 0;          ///< How many row segments have a lizard, or are to stay empty.
  /// The column from which to go on in the next row segment. Its cells before this column have been
  /// tried.
  int first_column_ = 0;
  bool stuck_ = false;
  /// With pruning: all the row segments, the decided ones first.
  std::vector<Segment> order_;
  /// With pruning: for each segment, its safe cells that lie in undecided row segments.
  std::vector<std::uint16_t> safe_in_;
  Statistics statistics_;
};

}  // namespace sightline::lizards
