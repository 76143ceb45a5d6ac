// solution.txt, and the judging of whatever entries it holds.
#include "core/lighthouses/contest/report.hpp"
#include "core/lighthouses/format/format.hpp"
#include "tests/fuzz/fuzz.hpp"

using sightline::printable;
using namespace sightline::fuzz;
using namespace sightline::lighthouses;

namespace {

/// After a grid of another size, a name with numbers in it can fairly be taken for a damaged row.
bool is_unambiguous(const Entry& entry, const Sea& expected) {
  return entry.sea.rows() == expected.rows() && entry.sea.columns() == expected.columns() &&
         is_usable_name(entry.name);
}

bool same(const Entry& left, const Entry& right) {
  return printable(left.name) == printable(right.name) && left.sea == right.sea;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Puzzle puzzle = *read_puzzle("ships 1\n1 0 0\n0 0 0\n0 0 0\n").value;
  const auto text = decoded(data, size);
  if (!text) return 0;
  auto entries = checked(read_entries(*text, puzzle.sea), *text);
  if (!entries) return 0;

  for (const Entry& entry : *entries) {
    if (entry.damage) check_message(entry.damage->cause, *text);
    require((verdict_of(puzzle, entry) == Verdict::Correct) == faults_of(puzzle, entry).empty(),
            "an entry is correct exactly when it has no fault");
  }
  const Contest contest(puzzle, *entries);
  contest.puzzle_of_the_majority();
  contest_report(contest);
  contest_csv(contest);

  std::erase_if(*entries, [](const Entry& entry) { return !is_unambiguous(entry, puzzle.sea); });
  if (entries->empty()) return 0;
  const auto again = read_entries(write_entries(*entries), puzzle.sea).value;
  require(again && std::ranges::equal(*again, *entries, same),
          "written entries read back the same");
  return 0;
}
