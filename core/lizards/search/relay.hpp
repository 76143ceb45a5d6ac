#pragma once

#include "core/base/work.hpp"
#include "core/lizards/search/events.hpp"

namespace sightline::lizards {

/// Passes events on to the caller's observer. The search spends from a budget of its own, so if the
/// observer cancels the caller's budget, this cancels the search's too.
class Relay final : public Observer {
 public:
  Relay(Observer* observer, const Budget& callers, Budget& own)
      : observer_(observer), callers_(callers), own_(own) {}

  Observer* if_wanted() { return observer_ == nullptr ? nullptr : this; }
  void on(const Event& event) override {
    observer_->on(event);
    if (callers_.spent()) own_.cancel();
  }
  void on_queued(const Queued& state) override { observer_->on_queued(state); }

 private:
  Observer* observer_;
  const Budget& callers_;
  Budget& own_;
};

}  // namespace sightline::lizards
