#pragma once

#include <cstdint>

namespace sightline {

/// An allowance of work, in units of a few nanoseconds. Counting work instead of time lets a
/// search pause at the same points on every machine.
class Budget {
 public:
  explicit Budget(std::int64_t units) : allowed_(units) {}

  bool spent() const { return used_ >= allowed_; }
  /// Negative when the last step overdrew.
  std::int64_t left() const { return allowed_ - used_; }
  std::int64_t used() const { return used_; }
  void spend(std::int64_t units) { used_ += units; }
  /// Makes whoever is spending pause after the current step.
  void cancel() { allowed_ = used_; }

 private:
  std::int64_t allowed_;
  std::int64_t used_ = 0;
};

}  // namespace sightline
