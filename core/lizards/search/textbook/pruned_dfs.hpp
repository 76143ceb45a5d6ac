#pragma once

// Textbook DFS with the improvements that a course names, each a switch. With none, it takes the
// same steps as `TextbookDfs`. It counts the safe cells afresh at each step, so it saves nodes
// rather than time: keeping those counts up to date is what tuned DFS adds.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/lizards/search/interface/search.hpp"
#include "core/lizards/search/textbook/taken_segments.hpp"

namespace sightline::lizards {

class PrunedDfs final : public Search {
 public:
  PrunedDfs(SharedSegments segments, std::uint32_t wanted, Pruning pruning);

  std::unique_ptr<Search> clone() const override { return std::make_unique<PrunedDfs>(*this); }
  Status advance(Budget& budget, Observer* observer) override;
  std::vector<Square> lizards() const override { return lizards_; }
  Statistics statistics() const override;

 private:
  std::uint32_t depth() const { return static_cast<std::uint32_t>(lizards_.size()); }
  Event go_on(Budget& budget);
  void count_safe_cells(Budget& budget);
  std::optional<DeadEnd> dead_end() const;
  Segment next_row() const;
  Event decide(Segment row, int first_column);
  Event turn_back();

  TakenSegments board_;
  std::uint32_t wanted_;
  Pruning pruning_;
  std::vector<Square> lizards_;
  std::vector<Segment> decided_;  ///< The row segments that have a lizard or stay empty, in order.
  std::vector<bool> is_decided_;
  std::vector<std::uint16_t> safe_in_;  ///< By segment, counting cells of undecided rows alone.
  std::optional<Square> lifted_;        ///< In the last step: its segment is tried further.
  bool stuck_ = false;
  Statistics statistics_;
};

}  // namespace sightline::lizards
