#pragma once

#include <optional>
#include <span>

#include "web/model/game/session.hpp"
#include "web/model/jobs/job_slot.hpp"
#include "web/model/lighthouses/document/editor.hpp"
#include "web/model/lighthouses/solver/analyser.hpp"

namespace sightline::web::lighthouses_page {

/// How a player's marks stand against the rules.
struct Progress {
  int ships = 0;
  int lighthouses = 0;
  /// How many lighthouses see exactly their number of ships.
  int met = 0;
  /// How many lighthouses see more ships than their number.
  int exceeded = 0;
  /// How many places there are where a ship touches a ship or a lighthouse.
  int contacts = 0;
  /// How many ships no lighthouse sees. It is 0 unless the rules forbid such ships.
  int unlit = 0;
  bool solved = false;
};

/// Play: marking cells, hints, and the player's entry.
class Play : public ModeOf<Scene>, private game::Board {
 public:
  explicit Play(SeaEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  bool busy() const override { return session_.dealing(); }
  void stop() override { session_.stop_dealing(); }
  void set_seen(bool seen) override { session_.set_seen(seen); }
  void leave() override { session_.set_seen(false); }
  bool allows_undo() const override { return !session_.clock().paused(); }
  game::Session* session() override { return &session_; }

  const Progress& progress() const { return progress_; }
  void press(Square cell, bool crossing) { session_.press(cell, crossing); }

  /// Suggests other rules, if those of the user's own puzzle seem not to be the ones that were
  /// meant.
  std::vector<Advice> advice() const;

  /// Why the player's name cannot go on an entry. Empty if it can.
  std::string_view name_problem() const;
  void copy_entry() const;
  void download_entry() const;

 private:
  std::optional<CellMark> mark_at(Square cell) const override;
  void put(std::span<const Square> cells, CellMark mark, UndoStep step) override;
  std::vector<Square> pieces() const override;
  bool solved() const override { return progress_.solved; }
  bool hints_allowed() const override { return !editor_->document().guest; }
  void keep(const game::Game& game) override;
  void clear() override;
  void find_hint() override;
  void make(const game::Deal& deal) override;
  Link unsolved_link() const override { return editor_->game_link(); }
  Draft copy(std::string name) const override;

  void update_progress();
  Card card() const;
  Sea answer() const;
  std::string entry_text() const;

  SeaEditor* editor_;
  game::Session session_;
  Progress progress_;
  JobSlot hinter_;
  Analyser analyser_;
};

}  // namespace sightline::web::lighthouses_page
