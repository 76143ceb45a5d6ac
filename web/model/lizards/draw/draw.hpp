#pragma once

#include <optional>
#include <span>

#include "web/model/lizards/solver/document_solver.hpp"

namespace sightline::web::lizards_page {

/// Draw: planting trees, and solving the nursery.
class Draw : public ModeOf<Scene> {
 public:
  explicit Draw(NurseryEditor& editor) : editor_(&editor), solver_(editor, true) {}

  Scene scene() const override { return solver_.scene(); }
  void describe(const Scene& scene, View& view) const override { view.card = solver_.card(scene); }
  void document_changed() override { solver_.forget(); }
  bool busy() const override { return solver_.busy(); }
  void stop() override { solver_.stop(); }
  /// A search that went on would put its answer on a board that another mode is using.
  void leave() override { solver_.stop(); }
  bool stays_alive() const override { return true; }

  DocumentSolver& solver() { return solver_; }

  /// Plants or clears a tree on the cell, or with `lizard`, places or removes a lizard.
  void press(Square cell, bool lizard);
  /// Goes on planting or clearing as the last press did, in the same step of undo.
  void drag(std::span<const Square> cells);

 private:
  void toggle_tree(Square cell);
  void toggle_lizard(Square cell);

  NurseryEditor* editor_;
  DocumentSolver solver_;
  std::optional<Cell> brush_;  ///< What a drag puts on the cells that it crosses.
};

}  // namespace sightline::web::lizards_page
