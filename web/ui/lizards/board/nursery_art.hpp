#pragma once

#include <optional>
#include <vector>

#include "web/model/lizards/document/scene.hpp"
#include "web/ui/board/board_art.hpp"

namespace sightline::web::lizards_page {

/// The lines of sight from one cell.
struct Tongues {
  std::optional<Square> from;
  std::vector<Square> tips;

  /// The lines of sight from the cell `from`. There are none if it holds a tree, or if no cell is
  /// given.
  static Tongues of(const Nursery& board, std::optional<Square> from);
};

class NurseryArt : public BoardArt {
 public:
  NurseryArt(const Scene& scene, std::uint64_t revision, Tongues tongues = {});

  int rows() const override { return scene_->setup.board.rows(); }
  int columns() const override { return scene_->setup.board.columns(); }
  std::pair<ImU32, ImU32> ground(const Palette& colours) const override;
  CellName describe(Square square) const override;
  void draw_square(const BoardCanvas& canvas, Square square) const override;
  void paint(Grid<ImU32>& pixels, const Palette& colours) const override;
  std::uint64_t revision() const override { return revision_; }
  void draw_below(const BoardCanvas& canvas) const override;
  void draw_above(const BoardCanvas& canvas) const override;

 private:
  Cell held_on(Square square) const {
    return scene_->proof.in_place_of(scene_->setup.board[square], square);
  }
  void draw_stretches(const BoardCanvas& canvas) const;
  void draw_tongues(const BoardCanvas& canvas) const;
  /// Draws the cells that a hint gives as its evidence, under the pieces.
  void draw_reason(const BoardCanvas& canvas) const;
  /// Draws what a hint marks, over the pieces.
  void draw_pencilled(const BoardCanvas& canvas) const;
  bool is_attacked(Square square) const;
  bool is_safe(Square square) const {
    return scene_->safe.contains(square) && scene_->safe[square] != 0;
  }

  const Scene* scene_;
  std::uint64_t revision_;
  Tongues tongues_;
  std::vector<Square> sorted_faults_;
};

}  // namespace sightline::web::lizards_page
