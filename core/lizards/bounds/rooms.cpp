#include "core/lizards/bounds/rooms.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace sightline::lizards {
namespace {

/// A part of the nursery with more rooms than this is bounded as a whole, and not room by room.
constexpr std::uint32_t kMostRooms = 256;
/// A part of the nursery is bounded as a whole, and not room by room, if one room has more than
/// this percentage of its vertices.
constexpr std::uint32_t kLargestRoomPercent = 80;
/// Corridors, the long segments that join rooms, are made a room of their own only if the part's
/// upper bound is at least this many lizards for each corridor.
constexpr int kLizardsPerCorridor = 2;

/// Rows and columns are the first two directions, so this many directions leave out the diagonals.
constexpr int kRowsAndColumns = 2;

int length_of(const Subproblem& problem, std::uint32_t line) {
  if (!problem.is_line(line)) return 1;
  const Square first = problem.vertices[problem.members_of(line).front()].cell;
  const Square last = problem.vertices[problem.members_of(line).back()].cell;
  return 1 + std::max(last.row - first.row, std::abs(last.column - first.column));
}

/// The width of a typical room: the median, over the vertices, of the longer of their row and
/// column segments.
int usual_width(const Subproblem& problem) {
  std::vector<int> widths;
  for (const Subproblem::VertexData& vertex : problem.vertices) {
    widths.push_back(
        std::max(length_of(problem, vertex.lines[0]), length_of(problem, vertex.lines[1])));
  }
  const auto median = widths.begin() + (std::ssize(widths) / 2);
  std::ranges::nth_element(widths, median);
  return *median;
}

/// The corridors: the segments that are longer than a typical room's width plus one cell for a
/// door. Only the first `directions` directions are looked at.
std::vector<std::uint32_t> corridors_of(const Subproblem& problem, int directions) {
  const int width = usual_width(problem);
  std::vector<std::uint32_t> corridors;
  for (std::uint32_t line = 0; line < problem.line_count; ++line) {
    const auto& lines = problem.vertices[problem.members_of(line).front()].lines;
    if (std::ranges::find(lines, line) - lines.begin() >= directions) break;
    if (length_of(problem, line) > width + 1) corridors.push_back(line);
  }
  return corridors;
}

FloorPlan rooms_beside(std::span<const std::uint32_t> corridors, const Subproblem& problem,
                       Budget& budget) {
  OpenVertices inside(problem.size(), 1);
  for (const std::uint32_t line : corridors) {
    for (const Vertex vertex : problem.members_of(line)) inside[vertex] = 0;
  }
  auto [room_of, count] = problem.components(inside, kRowsAndColumns);
  if (!corridors.empty()) std::ranges::replace(room_of, Subproblem::kDropped, count++);
  FloorPlan rooms;
  for (std::uint32_t room = 0; room < count && count <= kMostRooms; ++room) {
    budget.spend(std::ssize(problem.members));
    for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
      inside[vertex] = std::uint8_t{room_of[vertex] == room};
    }
    Subproblem own = problem.restricted(inside);
    if (100 * own.size() > kLargestRoomPercent * problem.size()) return {};
    const auto upper_bound = static_cast<std::uint32_t>(own.bound() / kUnit);
    rooms.push_back({std::move(own), upper_bound});
  }
  return rooms;
}

}  // namespace

std::vector<FloorPlan> floor_plans(const Subproblem& problem, Budget& budget) {
  std::vector<FloorPlan> plans;
  for (const int directions : {0, kRowsAndColumns, kDirections}) {
    const std::vector<std::uint32_t> corridors = corridors_of(problem, directions);
    // Setting the corridors apart may raise the bound by a lizard for each, so give up if they are
    // many.
    if (std::ssize(corridors) * kLizardsPerCorridor > problem.bound() / kUnit) break;
    FloorPlan plan = rooms_beside(corridors, problem, budget);
    if (plan.empty()) continue;
    plans.push_back(std::move(plan));
    if (directions == 0) break;
  }
  return plans;
}

std::uint32_t bound_of_rooms(std::span<const Room> rooms) {
  std::uint32_t total = 0;
  for (const Room& room : rooms) total += room.upper_bound;
  return total;
}

}  // namespace sightline::lizards
