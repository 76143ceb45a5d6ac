#include "web/model/lighthouses/document/sample.hpp"

#include <initializer_list>
#include <string_view>

#include "core/lighthouses/format/format.hpp"

namespace sightline::web::lighthouses_page {
namespace {

constexpr std::string_view kSolution = R"(
  0  4  0 11  0  0  2  0  0  0
  0  0  0  0  0  0  0  0 11  0
  0  0  0 11  0  0  0  0  0  0
  0 11  0  0  0  0  0  2  0 11
  0  0  0  4  0  0  0  0  0  0
  0 11  0  0  0  0 11  0 11  0
  0  0  0 11  0  0  0  0  0  0
  0 11  0  0  0  1  0  1  0  2
  0  0  0  0  0  0  0  0  0  0
  0  5  0 11  0  2  0  0 11  0
)";

struct Slip {
  int row;
  int column;
  std::string_view cell;
};

/// The text of an entry: `name`, and then `kSolution` with the cells in `slips` overwritten.
std::string entry(std::string_view name, std::initializer_list<Slip> slips = {}) {
  constexpr int kCellWidth = 3;
  constexpr int kLineLength = (lighthouses::kUsualSide * kCellWidth) + 1;
  std::string grid(kSolution);
  for (const auto& [row, column, cell] : slips) {
    grid.replace(((row - 1) * kLineLength) + (column * kCellWidth) - 1, cell.size(), cell);
  }
  return std::string(name) + grid;
}

}  // namespace

Document sample_contest() {
  const std::string text =
      entry("Albatross") + entry("Arctic Tern", {{2, 9, " 0"}}) +
      entry("Puffin", {{6, 7, " 0"}, {6, 8, "11"}, {3, 4, " 0"}, {4, 4, "11"}}) + entry("Sirály") +
      entry("Γλάρος", {{6, 7, " 0"}, {3, 6, "11"}}) +
      entry("Cormorant", {{1, 7, " 3"}, {8, 6, " 0"}}) + entry("Чайка") +
      entry("Gannet", {{4, 2, " x"}});
  const Entries entries = shared(*read_entries(text, Sea()).value);
  return {.puzzle = {without_ships(entries->front().sea)},
          .entries = entries,
          .sample = true,
          .preferences = {.frozen = true}};
}

}  // namespace sightline::web::lighthouses_page
