#pragma once

#include <optional>
#include <span>

#include "core/lighthouses/hint.hpp"
#include "web/model/job_slot.hpp"
#include "web/model/lighthouses/scene.hpp"

namespace sightline::web::seas {

/// How a player's marks stand against the rules.
struct Progress {
  int ships = 0;
  int lighthouses = 0;
  int met = 0;
  int exceeded = 0;
  int contacts = 0;
  bool solved = false;
};

/// Play: marking squares, hints, and the player's entry.
class Playing : public Activity {
 public:
  explicit Playing(Desk& desk) : desk_(&desk), hinter_(desk.host()) {}

  void refresh(bool shown) override;
  Scene scene() const override;
  std::string summary() const override;
  Card card() const;
  const Progress& progress() const { return progress_; }

  /// Ship, then water mark, then empty.
  void cycle(Square square);
  void toggle_water(Square square);
  /// Carries on from the last square pressed, marking the empty squares as water.
  void drag(std::span<const Square> squares);
  void clear();

  bool hints_allowed() const { return !desk_->work().from_contest; }
  void ask_for_hint();
  bool thinking() const { return hinter_.running(); }
  const std::optional<lighthouses::Hint>& hint() const { return hint_; }
  void apply_hint();

  /// Why the name will not do; empty if it will.
  std::string_view name_problem() const;
  void copy_entry() const;
  void download_entry() const;

 private:
  Sea answer() const;
  std::string entry_text() const;
  void press(Square square, Mark mark);

  Desk* desk_;
  Progress progress_;
  std::optional<Square> stroke_start_;  ///< Only if it was empty.
  JobSlot hinter_;
  std::optional<lighthouses::Hint> hint_;
};

}  // namespace sightline::web::seas
