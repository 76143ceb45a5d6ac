#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/text/phrases.hpp"
#include "web/model/host.hpp"

namespace sightline::web::game {

/// Counts the time for which a player can see the board of a running game. The count is moved into
/// the stored game from time to time.
class Clock {
 public:
  explicit Clock(Host& host) : host_(&host) {}

  bool running() const { return state_ == State::Started && seen_; }
  bool paused() const { return state_ == State::Paused; }

  void start() { change(State::Started, seen_); }
  void pause() { change(State::Paused, seen_); }
  void stop() { change(State::Stopped, seen_); }
  void set_seen(bool seen) { change(state_, seen); }

  /// The milliseconds counted since the last `take`.
  std::uint64_t counted() const {
    // The `max` is there because the system's clock may be set back.
    return counted_ + (running() ? std::max(host_->now(), since_) - since_ : 0);
  }
  /// Returns `counted`, and starts counting from 0.
  std::uint64_t take() {
    change(state_, seen_);
    return std::exchange(counted_, 0);
  }

 private:
  enum class State : std::uint8_t { Stopped, Started, Paused };

  void change(State state, bool seen) {
    counted_ = counted();
    state_ = state;
    seen_ = seen;
    if (running()) since_ = host_->now();
  }

  Host* host_;
  State state_ = State::Stopped;
  bool seen_ = true;
  /// When the clock last started to run, in milliseconds since 1970.
  std::uint64_t since_ = 0;
  std::uint64_t counted_ = 0;
};

}  // namespace sightline::web::game
