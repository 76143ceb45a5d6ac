#pragma once

#include <optional>
#include <span>

#include "web/model/job_slot.hpp"
#include "web/model/lighthouses/editor.hpp"
#include "web/model/play/playing.hpp"

namespace sightline::web::seas {

/// How a player's marks stand against the rules.
struct Progress {
  int ships = 0;
  int lighthouses = 0;
  int met = 0;
  int exceeded = 0;
  int contacts = 0;
  int unlit = 0;
  bool solved = false;
};

/// Play: marking cells, hints, and the player's entry.
class Play : public ModeOf<Scene>, public play::Playing {
 public:
  explicit Play(SeaEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  bool busy() const override { return dealer_.running(); }
  void stop() override { stop_dealing(); }
  void set_seen(bool seen) override { watch_clock(seen); }

  const Progress& progress() const { return progress_; }
  bool solved() const override { return progress_.solved; }
  void start_again() override;
  bool hints_allowed() const override { return !editor_->document().guest; }

  /// Why the name will not do; empty if it will.
  std::string_view name_problem() const;
  void copy_entry() const;
  void download_entry() const;

 private:
  std::optional<play::Mark> mark_at(Square cell) const override;
  void put(std::span<const Square> cells, play::Mark mark, bool new_step) override;
  std::vector<Square> pieces() const override;
  void keep(const play::Game& game) override;
  void find_hint() override;
  void make(const play::Deal& deal) override;
  Link unsolved_link() const override { return editor_->game_link(); }
  void restage() override { editor_->restage(); }

  void take_stock();
  Card card() const;
  Sea answer() const;
  std::string entry_text() const;

  SeaEditor* editor_;
  Progress progress_;
  JobSlot hinter_;
};

}  // namespace sightline::web::seas
