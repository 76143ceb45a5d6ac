#include "web/ui/lizards/board/nursery_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/random.hpp"
#include "web/ui/lizards/board/pieces.hpp"
#include "web/ui/lizards/proof/proof_art.hpp"

namespace sightline::web::lizards_page {
namespace {

int sign(int number) {
  return std::clamp(number, -1, 1);
}

Square direction(Square from, Square to) {
  return {sign(to.row - from.row), sign(to.column - from.column)};
}

/// The pen for the lizard on `square`. It is turned by an angle that looks random, but is always
/// the same for one square.
Pen lizard_pen(const BoardCanvas& canvas, Square square) {
  constexpr std::array kTurns{-0.8F, -0.45F, 0.4F, 0.75F};
  const std::uint64_t hash =
      scramble((static_cast<std::uint64_t>(square.row) << 16) + square.column);
  return {*canvas.list, canvas.centre(square), canvas.cell * 0.92F, kTurns[hash % kTurns.size()]};
}

void draw_cross(const Pen& pen, float reach, ImU32 colour) {
  for (const float side : {-reach, reach}) {
    pen.stroke({{-side, -reach}, {side, reach}}, reach * 0.4F, colour);
  }
}

}  // namespace

Tongues Tongues::of(const Nursery& board, std::optional<Square> from) {
  if (!from || !board.contains(*from) || board[*from] == Cell::Tree) return {};
  Tongues tongues{from, {}};
  // The cells come one line of sight after another, each from the lizard outwards.
  for (const Square seen : lizards::squares_seen_from(board, *from)) {
    if (tongues.tips.empty() || direction(*from, tongues.tips.back()) != direction(*from, seen)) {
      tongues.tips.emplace_back();
    }
    tongues.tips.back() = seen;
  }
  return tongues;
}

NurseryArt::NurseryArt(const Scene& scene, std::uint64_t revision, Tongues tongues)
    : scene_(&scene),
      revision_(revision),
      tongues_(std::move(tongues)),
      sorted_faults_(scene.faults) {
  std::ranges::sort(sorted_faults_);
}

std::pair<ImU32, ImU32> NurseryArt::ground(const Palette& colours) const {
  const NurseryColours own(colours);
  return {own.light_ground, own.dark_ground};
}

CellName NurseryArt::describe(Square square) const {
  constexpr std::array kNames{"empty", "lizard", "tree"};
  const Cell held = held_on(square);
  CellName cell{kNames[static_cast<std::size_t>(held)]};
  if (held == Cell::Lizard && scene_->setup.is_given(square)) cell.note("given");
  const auto joins = [square](const lizards::Clash& clash) {
    return clash.first == square || clash.second == square;
  };
  if (held == Cell::Lizard && std::ranges::any_of(scene_->clashes, joins)) cell.note("clash");
  if (held == Cell::Empty && is_safe(square)) cell.note("safe");
  if (std::ranges::binary_search(scene_->player.crosses, square)) cell.note("cross");
  if (is_attacked(square)) cell.note("attacked");
  for (const Stretch& stretch : scene_->player.stretches) {
    if (stretch.contains(square))
      cell.note(stretch.across ? "row stretch empty" : "column stretch empty");
  }
  const game::Sketch& sketch = scene_->player.sketch;
  if (std::ranges::count(sketch.pieces, square) > 0) cell.note("outline of a lizard");
  if (std::ranges::count(sketch.crosses, square) > 0) cell.note("outline of a cross");
  if (std::ranges::binary_search(sorted_faults_, square)) cell.note("fault");
  if (std::ranges::count(tongues_.tips, square) > 0) cell.note("tongue tip");
  if (square == scene_->focus || std::ranges::count(sketch.framed, square) > 0) cell.note("marked");
  note_proof(scene_->proof, square, cell);
  return cell;
}

void NurseryArt::draw_square(const BoardCanvas& canvas, Square square) const {
  const Cell cell = held_on(square);
  if (cell == Cell::Empty) {
    if (is_safe(square)) canvas.pen(square).disc({0, 0}, 0.2F, faded(canvas.colours->accent, 0.6F));
    const ImU32 ground = this->ground(*canvas.colours).second;
    if (std::ranges::binary_search(scene_->player.crosses, square)) {
      draw_cross(canvas.pen(square), 0.3F, mixed(ground, canvas.colours->ink, 0.7F));
    } else if (is_attacked(square)) {
      draw_cross(canvas.pen(square), 0.17F, mixed(ground, canvas.colours->ink, 0.38F));
    }
    return;
  }
  const NurseryColours colours(*canvas.colours);
  if (cell == Cell::Tree) {
    draw_tree(canvas.pen(square), colours);
  } else {
    if (scene_->setup.is_given(square)) canvas.pen(square).ring({0, 0}, 0.86F, 0.1F, colours.trunk);
    draw_lizard(lizard_pen(canvas, square), colours.lizard, colours.lizard_marks);
  }
}

void NurseryArt::paint(Grid<ImU32>& pixels, const Palette& colours) const {
  const NurseryColours own(colours);
  const std::array by_cell{own.light_ground, own.lizard, own.leaves};
  std::ranges::transform(scene_->setup.board.cells(), pixels.cells().begin(),
                         [&](Cell cell) { return by_cell[static_cast<std::size_t>(cell)]; });
  const ImU32 safe = mixed(own.light_ground, colours.accent, 0.35F);
  for (std::size_t index = 0; index < scene_->safe.cells().size(); ++index) {
    if (scene_->safe.cells()[index] != 0) pixels.cells()[index] = safe;
  }
  paint_proof(scene_->proof, pixels, colours);
  for (const Square square : scene_->player.crosses) pixels[square] = colours.muted;
  for (const Square square : scene_->faults) pixels[square] = colours.fault;
}

void NurseryArt::draw_below(const BoardCanvas& canvas) const {
  const Palette& colours = *canvas.colours;
  draw_stretches(canvas);
  draw_reason(canvas);
  for (const Square square : scene_->search.segment)
    canvas.tint(square, faded(colours.accent, 0.16F));
  for (const Square square : scene_->search.retreats) {
    if (!canvas.detailed() || !canvas.shows(square) || square == scene_->ghost) continue;
    draw_cross(canvas.pen(square), 0.22F, mixed(ground(colours).first, colours.fault, 0.55F));
  }
  draw_proof_ground(scene_->proof, canvas, tongues_.from);
  if (!scene_->proof.shown) draw_tongues(canvas);
  for (const lizards::Clash& clash : scene_->clashes)
    canvas.join(clash.first, clash.second, 0.06F, colours.fault);
  for (const Square origin : scene_->search.origins) {
    canvas.join(origin, *scene_->focus, 0.04F, faded(colours.accent, 0.7F));
    canvas.pen(origin).disc({0, 0}, 0.16F, colours.accent);
  }
}

/// Each stretch that needs a lizard is a rounded band: wide and warm along a row, and narrow and
/// cool down a column, so that the two differ by shape as well as colour.
void NurseryArt::draw_stretches(const BoardCanvas& canvas) const {
  const Palette& colours = *canvas.colours;
  const float opacity =
      scene_->player.sketch.band.empty() ? 1 : 0.4F;  // A hint's band comes first.
  for (const auto& [first, last, across] : scene_->player.stretches) {
    const ImVec2 reach = across ? ImVec2(0.86F, 0.56F) : ImVec2(0.3F, 0.86F);
    const ImVec2 min = canvas.pen(first).at({-reach.x, -reach.y});
    const ImVec2 max = canvas.pen(last).at(reach);
    const ImU32 fill = across ? colours.pick(0xF6C85F, 0xB98A2B) : colours.pick(0x5FA8E0, 0x5B9BD5);
    const float rounding = canvas.cell * (across ? 0.28F : 0.15F);
    canvas.list->AddRectFilled(min, max, faded(fill, opacity * (across ? 0.7F : 0.55F)), rounding);
  }
  if (scene_->player.stretches.empty()) return;
  // A stretch fades where it is crossed out, so that its colour is on the cells that it has left.
  const auto [light, dark] = ground(colours);
  for (std::size_t index = 0; index < scene_->setup.board.cells().size(); ++index) {
    const Square square = scene_->setup.board.square_at(index);
    if (is_attacked(square) || std::ranges::binary_search(scene_->player.crosses, square)) {
      canvas.tint(square, faded((square.row + square.column) % 2 == 0 ? light : dark, 0.62F));
    }
  }
}

void NurseryArt::draw_tongues(const BoardCanvas& canvas) const {
  if (!tongues_.from) return;
  const ImU32 tongue = NurseryColours(*canvas.colours).tongue;
  canvas.tint(*tongues_.from, faded(tongue, 0.2F));
  for (const Square tip : tongues_.tips) {
    const Square way = direction(*tongues_.from, tip);
    const float turn = std::atan2(static_cast<float>(way.row), static_cast<float>(way.column));
    const ImU32 ink = mixed(ground(*canvas.colours).first, tongue, 0.75F);
    canvas.join(*tongues_.from, tip, 0.04F, ink);
    const Pen fork = canvas.pen(tip, turn);
    for (const float side : {-1.0F, 1.0F}) fork.stroke({{0, 0}, {0.3F, 0.16F * side}}, 0.07F, ink);
  }
}

bool NurseryArt::is_attacked(Square square) const {
  return scene_->player.unattacked.contains(square) && scene_->player.unattacked[square] == 0 &&
         scene_->setup.board[square] == Cell::Empty &&
         std::ranges::count(scene_->player.sketch.pieces, square) == 0;
}

void NurseryArt::draw_reason(const BoardCanvas& canvas) const {
  const game::Sketch& sketch = scene_->player.sketch;
  const Palette& colours = *canvas.colours;
  const ImU32 ink = sketch.contradiction ? colours.fault : colours.accent;
  if (!sketch.band.empty()) {
    const ImVec2 min = canvas.pen(sketch.band.front()).at({-0.9F, -0.9F});
    const ImVec2 max = canvas.pen(sketch.band.back()).at({0.9F, 0.9F});
    canvas.list->AddRectFilled(min, max, faded(ink, 0.22F), canvas.cell * 0.2F);
  }
  for (const Square seen : sketch.evidence) {
    // A line joins each cell that the hint crosses out to each cell of its evidence, to show that
    // the one sees the other.
    for (const Square cross : sketch.crosses) {
      if (!sketch.band.empty()) canvas.join(cross, seen, 0.03F, faded(ink, 0.6F));
    }
    const bool open =
        scene_->setup.board[seen] == Cell::Empty && !std::ranges::count(sketch.pieces, seen);
    if (std::ranges::count(sketch.framed, seen) > 0) continue;
    canvas.pen(seen).ring({0, 0}, open ? 0.3F : 0.84F, 0.07F, ink);
  }
}

void NurseryArt::draw_pencilled(const BoardCanvas& canvas) const {
  const game::Sketch& sketch = scene_->player.sketch;
  const NurseryColours own(*canvas.colours);
  for (const Square square : sketch.pieces) {
    draw_lizard(lizard_pen(canvas, square), mixed(own.light_ground, own.lizard, 0.55F),
                own.light_ground);
  }
  for (const Square square : sketch.crosses) {
    draw_cross(canvas.pen(square), 0.3F, canvas.colours->accent);
  }
  for (const Square square : sketch.framed) canvas.outline(square, canvas.colours->accent);
  if (sketch.supposed) canvas.badge(*sketch.supposed, "?", canvas.colours->accent);
}

void NurseryArt::draw_above(const BoardCanvas& canvas) const {
  const NurseryColours own(*canvas.colours);
  if (const auto ghost = scene_->ghost;
      ghost && canvas.detailed() && scene_->setup.board[*ghost] == Cell::Empty) {
    const ImU32 skin = mixed(own.light_ground, own.lizard, 0.42F);
    draw_lizard(lizard_pen(canvas, *ghost), skin, own.light_ground);
  }
  draw_proof_labels(scene_->proof, canvas, scene_->setup.board);
  draw_pencilled(canvas);
  if (scene_->focus) canvas.outline(*scene_->focus, canvas.colours->accent);
  // On cells under 4 pixels, the marks of faults would hide the board.
  if (canvas.cell < 4) return;
  for (const Square square : scene_->faults) canvas.mark_fault(square);
}

}  // namespace sightline::web::lizards_page
