#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "web/model/host.hpp"

namespace sightline::web::play {

/// Counts the time that a player has had the board before them, until that is stored.
class Clock {
 public:
  explicit Clock(Host& host) : host_(&host) {}

  bool running() const { return state_ == State::Started && seen_; }
  bool paused() const { return state_ == State::Paused; }

  void start() { change(State::Started, seen_); }
  void pause() { change(State::Paused, seen_); }
  void stop() { change(State::Stopped, seen_); }
  void set_seen(bool seen) { change(state_, seen); }

  /// In milliseconds, since the last `take`.
  std::uint64_t counted() const {
    // The system's time may be set back.
    return counted_ + (running() ? std::max(host_->now(), since_) - since_ : 0);
  }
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
  std::uint64_t since_ = 0;
  std::uint64_t counted_ = 0;
};

}  // namespace sightline::web::play
