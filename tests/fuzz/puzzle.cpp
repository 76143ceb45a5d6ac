// puzzle.txt
#include "core/lighthouses/format/format.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace sightline::fuzz;
using namespace sightline::lighthouses;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto text = decoded(data, size);
  if (!text) return 0;
  kind_of_text(*text);
  const auto puzzle = checked(read_puzzle(*text), *text);
  if (!puzzle) return 0;

  const std::string written = write_puzzle(*puzzle);
  const auto again = read_puzzle(written);
  require(again.value == puzzle && again.warnings.empty(), "a written puzzle reads back the same");
  require(kind_of_text(written) == TextKind::Puzzle, "a written puzzle is known for one");
  return 0;
}
