// lizards-check: an input file, a form feed, and a proof.
#include "core/lizards/rules/format.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/unit/lizards/proof/checker.hpp"
#include "tests/unit/lizards/support.hpp"

using namespace sightline::fuzz;
using namespace sightline::lizards;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes = bytes_of(data, size);
  const std::string input = bytes.substr(0, bytes.find('\f'));
  check::Nursery theirs;
  try {
    check::Number line = 1;
    theirs = check::read_nursery(input, line);
  } catch (const std::runtime_error&) {
    return 0;
  }
  const auto bound = check::check_text(input, bytes.substr(std::min(size, input.size() + 1))).bound;

  const auto text = decoded(data, input.size());
  const auto task = text ? read_task(*text).value : std::nullopt;
  if (!task) return 0;
  const Nursery& ours = task->nursery;
  require(theirs.side == ours.rows(), "both programs read the same side");
  for (int row = 0; row < ours.rows(); ++row) {
    for (int column = 0; column < ours.rows(); ++column) {
      require(theirs.cells[theirs.at(row + 1, column + 1)] - '0' ==
                  static_cast<int>(ours[{row, column}]),
              "both programs read the same cells");
    }
  }

  if (!bound || ours.rows() > 6) return 0;
  const auto given = ours.find_all(Cell::Lizard);
  for (const auto one : given) {
    for (const auto other : given) {
      if (one != other && search_test::can_see(ours, one, other)) return 0;
    }
  }
  const auto ways = search_test::brute_force(ours, search_test::safe_squares(ours));
  require(*bound >= std::ssize(given) + std::ssize(ways) - 1, "no bound is below the truth");
  return 0;
}
