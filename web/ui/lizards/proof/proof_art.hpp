#pragma once

// A proof on the board. Whole groups never overlap, so each cell has one colour and one number;
// with fractions, each cell fills up to 1.

#include <optional>

#include "web/model/lizards/proof/proof_picture.hpp"
#include "web/ui/board/board_art.hpp"

namespace sightline::web::lizards_page {

/// Draws the part of the proof that lies under the pieces. The groups through the `pointed` cell
/// stand out.
void draw_proof_ground(const ProofPicture& proof, const BoardCanvas& canvas,
                       std::optional<Square> pointed);
/// Draws the numbers on the cells, over the pieces.
void draw_proof_labels(const ProofPicture& proof, const BoardCanvas& canvas,
                       const lizards::Nursery& board);
/// Colours the pixels of a board that is too large for shapes.
void paint_proof(const ProofPicture& proof, Grid<ImU32>& pixels, const Palette& colours);
/// Adds what the proof says of a square to its name for a screen reader.
void note_proof(const ProofPicture& proof, Square square, CellName& cell);

}  // namespace sightline::web::lizards_page
