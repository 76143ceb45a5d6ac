#pragma once

#include "web/model/game/session.hpp"
#include "web/model/lizards/solver/document_solver.hpp"

namespace sightline::web::lizards_page {

/// Play: placing the lizards by hand. If deductions alone can solve the nursery, hints give
/// reasons. Otherwise they come from a search.
class Play : public ModeOf<Scene>, private game::Board {
 public:
  explicit Play(NurseryEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  bool busy() const override { return session_.dealing() || solver_.busy(); }
  void stop() override;
  void set_seen(bool seen) override { session_.set_seen(seen); }
  void leave() override { session_.set_seen(false); }
  bool allows_undo() const override { return !session_.clock().paused(); }
  game::Session* session() override { return &session_; }

  DocumentSolver& solver() { return solver_; }
  /// Marks the cell by `Session::press`. But if the solver is showing another board, the press only
  /// brings the player's board back.
  void press(Square cell, bool crossing);

 private:
  std::optional<CellMark> mark_at(Square cell) const override;
  void put(std::span<const Square> cells, CellMark mark, UndoStep step) override;
  std::vector<Square> pieces() const override { return editor_->setup().placed(); }
  bool solved() const override;
  void clear() override;
  void find_hint() override;
  void make(const game::Deal& deal) override;
  void keep(const game::Game& game) override;
  Link unsolved_link() const override { return editor_->game_link(); }
  Draft copy(std::string name) const override;

  /// Whether each stretch of the nursery needs a lizard.
  bool has_stretch_rule() const;
  /// The rules, for a board that is neither solved nor unsafe.
  std::string rules() const;
  /// Whether the nursery has one placement, which deductions alone can find.
  bool is_puzzle() const;
  /// Whether the solver has been asked something. If so, the board and the card show its answer.
  bool asking() const { return solver_.outcome() != nullptr || solver_.shows_other_board(); }

  NurseryEditor* editor_;
  DocumentSolver solver_;
  game::Session session_;
};

}  // namespace sightline::web::lizards_page
