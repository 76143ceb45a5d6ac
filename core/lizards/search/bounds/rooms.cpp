#include "core/lizards/search/bounds/rooms.hpp"

#include "core/lizards/search/bounds/tuning.hpp"

namespace sightline::lizards {

using namespace tuning::prover;

std::vector<Subproblem> rooms_of(const Subproblem& problem, Budget& budget) {
  constexpr int kRowsAndColumns = 2;
  const auto [room_of, count] =
      problem.components(OpenVertices(problem.size(), 1), kRowsAndColumns);
  std::vector<Subproblem> rooms;
  OpenVertices inside(problem.size());
  for (std::uint32_t room = 0; room < count && count <= kMostRooms; ++room) {
    budget.spend(2 * std::ssize(problem.members));
    for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
      inside[vertex] = std::uint8_t{room_of[vertex] == room};
    }
    rooms.push_back(problem.restricted(inside));
    if (100 * rooms.back().size() > kLargestRoomPercent * problem.size()) return {};
  }
  return rooms;
}

std::uint32_t bound_of_rooms(std::span<const Subproblem> rooms) {
  std::uint32_t total = 0;
  for (const Subproblem& room : rooms) total += static_cast<std::uint32_t>(room.bound() / kUnit);
  return total;
}

}  // namespace sightline::lizards
