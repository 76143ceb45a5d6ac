#pragma once

// The interface that every long computation has. A search, a count or a proof is an object with
// `work::Status advance(Budget&)`, which works until it ends or the budget is spent. The next call
// goes on from there. That gives time limits, cancelling, progress and stepping, and the work
// itself needs no clock. run.hpp has the loop that calls it.

#include <cstdint>
#include <functional>
#include <string_view>

namespace sightline {

/// An allowance of work, in units of a few nanoseconds. Counting work instead of time lets a
/// search pause at the same points on every machine.
class Budget {
 public:
  explicit Budget(std::int64_t units) : allowed_(units) {}

  bool spent() const { return used_ >= allowed_; }
  /// The units still unspent. Negative if the latest step of work overran the allowance.
  std::int64_t left() const { return allowed_ - used_; }
  std::int64_t used() const { return used_; }

  void spend(std::int64_t units) { used_ += units; }
  /// Makes the work that spends from this budget pause after its current step.
  void cancel() { allowed_ = used_; }

 private:
  std::int64_t allowed_;
  std::int64_t used_ = 0;
};

namespace work {

enum class Status : std::uint8_t {
  Running,     ///< The work has paused, and has more to do.
  Solved,      ///< The work has found what was asked for: a placement, a count, a proof.
  Impossible,  ///< The work has proved that what was asked for does not exist.
  Unknown,     ///< The work has ended without an answer, as when it reached a `Limit`.
};

/// The status as JSON spells it.
constexpr std::string_view name_of(Status status) {
  switch (status) {
    case Status::Running: return "running";
    case Status::Solved: return "solved";
    case Status::Impossible: return "impossible";
    case Status::Unknown: return "unknown";
  }
  return {};
}

/// What stopped work before it had an answer.
enum class Limit : std::uint8_t { None, Time, Memory, OutputSize, Interrupt };

/// The limit in a sentence for the user, without its full stop.
constexpr const char* describe(Limit limit) {
  switch (limit) {
    case Limit::None: break;
    case Limit::Time: return "the time limit was reached";
    case Limit::Memory: return "the memory limit was reached";
    case Limit::OutputSize: return "the size limit was reached";
    case Limit::Interrupt: return "the run was interrupted";
  }
  return "";
}

/// One thread's share of work that runs in parallel rounds. It works until the budget is spent, and
/// returns false to end the round for all threads, so that their results can be combined.
using ThreadJob = std::function<bool(Budget&)>;

}  // namespace work

}  // namespace sightline
