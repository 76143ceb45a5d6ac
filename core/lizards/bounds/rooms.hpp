#pragma once

// Walls cut a nursery into rooms that see little of each other. The relaxation then rounds once
// where it could round in each room: two triangles of 15 2/3 make 31, yet hold 30. Ignoring what
// crosses the walls can only raise the maximum, so the rooms' own bounds add up to a true one.
//
// A segment that runs from room to room may instead be set apart. It then counts for one lizard,
// and the rooms do without its cells. This is a Lagrangian decomposition whose multipliers are 0 or
// 1, and local search chooses them.

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/base/bit_set.hpp"
#include "core/base/random.hpp"
#include "core/base/work.hpp"
#include "core/lizards/bounds/subproblem.hpp"

namespace sightline::lizards {

struct Room {
  Subproblem problem;
  std::uint32_t upper_bound = 0;
};

/// One way to divide a subproblem into rooms. Each vertex is in exactly one room. The vertices of
/// the segments that are set apart make a room of their own.
using FloorPlan = std::vector<Room>;

std::uint32_t bound_of_rooms(std::span<const Room> rooms);

class FloorPlanner {
 public:
  /// A room is a group of vertices that row and column segments join. If one would have nearly all
  /// the vertices, the corridors are set apart for good: those segments that are longer than a room
  /// is wide. Returns nothing if that does not help either.
  static std::optional<FloorPlanner> of(const Subproblem& problem, Budget& budget);

  /// The best plan so far for the same `problem`. At first only the corridors are set apart.
  FloorPlan plan(const Subproblem& problem, Budget& budget) const;

  /// Tries setting one segment apart, or giving it back to its rooms.
  void step(Budget& budget);
  /// True once it has long gained nothing or has met a room that is too hard, and at once if a room
  /// is too large for one word.
  bool finished() const { return tries_left_ == 0 || has_hard_room_; }

 private:
  /// A room with a bit for each of its vertices, in reading order.
  struct SmallRoom {
    std::vector<Word> sees{};
    Word row_ends = 0;  ///< The last vertex of each row segment.
    /// For each crossing that passes through it: its index in `crossings_`, and its vertices here.
    std::vector<std::pair<std::uint32_t, Word>> crossings{};
    std::unordered_map<Word, int> known{};  ///< The most lizards on some of its vertices.

    bool fits(Word open, int lizards, Budget& budget) const;
  };
  /// A segment with vertices in several rooms.
  struct CrossingLine {
    std::uint32_t line;
    std::vector<std::uint32_t> rooms;
    bool is_apart = false;
  };

  FloorPlanner(Subproblem::Components rooms, std::vector<std::uint32_t> corridors)
      : rooms_(std::move(rooms)), corridors_(std::move(corridors)) {}

  void list_crossings(const Subproblem& problem);
  int most_in(std::uint32_t room, Budget& budget);

  Subproblem::Components rooms_;
  std::vector<std::uint32_t> corridors_;
  std::vector<SmallRoom> small_rooms_;
  std::vector<CrossingLine> crossings_;
  Random random_{1};
  bool has_begun_ = false;
  bool has_hard_room_ = false;
  std::size_t tries_left_ = 0;
};

}  // namespace sightline::lizards
