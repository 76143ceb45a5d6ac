#include "web/ui/lizards/proof/proof_art.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/lizards/proof/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::Standing;

/// A cell of fewer pixels than this gets no number.
constexpr float kLeastCellForLabels = 16;

/// The colour of a proof's group of cells. Groups with neighbouring numbers get colours that differ
/// most.
ImU32 hue_of(std::size_t group, const Palette& colours) {
  constexpr std::array<std::uint32_t, 10> kHues{0x8A5CE0, 0xF07A2E, 0x1FA3C4, 0xE0489A, 0xD9B310,
                                                0x3F6FE0, 0xD94444, 0x23A877, 0x9A6B48, 0x7C8796};
  return mixed(rgb(kHues[group % kHues.size()]), rgb(0xFFFFFF), colours.dark ? 0.12F : 0);
}

bool is_whole(const ProofPicture& proof) {
  return proof.shown->cover.unit == 1;
}

float fullness(const ProofPicture& proof, Square cell) {
  return std::min(
      1.0F, static_cast<float>(proof.counted[cell]) / static_cast<float>(proof.shown->cover.unit));
}

ImU32 colour_on(const ProofPicture& proof, Square cell, const Palette& colours) {
  return hue_of(is_whole(proof) ? proof.counted[cell] - 1 : 2, colours);
}

std::string label_on(const ProofPicture& proof, Square cell) {
  const std::uint32_t unit = proof.shown->cover.unit;
  return unit > 1 && proof.counted[cell] > unit ? "1+"
                                                : lizards::as_amount(proof.counted[cell], unit);
}

bool is_closed(Standing standing) {
  return standing > Standing::Tree;
}

void for_each_in_view(const BoardCanvas& canvas, auto visit) {
  for (int row = canvas.first.row; row <= canvas.last.row; ++row) {
    for (int column = canvas.first.column; column <= canvas.last.column; ++column) {
      visit(Square{row, column});
    }
  }
}

void draw_cell(const ProofPicture& proof, const BoardCanvas& canvas, Square cell) {
  const Palette& colours = *canvas.colours;
  const Pen pen = canvas.pen(cell);
  const Standing standing = proof.shown->cells[cell];
  if (is_closed(standing)) canvas.tint(cell, faded(colours.pick(0x4A4F4A, 0x000000), 0.3F));
  if (standing == Standing::Empty) {
    pen.stroke({{-0.3F, -0.3F}, {0.3F, 0.3F}}, 0.12F, colours.ink);
    pen.stroke({{0.3F, -0.3F}, {-0.3F, 0.3F}}, 0.12F, colours.ink);
  } else if (standing == Standing::SetAside) {
    pen.stroke({{-0.22F, 0}, {0.22F, 0}}, 0.1F, colours.muted);
  } else if (proof.counted[cell] > 0) {
    const float top = 0.9F - (1.8F * fullness(proof, cell));
    pen.box({-0.9F, top}, {0.9F, 0.9F}, faded(colour_on(proof, cell, colours), 0.45F), 0.2F);
  } else if (standing == Standing::Open) {
    pen.ring({0, 0}, 0.16F, 0.06F, colours.muted);
  }
}

/// Draws lines between cells that all see each other.
void join_clique(const BoardCanvas& canvas, const std::vector<Square>& cells, ImU32 ink) {
  if (lizards::line_through(cells)) return canvas.join(cells.front(), cells.back(), 0.05F, ink);
  for (std::size_t one = 0; one < cells.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      canvas.join(cells[one], cells[other], 0.05F, ink);
    }
  }
}

/// Frames the cells of the proof's group number `index`, and joins those of each of its cliques.
void pick_out(const ProofPicture& proof, const BoardCanvas& canvas, std::size_t index) {
  const lizards::ProofGroup& group = proof.shown->cover.groups[index];
  const std::vector<Square>& cells = group.squares;
  const ImU32 hue = hue_of(is_whole(proof) ? index : 0, *canvas.colours);
  const ImU32 ink = mixed(hue, canvas.colours->ink, 0.25F);
  if (group.members.empty()) join_clique(canvas, cells, ink);
  for (const std::vector<Square>& member : group.members) {
    std::vector<Square> shared = cells;
    std::erase_if(shared, [&](Square cell) { return std::ranges::count(member, cell) == 0; });
    join_clique(canvas, shared, ink);
  }
  for (const Square cell : cells) {
    if (!canvas.detailed() || !canvas.shows(cell)) continue;
    canvas.outline(cell, ink);
    canvas.pen(cell).disc({0, 0}, is_whole(proof) ? 0.46F : 0.6F,
                          mixed(canvas.colours->panel, hue, 0.25F));
  }
}

}  // namespace

void draw_proof_ground(const ProofPicture& proof, const BoardCanvas& canvas,
                       std::optional<Square> pointed) {
  for (const Square cell : proof.forks) canvas.outline(cell, canvas.colours->accent);
  if (!proof.shown) return;
  if (canvas.detailed()) {
    for_each_in_view(canvas, [&](Square cell) { draw_cell(proof, canvas, cell); });
  }
  for (const Square cell : proof.shown->lizards) canvas.outline(cell, canvas.colours->accent);
  for (std::size_t index = 0; index < proof.groups; ++index) {
    const auto& cells = proof.shown->cover.groups[index].squares;
    if (proof.stepping ? index + 1 == proof.groups
                       : pointed && std::ranges::binary_search(cells, *pointed)) {
      pick_out(proof, canvas, index);
    }
  }
}

void draw_proof_labels(const ProofPicture& proof, const BoardCanvas& canvas,
                       const lizards::Nursery& board) {
  if (proof.empty() || !canvas.detailed() || canvas.cell < kLeastCellForLabels) return;
  const auto write = [&](Square cell, const std::string& label) {
    const bool taken = proof.in_place_of(board[cell], cell) != lizards::Cell::Empty;
    const float height = label.size() > 2 ? 0.62F : 0.85F;
    canvas.pen(cell).text(taken ? ImVec2(-0.58F, -0.58F) : ImVec2(0, 0), taken ? 0.55F : height,
                          label, canvas.colours->ink);
  };
  for (const Square cell : proof.forks) write(cell, "?");
  if (!proof.shown) return;
  for_each_in_view(canvas, [&](Square cell) {
    if (proof.counted[cell] > 0) write(cell, label_on(proof, cell));
  });
}

void paint_proof(const ProofPicture& proof, Grid<ImU32>& pixels, const Palette& colours) {
  if (!proof.shown) return;
  for (std::size_t index = 0; index < pixels.cells().size(); ++index) {
    const Square cell = pixels.square_at(index);
    ImU32& pixel = pixels[cell];
    if (is_closed(proof.shown->cells[cell])) pixel = mixed(pixel, colours.muted, 0.5F);
    if (proof.counted[cell] == 0) continue;
    pixel = mixed(pixel, colour_on(proof, cell, colours), 0.6F * fullness(proof, cell));
  }
}

void note_proof(const ProofPicture& proof, Square square, CellName& cell) {
  if (std::ranges::binary_search(proof.forks, square)) cell.note("the cases turn on it");
  if (!proof.shown) return;
  if (std::ranges::count(proof.shown->lizards, square) > 0) cell.note("supposed");
  if (proof.counted[square] > 0) {
    return cell.note((is_whole(proof) ? "group " : "covered by ") + label_on(proof, square));
  }
  switch (proof.shown->cells[square]) {
    case Standing::Open: return cell.note("not yet covered");
    case Standing::Seen: return cell.note("seen by a lizard");
    case Standing::Empty: return cell.note("supposed empty");
    case Standing::SetAside: return cell.note("set aside");
    case Standing::Elsewhere: return cell.note("in another part");
    default: return;
  }
}

}  // namespace sightline::web::lizards_page
