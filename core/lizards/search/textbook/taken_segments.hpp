#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/lizards/board/segments.hpp"

namespace sightline::lizards {

/// The board of the textbook searches, which records only which segments hold a lizard.
class TakenSegments {
 public:
  explicit TakenSegments(SharedSegments segments)
      : segments_(std::move(segments)), taken_(segments_->size()) {
    for (const Segment segment : segments_->taken()) taken_[segment] = true;
  }

  const Segments& segments() const { return *segments_; }
  Segment row_count() const { return segments_->first(kRow + 1); }
  Segment row_of(Square cell) const { return segments_->through(cell)[kRow]; }
  std::uint64_t bytes() const { return taken_.size() / 8; }

  bool is_safe(Square cell) const {
    return std::ranges::none_of(segments_->through(cell),
                                [&](Segment segment) { return taken_[segment]; });
  }
  void place(Square cell) { mark(cell, true); }
  void lift(Square cell) { mark(cell, false); }

 private:
  void mark(Square cell, bool taken) {
    for (const Segment segment : segments_->through(cell)) taken_[segment] = taken;
  }

  SharedSegments segments_;
  std::vector<bool> taken_;
};

}  // namespace sightline::lizards
