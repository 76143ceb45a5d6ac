#pragma once

#include "web/model/game/session.hpp"
#include "web/model/lizards/solver/document_solver.hpp"

namespace sightline::web::lizards_page {

/// Play: placing the lizards by hand. The hints of a puzzle give reasons, and those of any other
/// nursery come from a search.
class Play : public ModeOf<Scene>, private game::Board {
 public:
  explicit Play(NurseryEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  bool busy() const override { return session_.dealing() || solver_.busy(); }
  void stop() override;
  void set_seen(bool seen) override { session_.set_seen(seen); }
  game::Session* session() override { return &session_; }

  DocumentSolver& solver() { return solver_; }
  /// As `Session::press`, unless the press only puts away a board that the solver shows.
  void press(Square cell, bool crossing);
  /// The sentence that says why each stretch needs a lizard. Empty unless the nursery is a puzzle.
  const std::string& premise() const;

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

  /// Whether the nursery has one placement, which deductions alone can find.
  bool is_puzzle() const;
  /// Whether the solver has a question, whose answer then takes the board and the card.
  bool asking() const { return solver_.outcome() != nullptr || solver_.shows_other_board(); }

  NurseryEditor* editor_;
  DocumentSolver solver_;
  game::Session session_;
  mutable std::optional<std::string> premise_;
};

}  // namespace sightline::web::lizards_page
