#pragma once

// Depth-first search as a course teaches it. Row segment by row segment, it tries a lizard on each
// safe cell and then none, and turns back only when fewer segments than lizards remain.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/lizards/search/interface/search.hpp"
#include "core/lizards/search/textbook/taken_segments.hpp"

namespace sightline::lizards {

class TextbookDfs final : public Search {
 public:
  TextbookDfs(SharedSegments segments, std::uint32_t wanted);

  std::unique_ptr<Search> clone() const override { return std::make_unique<TextbookDfs>(*this); }
  Status advance(Budget& budget, Observer* observer) override;
  std::vector<Square> lizards() const override { return lizards_; }
  Statistics statistics() const override;

 private:
  std::uint32_t depth() const { return static_cast<std::uint32_t>(lizards_.size()); }
  Event go_on(Budget& budget);
  Event turn_back();

  TakenSegments board_;
  std::uint32_t wanted_;
  std::vector<Square> lizards_;  ///< The stack.
  Segment row_ = 0;
  int first_column_ = 0;  ///< Cells of `row_` before this have been tried.
  bool stuck_ = false;
  Statistics statistics_;
};

}  // namespace sightline::lizards
