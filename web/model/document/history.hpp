#pragma once

#include <cstddef>
#include <deque>
#include <utility>

namespace sightline::web {

/// Undo and redo, by keeping whole states. The oldest states are dropped when they take too much
/// memory.
template <typename State>
class History {
 public:
  /// The states that undo can go back to may take this many bytes in all, though one is always
  /// kept.
  static constexpr std::size_t kMostBytes = std::size_t{96} << 20;
  /// Undo goes back at most this many steps.
  static constexpr std::size_t kMostSteps = 1000;

  /// Call with the state as it was before a change, and about how much memory it takes.
  void record(State state, std::size_t bytes = 0) {
    future_.clear();
    past_.push_back({std::move(state), bytes});
    std::size_t held = 0;
    for (const Step& step : past_) held += step.bytes;
    while (past_.size() > kMostSteps || (held > kMostBytes && past_.size() > 1)) {
      held -= past_.front().bytes;
      past_.pop_front();
    }
  }

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }

  /// `undo` and `redo` replace `state` with the previous or the next state, and return false if
  /// there is none.
  bool undo(State& state) { return travel(state, past_, future_); }
  bool redo(State& state) { return travel(state, future_, past_); }

 private:
  struct Step {
    State state;
    std::size_t bytes = 0;
  };

  static bool travel(State& state, std::deque<Step>& from, std::deque<Step>& to) {
    if (from.empty()) return false;
    std::swap(state, from.back().state);
    to.push_back(std::move(from.back()));
    from.pop_back();
    return true;
  }

  std::deque<Step> past_;
  std::deque<Step> future_;
};

}  // namespace sightline::web
