#pragma once

#include <optional>
#include <span>

#include "core/lighthouses/hint.hpp"
#include "web/model/job_slot.hpp"
#include "web/model/lighthouses/editor.hpp"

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

/// Play: marking cells, hints, and the player's entry.
class Play : public ModeOf<Scene> {
 public:
  explicit Play(SeaEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  const Progress& progress() const { return progress_; }

  /// Ship, then water mark, then empty.
  void cycle(Square square);
  void toggle_water(Square square);
  /// Carries on from the last cell pressed, marking the empty cells as water.
  void drag(std::span<const Square> squares);
  void clear();

  bool hints_allowed() const { return !editor_->document().guest; }
  void ask_for_hint();
  bool thinking() const { return hinter_.running(); }
  const std::optional<lighthouses::Hint>& hint() const { return hint_; }
  void apply_hint();

  /// Why the name will not do; empty if it will.
  std::string_view name_problem() const;
  void copy_entry() const;
  void download_entry() const;

 private:
  void take_stock();
  Card card() const;
  Sea answer() const;
  std::string entry_text() const;
  void press(Square square, Mark mark);

  SeaEditor* editor_;
  Progress progress_;
  std::optional<Square> stroke_start_;  ///< Only if it was empty.
  JobSlot hinter_;
  std::optional<lighthouses::Hint> hint_;
};

}  // namespace sightline::web::seas
