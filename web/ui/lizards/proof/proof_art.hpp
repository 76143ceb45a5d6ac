#pragma once

// Draws a proof on the board. A proof covers the open cells with groups, each of which holds only
// so many lizards. Groups of weight 1 never overlap, so each cell has one colour and one number.
// With fractional weights, each cell fills up as they add up to 1.

#include <optional>

#include "web/model/lizards/proof/proof_picture.hpp"
#include "web/ui/board/board_art.hpp"

namespace sightline::web::lizards_page {

/// Draws the part of the proof that lies under the pieces. The groups of cells that contain the
/// cell `pointed` stand out.
void draw_proof_ground(const ProofPicture& proof, const BoardCanvas& canvas,
                       std::optional<Square> pointed);
/// Draws on each cell the number of its group in the proof, or its weight so far, over the pieces.
void draw_proof_labels(const ProofPicture& proof, const BoardCanvas& canvas,
                       const lizards::Nursery& board);
/// Paints the proof on a board that is too large for shapes, with one pixel for each cell.
void paint_proof(const ProofPicture& proof, Grid<ImU32>& pixels, const Palette& colours);
/// Adds what the proof says of a square to its name for a screen reader.
void note_proof(const ProofPicture& proof, Square square, CellName& cell);

}  // namespace sightline::web::lizards_page
