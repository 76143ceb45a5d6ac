#pragma once

#include <functional>

#include "web/model/nursery/finding.hpp"
#include "web/model/nursery/scene.hpp"

namespace sightline::web::nursery {

/// Something that the tab is doing with the nursery: solving it, watching a search, judging
/// answers. While it lasts, it speaks for the tab. Any change to the setup ends it.
class Activity {
 public:
  /// What an activity is given. `setup` outlives it.
  struct Context {
    Host* host = nullptr;
    const Setup* setup = nullptr;
    /// To be called whenever `stage` would show something new.
    std::function<void()> restage;
  };

  virtual ~Activity() = default;

  virtual Finding finding() const = 0;
  /// `scene` comes with the user's board.
  virtual void stage(Scene& scene) const = 0;
  /// Whether a worker is on it, and there is something to stop.
  virtual bool busy() const { return false; }
  virtual void stop() {}
};

}  // namespace sightline::web::nursery
