#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/lizards/hint.hpp"
#include "web/model/job_slot.hpp"
#include "web/model/nursery/browsing.hpp"
#include "web/model/nursery/editor.hpp"
#include "web/model/nursery/maximising.hpp"

namespace sightline::web::nursery {

/// What Draw and Play share: the user's own board, and at most one question about it.
class Solving : public ModeOf<Scene> {
 public:
  /// All but the first keep the player's lizards.
  enum class Aim : std::uint8_t { Solve, Finish, Check, Hint };

  explicit Solving(NurseryEditor& editor) : editor_(&editor), job_(editor.host()) {}

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  bool busy() const override {
    return job_.running() || (maximising_ && maximising_->busy()) ||
           (browsing_ && browsing_->busy());
  }
  void stop() override;

  /// A press on the board. With `other`, it makes the mode's second kind of mark.
  virtual void press(Square cell, bool other) = 0;
  /// Goes on planting or clearing, in the same step of undo.
  void drag(std::span<const Square> cells);

  /// A placement from Solve or Finish goes on the board, as a step of undo if `undoable`.
  void ask(Aim aim, bool undoable = true);
  /// Null unless that was the last question.
  const lizards::Outcome* outcome() const { return aim_ ? &hint_.outcome : nullptr; }

  void maximise();
  const Maximising* maximising() const { return maximising_ ? &*maximising_ : nullptr; }
  void browse();
  Browsing* browsing() { return browsing_ ? &*browsing_ : nullptr; }
  /// Makes the placement that either shows the user's own, and its count the number asked for.
  void keep_shown();

 protected:
  void toggle_tree(Square cell);
  void toggle_lizard(Square cell);
  /// Whether another board than the user's is on show.
  bool covered() const { return maximising_ || browsing_; }
  /// True if one was, which a press should only put away.
  bool uncover();

 private:
  void hear(lizards::Hint hint, bool undoable);
  Card card(const Scene& scene) const;

  NurseryEditor* editor_;
  std::optional<Cell> brush_;
  std::optional<Aim> aim_;
  std::size_t placed_before_ = 0;
  lizards::Hint hint_;
  JobSlot job_;
  std::optional<Maximising> maximising_;
  std::optional<Browsing> browsing_;
};

}  // namespace sightline::web::nursery
