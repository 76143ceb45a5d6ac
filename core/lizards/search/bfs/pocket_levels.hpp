#pragma once

// BFS's kind of level for a nursery so small that its open cells fit in two words. A child is then
// one AND, and a thousand states a level take well under a millisecond. It ranks and merges like
// `CountingLevels`, and has the same members.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/bit_set.hpp"
#include "core/base/budget.hpp"
#include "core/lizards/search/bfs/family_tree.hpp"
#include "core/lizards/search/board/segments.hpp"

namespace sightline::lizards {

class PocketLevels {
 public:
  static constexpr std::uint32_t kMostCells = 128;
  static constexpr std::uint64_t kWidth = 1'000;

  explicit PocketLevels(const Segments& segments);

  std::uint64_t bytes() const;

  std::uint64_t expand(std::uint64_t index, std::uint32_t needed, Budget& budget);
  bool has_children() const { return built_ < children_.size(); }
  std::optional<Birth> build_next(std::uint32_t needed, Budget& budget);
  std::uint64_t end_level();

 private:
  using Cells = std::array<Word, kMostCells / kWordBits>;
  struct Spot {
    Square square;
    Cells row{};     ///< Its row segment.
    Cells closes{};  ///< Itself and all that it sees.
  };
  struct Child {
    std::uint16_t parent;
    std::uint8_t spot;
    std::uint8_t closed;  ///< Cells that it leaves closed, of `kMostCells`.
  };

  std::uint32_t room(const Cells& open) const;
  std::uint32_t choose_focus(const Cells& open) const;
  void sort_children();

  std::vector<Spot> spots_;
  Cells row_ends_{};
  std::vector<Cells> current_;
  std::vector<Cells> next_;
  std::vector<Child> children_;
  std::vector<Child> spare_;
  std::size_t built_ = 0;
  std::vector<std::uint16_t> seen_;  ///< A hash table of `next_`: index + 1, or 0.
};

}  // namespace sightline::lizards
