#pragma once

#include <optional>

#include "web/model/lighthouses/document/scene.hpp"
#include "web/ui/board/board_art.hpp"

namespace sightline::web::lighthouses_page {

class SeaArt : public BoardArt {
 public:
  /// If `pointed` is a lighthouse, its beams are drawn.
  SeaArt(const Scene& scene, std::uint64_t revision, std::optional<Square> pointed = std::nullopt)
      : scene_(&scene), revision_(revision), pointed_(pointed) {}

  int rows() const override { return scene_->board.rows(); }
  int columns() const override { return scene_->board.columns(); }
  std::uint64_t revision() const override { return revision_; }

  std::pair<ImU32, ImU32> ground(const Palette& colours) const override;
  CellName describe(Square square) const override;
  void draw_square(const BoardCanvas& canvas, Square square) const override;
  void paint(Grid<ImU32>& pixels, const Palette& colours) const override;
  void draw_below(const BoardCanvas& canvas) const override;
  void draw_above(const BoardCanvas& canvas) const override;

 private:
  const Scene* scene_;
  std::uint64_t revision_;
  std::optional<Square> pointed_;
};

}  // namespace sightline::web::lighthouses_page
