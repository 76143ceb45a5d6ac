#include "core/lizards/bounds/rooms.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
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
/// The local search ends after this many tries without a gain, for each segment that it may set
/// apart.
constexpr std::size_t kTriesPerCrossing = 20;
/// It also ends if finding the maximum of one room takes this many units of `Budget`.
constexpr std::int64_t kMostWorkForARoom = 3'000'000;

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

/// The row and column segments that are longer than a typical room's width plus one cell for a
/// door.
std::vector<std::uint32_t> corridors_of(const Subproblem& problem) {
  const int width = usual_width(problem);
  std::vector<std::uint32_t> corridors;
  for (std::uint32_t line = 0; line < problem.line_count; ++line) {
    const auto& lines = problem.vertices[problem.members_of(line).front()].lines;
    if (std::ranges::find(lines, line) - lines.begin() >= kRowsAndColumns) break;
    if (length_of(problem, line) > width + 1) corridors.push_back(line);
  }
  return corridors;
}

/// The rooms of the vertices that are in no corridor, unless they are too many or too uneven.
std::optional<Subproblem::Components> rooms_beside(std::span<const std::uint32_t> corridors,
                                                   const Subproblem& problem) {
  OpenVertices inside(problem.size(), 1);
  for (const std::uint32_t line : corridors) {
    for (const Vertex vertex : problem.members_of(line)) inside[vertex] = 0;
  }
  Subproblem::Components rooms = problem.components(inside, kRowsAndColumns);
  if (rooms.count > kMostRooms) return std::nullopt;
  std::vector<std::uint32_t> sizes(rooms.count + 1);
  for (const std::uint32_t room : rooms.part_of) ++sizes[std::min(room, rooms.count)];
  if (100 * std::ranges::max(sizes) > kLargestRoomPercent * problem.size()) return std::nullopt;
  return rooms;
}

}  // namespace

std::optional<FloorPlanner> FloorPlanner::of(const Subproblem& problem, Budget& budget) {
  budget.spend(4 * std::ssize(problem.members));
  std::vector<std::uint32_t> corridors;
  auto rooms = rooms_beside(corridors, problem);
  if (!rooms) {
    corridors = corridors_of(problem);
    // Setting the corridors apart may raise the bound by a lizard for each, so give up if they are
    // many.
    if (std::ssize(corridors) * kLizardsPerCorridor > problem.bound() / kUnit) return std::nullopt;
    rooms = rooms_beside(corridors, problem);
  }
  if (!rooms) return std::nullopt;
  FloorPlanner planner(std::move(*rooms), std::move(corridors));
  planner.list_crossings(problem);
  return planner;
}

void FloorPlanner::list_crossings(const Subproblem& problem) {
  std::vector<std::vector<Vertex>> members(rooms_.count);
  std::vector<Word> bits(problem.size());
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    if (rooms_.part_of[vertex] == Subproblem::kDropped) continue;
    std::vector<Vertex>& own = members[rooms_.part_of[vertex]];
    if (own.size() == kWordBits) return;
    bits[vertex] = Word{1} << own.size();
    own.push_back(vertex);
  }
  for (const std::vector<Vertex>& own : members) {
    SmallRoom& room = small_rooms_.emplace_back();
    for (const Vertex vertex : own) {
      Word& seen = room.sees.emplace_back();
      for (const Vertex other : own) seen |= problem.sees(vertex, other) ? bits[other] : 0;
      const std::size_t next = room.sees.size();
      if (next == own.size() ||
          problem.leader_of(own[next], kRow) != problem.leader_of(vertex, kRow)) {
        room.row_ends |= bits[vertex];
      }
    }
  }
  for (std::uint32_t line = 0; line < problem.line_count; ++line) {
    std::map<std::uint32_t, Word> by_room;
    for (const Vertex vertex : problem.members_of(line))
      by_room[rooms_.part_of[vertex]] |= bits[vertex];
    by_room.erase(Subproblem::kDropped);
    if (by_room.size() < 2) continue;
    CrossingLine& crossing = crossings_.emplace_back(CrossingLine{line, {}});
    for (const auto& [room, vertices] : by_room) {
      crossing.rooms.push_back(room);
      small_rooms_[room].crossings.emplace_back(crossings_.size() - 1, vertices);
    }
  }
  tries_left_ = kTriesPerCrossing * crossings_.size();
}

/// Whether backtracking fits so many lizards on the `open` vertices before the budget runs out.
bool FloorPlanner::SmallRoom::fits(Word open, int lizards, Budget& budget) const {
  if (lizards == 0) return true;
  if (budget.spent()) return false;
  for (; std::cmp_greater_equal(count_live_runs({&open, 1}, {&row_ends, 1}), lizards);
       open &= open - 1) {
    budget.spend(3);
    if (fits(open & ~sees[std::countr_zero(open)], lizards - 1, budget)) return true;
  }
  return false;
}

/// The most lizards that a room holds, without the segments that are set apart. For a hard room it
/// may be too few, which only misleads the choice of segments: no bound is taken from it.
int FloorPlanner::most_in(std::uint32_t room, Budget& budget) {
  SmallRoom& own = small_rooms_[room];
  Word open = ~Word{0} >> (kWordBits - own.sees.size());
  for (const auto& [crossing, vertices] : own.crossings) {
    if (crossings_[crossing].is_apart) open &= ~vertices;
  }
  Budget allowed(kMostWorkForARoom);
  const auto [most, is_new] = own.known.try_emplace(open, 0);
  while (is_new && own.fits(open, most->second + 1, allowed)) ++most->second;
  budget.spend(20 + allowed.used());
  has_hard_room_ = has_hard_room_ || allowed.spent();
  return most->second;
}

void FloorPlanner::step(Budget& budget) {
  // A room often loses a lizard only if several segments are set apart, so the search begins with
  // all.
  if (!std::exchange(has_begun_, true)) {
    for (CrossingLine& crossing : crossings_) crossing.is_apart = true;
  }
  CrossingLine& crossing = crossings_[random_.below(static_cast<std::uint32_t>(crossings_.size()))];
  const auto lizards_along = [&] {
    int lizards = int{crossing.is_apart};
    for (const std::uint32_t room : crossing.rooms) lizards += most_in(room, budget);
    return lizards;
  };
  const int before = lizards_along();
  crossing.is_apart = !crossing.is_apart;
  const int after = lizards_along();
  if (after > before) crossing.is_apart = !crossing.is_apart;
  tries_left_ = after < before ? kTriesPerCrossing * crossings_.size() : tries_left_ - 1;
}

FloorPlan FloorPlanner::plan(const Subproblem& problem, Budget& budget) const {
  std::vector<std::uint32_t> room_of = rooms_.part_of;
  auto lines_apart = static_cast<std::uint32_t>(corridors_.size());
  for (const CrossingLine& crossing : crossings_) {
    if (!crossing.is_apart) continue;
    ++lines_apart;
    for (const Vertex vertex : problem.members_of(crossing.line))
      room_of[vertex] = Subproblem::kDropped;
  }
  FloorPlan rooms;
  OpenVertices inside(problem.size());
  for (std::uint32_t room = 0; room <= rooms_.count; ++room) {
    budget.spend(std::ssize(problem.members));
    std::ranges::transform(room_of, inside.begin(),
                           [&](std::uint32_t own) { return std::min(own, rooms_.count) == room; });
    Subproblem own = problem.restricted(inside);
    auto upper_bound = static_cast<std::uint32_t>(own.bound() / kUnit);
    if (room == rooms_.count) upper_bound = std::min(upper_bound, lines_apart);
    if (own.size() > 0) rooms.push_back({std::move(own), upper_bound});
  }
  return rooms;
}

std::uint32_t bound_of_rooms(std::span<const Room> rooms) {
  std::uint32_t total = 0;
  for (const Room& room : rooms) total += room.upper_bound;
  return total;
}

}  // namespace sightline::lizards
