#pragma once

#include <cstdint>

namespace sightline {

/// An allowance of work, in units of a few nanoseconds. Counting work instead of time lets a
/// search pause at the same points on every machine.
class Budget {
 public:
  explicit Budget(std::int64_t units) : left_(units) {}

  bool spent() const { return left_ <= 0; }
  /// Negative when the last step overdrew.
  std::int64_t left() const { return left_; }
  void spend(std::int64_t units) { left_ -= units; }
  /// Makes whoever is spending pause after the current step.
  void cancel() { left_ = 0; }

 private:
  std::int64_t left_;
};

}  // namespace sightline
