#include "core/lizards/enumerate/symmetry.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace sightline::lizards {
namespace {

/// The number of rotations and reflections of a square. In the number of each, bit 0 reverses the
/// rows, bit 1 reverses the columns, and bit 2 swaps rows with columns.
constexpr int kSymmetries = 8;

Square turned(Square cell, int turn) {
  if ((turn & 1) != 0) cell.row = -cell.row;
  if ((turn & 2) != 0) cell.column = -cell.column;
  if ((turn & 4) != 0) std::swap(cell.row, cell.column);
  return cell;
}

std::uint64_t count_sightings(const Subproblem& part) {
  std::uint64_t sightings = 0;
  for (Vertex vertex = 0; vertex < part.size(); ++vertex) sightings += part.degree(vertex);
  return sightings;
}

/// Where each vertex of `from` lands in `to` after `turn`, if they all land on vertices and keep
/// their neighbours. The two parts must have equal numbers of vertices, and of edges.
std::optional<Symmetry> map_onto(const Subproblem& from, const Subproblem& to, int turn) {
  const auto image = [&](const Subproblem::VertexData& data) { return turned(data.cell, turn); };
  const Square first_image = image(std::ranges::min(from.vertices, {}, image));
  const Square first = to.vertices.front().cell;
  Symmetry map;
  for (const Subproblem::VertexData& data : from.vertices) {
    const Square cell{image(data).row - first_image.row + first.row,
                      image(data).column - first_image.column + first.column};
    const auto found =
        std::ranges::lower_bound(to.vertices, cell, {}, &Subproblem::VertexData::cell);
    if (found == to.vertices.end() || found->cell != cell) return std::nullopt;
    map.push_back(static_cast<Vertex>(found - to.vertices.begin()));
  }
  // Cells in one straight line see each other if they all see the first.
  for (std::uint32_t line = 0; line < from.line_count; ++line) {
    const auto members = from.members_of(line);
    const auto sees_first = [&](Vertex other) { return to.sees(map[members.front()], map[other]); };
    if (!std::ranges::all_of(members, sees_first)) return std::nullopt;
  }
  return map;
}

}  // namespace

std::vector<Symmetry> symmetries_of(const Subproblem& part) {
  std::vector<Symmetry> symmetries;
  for (int turn = 0; turn < kSymmetries; ++turn) {
    if (auto map = map_onto(part, part, turn)) symmetries.push_back(std::move(*map));
  }
  return symmetries;
}

bool are_congruent(const Subproblem& first, const Subproblem& second) {
  if (first.size() != second.size() || count_sightings(first) != count_sightings(second)) {
    return false;
  }
  for (int turn = 0; turn < kSymmetries; ++turn) {
    if (map_onto(first, second, turn)) return true;
  }
  return false;
}

}  // namespace sightline::lizards
