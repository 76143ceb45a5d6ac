#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "core/lizards/proof/proof_writer.hpp"
#include "core/lizards/rules/format.hpp"
#include "tests/unit/lizards/proof/checker.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

using testing::HasSubstr;
using Lines = std::vector<std::string>;

check::Result checked(const Nursery& nursery, std::string_view proof) {
  return check::check_text(write_task_with_givens({Algorithm::Dfs, nursery, 1}), proof);
}

std::string proof_against(const Nursery& nursery, std::uint32_t lizards) {
  std::string text;
  ProofWriter writer({Algorithm::Dfs, nursery, lizards}, [&](auto piece) { text += piece; });
  EXPECT_EQ(writer.run({}), Status::Solved) << writer.reason() << drawing_of(nursery);
  return text;
}

std::string proof_of(const Nursery& nursery, const Maximum& maximum) {
  std::string text;
  ProofWriter writer(nursery, maximum, [&](auto piece) { text += piece; });
  EXPECT_EQ(writer.run({}), Status::Solved) << writer.reason() << drawing_of(nursery);
  return text;
}

Lines split(const std::string& text, char separator) {
  Lines pieces;
  std::istringstream stream(text);
  for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
  return pieces;
}

std::string joined(const Lines& pieces, char separator) {
  std::string text;
  for (const std::string& piece : pieces) text += piece + separator;
  return text;
}

/// Four rooms, with a door or two so that they fall apart only during the search.
Nursery rooms(int side, std::uint64_t seed, int doors) {
  Nursery nursery = wooded(side, 10, seed);
  for (int along = 0; along < side; ++along) {
    nursery[{along, side / 2}] = nursery[{side / 2, along}] = Cell::Tree;
  }
  for (int door = 0; door < doors; ++door) nursery[{1 + (door * side / 2), side / 2}] = Cell::Empty;
  return nursery;
}

TEST(WrittenProof, ShowsTheMaximumThatBruteForceFinds) {
  for (const Case& one : small_cases()) {
    const auto result = checked(one.nursery, proof_against(one.nursery, one.maximum() + 1));
    EXPECT_EQ(result.bound, one.maximum()) << result.fault << drawing_of(one.nursery);
  }
}

TEST(WrittenProof, HoldsWithAndWithoutAnIncumbentAndUsesEveryStep) {
  std::set<std::string> steps;
  for (std::uint32_t seed = 0; seed < 36; ++seed) {
    const int side = 11 + static_cast<int>(seed % 5);
    Nursery nursery = seed % 3 == 0 ? rooms(side + 4, seed, static_cast<int>(seed / 3 % 3))
                                    : wooded(side, 5 + seed, seed);
    if (seed % 4 == 0) nursery[{2, 3}] = Cell::Lizard;
    const Maximum maximum = maximise(nursery, {}, {});
    for (const auto& proof :
         {proof_of(nursery, maximum), proof_against(nursery, maximum.lizards + 1)}) {
      const auto result = checked(nursery, proof);
      EXPECT_EQ(result.bound, maximum.lizards) << result.fault << drawing_of(nursery);
      for (const std::string& line : split(proof, '\n')) steps.insert(split(line, ' ')[0]);
    }
  }
  EXPECT_THAT(steps,
              testing::IsSupersetOf({"cover", "fix", "dominate", "with", "without", "part"}));
}

TEST(WrittenProof, SaysVersion2WhereItHasBlossoms) {
  int with_blossoms = 0;
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    const Nursery nursery = wooded(14, 25, seed);
    const std::uint32_t most = maximise(nursery, {}, {}).lizards;
    const std::string proof = proof_against(nursery, most + 1);
    EXPECT_EQ(checked(nursery, proof).bound, most) << drawing_of(nursery);
    with_blossoms += int{proof.find('&') != std::string::npos};
  }
  EXPECT_GT(with_blossoms, 0);
  EXPECT_THAT(proof_against(Nursery(3, 3), 3), testing::StartsWith("proof 1\n"));
}

TEST(WrittenProof, RoundsDownOnEachSideOfADiagonalWall) {
  for (const bool has_corner : {false, true}) {
    Nursery nursery(has_corner ? 20 : 18, has_corner ? 20 : 18);
    for (std::size_t index = 0; index < nursery.cells().size(); ++index) {
      const auto [row, column] = nursery.square_at(index);
      if (row == column || row >= 18 || column >= 18) nursery[{row, column}] = Cell::Tree;
    }
    if (has_corner) nursery[{19, 19}] = Cell::Empty;
    const std::uint32_t most = 22 + std::uint32_t{has_corner};
    const std::string proof = proof_against(nursery, most + 1);
    EXPECT_EQ(checked(nursery, proof).bound, most);
    EXPECT_THAT(proof, testing::Not(HasSubstr("with")));
  }
}

TEST(WrittenProof, BoundsRoomsApartFromTheSegmentsThatJoinThem) {
  struct Plan {
    int side;
    int period;
    int door;
    std::uint32_t most;
  };
  // The first has four in each of 25 rooms, and one on each of 5 rows, 5 columns and 9 diagonals.
  // The second needs only some of its diagonals set apart: with all of them, the bound is 109.
  for (const auto [side, period, door, most] : {Plan{34, 7, 5, 119}, Plan{33, 8, 3, 105}}) {
    Nursery nursery(side, side);
    for (std::size_t index = 0; index < nursery.cells().size(); ++index) {
      const auto [row, column] = nursery.square_at(index);
      const bool is_wall = row % period == period - 1 || column % period == period - 1;
      if (is_wall && row % period != door && column % period != door)
        nursery[{row, column}] = Cell::Tree;
    }
    std::string proof;
    ProofWriter writer({Algorithm::Dfs, nursery, most + 1}, [&](auto piece) { proof += piece; });
    Budget budget(100'000'000);
    ASSERT_EQ(writer.advance(budget), Status::Solved);
    EXPECT_EQ(checked(nursery, proof).bound, most);
  }
}

TEST(WrittenProof, HoldsWhenGivenLizardsLeaveFewCellsOpen) {
  for (const std::uint32_t percent : {0, 10, 30}) {
    const Nursery nursery = with_givens(wooded(40, percent, 5), 130, 6);
    const Maximum maximum = maximise(nursery, {}, {});
    EXPECT_EQ(checked(nursery, proof_of(nursery, maximum)).bound, maximum.lizards);
    EXPECT_LT(checked(nursery, proof_against(nursery, 999)).bound, 999);
  }
}

TEST(WrittenProof, ShowsABoundThatIsNotClosed) {
  for (const Nursery& nursery : {wooded(40, 10, 1), rooms(61, 2, 0), wooded(150, 20, 3)}) {
    const Maximum maximum = maximise(nursery, {}, {.time_limit_seconds = 0.1});
    ASSERT_LT(maximum.lizards, maximum.upper_bound);
    EXPECT_EQ(checked(nursery, proof_of(nursery, maximum)).bound, maximum.upper_bound);
  }
}

TEST(WrittenProof, CoversALargeNurseryWithLines) {
  const Nursery nursery = wooded(85, 20, 1);
  const std::uint32_t lizards = Segments(nursery).first(kRow + 1) * 9 / 10;
  const std::string proof = proof_against(nursery, lizards);
  EXPECT_EQ(split(proof, '\n').size(), 5);
  EXPECT_EQ(checked(nursery, proof).bound, lizards - 1);
}

TEST(WrittenProof, SaysWhatIsTrueOfGivenLizards) {
  const Nursery clashing = drawn({"L..", "...", "..L"});
  EXPECT_EQ(checked(clashing, proof_against(clashing, 2)).bound, 0);
  const Nursery many = drawn({"L#L", "###", "..#"});
  EXPECT_THAT(proof_against(many, 1), HasSubstr("\ngiven 2\n"));
  EXPECT_EQ(checked(many, proof_against(many, 1)).bound, 3);
}

TEST(WrittenProof, IsTheSameWhereverItPauses) {
  const Nursery nursery = wooded(13, 10, 1);
  const std::uint32_t lizards = maximise(nursery, {}, {}).lizards + 1;
  std::string text;
  ProofWriter writer({Algorithm::Dfs, nursery, lizards}, [&](auto piece) { text += piece; });
  for (Budget budget(1); writer.advance(budget) == Status::Running;) budget = Budget(1);
  EXPECT_EQ(text, proof_against(nursery, lizards));
}

TEST(WrittenProof, IsRefusedForAFalseClaimOrPastALimit) {
  std::size_t bytes = 0;
  const auto ending = [&](const Nursery& nursery, std::uint32_t lizards, ProofLimits limits = {}) {
    const auto sink = [&](std::string_view piece) { bytes += piece.size(); };
    ProofWriter writer({Algorithm::Dfs, nursery, lizards}, sink, limits);
    const Status status = writer.run({});
    return std::pair(status, writer.limit());
  };
  for (const Case& one : small_cases()) {
    EXPECT_EQ(ending(one.nursery, one.maximum()).first, Status::Impossible)
        << drawing_of(one.nursery);
  }
  const Nursery hard = wooded(15, 10, 1);
  const std::uint32_t lizards = maximise(hard, {}, {}).lizards + 1;
  const std::size_t size = proof_against(hard, lizards).size();
  bytes = 0;
  EXPECT_EQ(ending(hard, lizards, {.bytes = size - 1}),
            std::pair(Status::Unknown, work::Limit::OutputSize));
  EXPECT_LT(bytes, size);
  EXPECT_EQ(ending(hard, lizards, {.bytes = size}).first, Status::Solved);
  EXPECT_EQ(ending(hard, lizards, {.memory_bytes = 50'000}),
            std::pair(Status::Unknown, work::Limit::Memory));
}

TEST(Checker, NamesEachKindOfFalseStep) {
  const Nursery nursery = drawn({".#.", "...", "..."});
  const auto fault = [&](const std::string& steps) {
    return checked(nursery, "proof 1\nside 3\nbound 1\n" + steps).fault;
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {"cover 1 1,1+1,3:1", "4: step 'cover': a group is not a clique"},
      {"cover 1 1,1+3,2:1", "not a clique"},
      {"cover 1 1,1+2,2+1,1:1", "not a clique"},
      {"cover 1 r1,2:1", "holds a tree"},
      {"cover 1 r4,1:1", "out of range"},
      {"cover 1 r1,1:18446744073709551617", "out of range"},
      {"cover 1 r1,1:-1", "expected a whole number"},
      {"cover 0", "out of range"},
      {"cover 1 c1,1:1 c1,3:1 c2,2:1\nend", "5: step 'end': the cover leaves room"},
      {"cover 1 c1,1:1 c1,3:1 c2,2:1\nfix 1,1", "does not rule out"},
      {"fix 1,1", "no cover is in force"},
      {"with 2,2\ncover 1\nend\nend", "7: step 'end': no cover is in force"},
      {"with 2,2\ncover 1\nend\n", "a claim still to prove"},
      {"dominate 2,2 1,1", "sees an open cell"},
      {"dominate 1,1 1,1", "do not see each other"},
      {"without 1,1\ndominate 1,1 2,2", "not open"},
      {"part 2 1,1", "out of range"},
      {"clash 1,1 2,2", "no given lizard"},
      {"given 1", "fewer lizards are given"},
      {"trust me", "unknown step"}};
  for (const auto& [steps, message] : cases) EXPECT_THAT(fault(steps), HasSubstr(message)) << steps;
  EXPECT_THAT(
      checked(drawn({"L#L", "...", "..."}), "proof 1\nside 3\nbound 0\nclash 1,1 1,3").fault,
      HasSubstr("do not see each other"));
  EXPECT_THAT(checked(drawn({".#.", "###", "###"}),
                      "proof 1\nside 3\nbound 1\npart 1 1,1\ncover 1\nend\ncover 1\nend")
                  .fault,
              HasSubstr("8: step 'end': the cover leaves room"));
  EXPECT_THAT(checked(nursery, "proof 3\n").fault, HasSubstr("only versions 1 and 2"));
}

TEST(Checker, WeighsABlossomOnlyOnCellsInTwoOfItsCliques) {
  const Nursery ring = drawn({"#..###", ".##..#", "#.###.", "#.#..#", "##.###", "######"});
  const std::string most = "r1,2&d1,3&r2,4&d2,5&a3,6&r4,4&a4,4&d4,2&c3,2&d2,1";
  const auto fault = [&](int version, int bound, const std::string& term) {
    return checked(ring, "proof " + std::to_string(version) + "\nside 6\nbound " +
                             std::to_string(bound) + "\ncover 1 " + term + ":1\nend")
        .fault;
  };
  EXPECT_EQ(fault(2, 5, most + "&a1,2"), "");
  EXPECT_THAT(fault(1, 5, most + "&a1,2"), HasSubstr("expected a colon"));
  EXPECT_THAT(fault(2, 4, most + "&a1,2"), HasSubstr("leaves room"));
  EXPECT_THAT(fault(2, 6, most), HasSubstr("leaves room"));
  EXPECT_THAT(fault(2, 5, most + "&1,2+2,1+3,2"), HasSubstr("not a clique"));
  // Three cliques hold one lizard and weigh once on each of two cells. Nine cells are left.
  EXPECT_EQ(fault(2, 10, "r1,2&r1,2&r1,2"), "");
  EXPECT_THAT(fault(2, 9, "r1,2&r1,2&r1,2"), HasSubstr("leaves room"));
}

/// Drops, repeats or moves a line or an item, or changes a digit.
void mutate(Lines& lines, Random& random) {
  const auto any = [&](auto& list, std::size_t from) {
    return list.begin() + from + random.below(static_cast<std::uint32_t>(list.size() - from));
  };
  const auto rearrange = [&](Lines& list, std::size_t from) {
    if (list.size() <= from + 1) return;
    switch (random.below(3)) {
      case 0: list.erase(any(list, from)); break;
      case 1: list.insert(any(list, from), std::string(*any(list, from))); break;
      default: std::iter_swap(any(list, from), any(list, from));
    }
  };
  if (random.chance(1, 3)) return rearrange(lines, 3);
  std::string& line = *any(lines, 3);
  if (random.chance(1, 2)) {
    Lines items = split(line, ' ');
    rearrange(items, 1);
    line = joined(items, ' ');
  } else if (char& letter = *any(line, 0); letter >= '0' && letter <= '9') {
    letter = static_cast<char>('0' + random.below(10));
  }
}

TEST(Checker, AcceptsNoMutantThatClaimsTooFew) {
  Random random(1);
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const Nursery nursery = wooded(6 + static_cast<int>(seed % 2), 5 + (seed / 2), seed);
    const std::size_t most = brute_force(nursery, safe_squares(nursery)).size() - 1;
    Lines original = split(proof_against(nursery, most + 1), '\n');
    original[2] = "bound " + std::to_string(most - 1);
    for (int round = 0; round < 100; ++round) {
      Lines lines = original;
      for (int changes = round % 4; changes > 0; --changes) mutate(lines, random);
      ASSERT_FALSE(checked(nursery, joined(lines, '\n')).bound) << joined(lines, '\n');
    }
  }
}

// A mutant seldom gets as far as its last line, so each rule is also tried alone, at random.
TEST(Checker, AcceptsOnlyStepsThatBruteForceBearsOut) {
  Random random(2);
  const auto name = [](Square cell) {
    return std::to_string(cell.row + 1) + "," + std::to_string(cell.column + 1);
  };
  std::array<int, 3> accepted{};
  for (std::uint32_t seed = 0; seed < 5000; ++seed) {
    const Nursery nursery = wooded(4, 15, seed);
    const std::vector<Square> cells = safe_squares(nursery);
    const auto any = [&] { return cells[random.below(static_cast<std::uint32_t>(cells.size()))]; };
    const auto most = [&](const auto& open) { return brute_force(nursery, open).size() - 1; };
    const Square target = any();
    std::vector<Square> open = cells;
    std::erase_if(open,
                  [&](Square cell) { return cell != target && random.chance(2 + (seed % 3), 5); });
    const std::size_t claim = most(open) - random.below(2);
    std::string start = "proof 1\nside 4\nbound 16\npart " + std::to_string(claim);
    for (const Square cell : open) start += " " + name(cell);
    start += "\ncover 2";
    for (int terms = 0; terms < 3; ++terms) {
      start += std::string(" ") + "rcda"[random.below(4)] + name(any()) + ":" + "122"[terms];
    }
    const auto accepts = [&](const std::string& step, int rule) {
      const bool holds = checked(nursery, start + "\n" + step).fault.ends_with("still to prove");
      accepted[rule] += int{holds};
      return holds;
    };
    std::vector<Square> without = open;
    std::erase(without, target);
    std::vector<Square> unseen = without;
    std::erase_if(unseen, [&](Square cell) { return can_see(nursery, target, cell); });
    ASSERT_TRUE(!accepts("end", 0) || most(open) <= claim) << start;
    ASSERT_TRUE(!accepts("fix " + name(target), 1) || 1 + most(unseen) <= claim) << start;
    const std::string domination = "dominate " + name(any()) + " " + name(target);
    ASSERT_TRUE(!accepts(domination, 2) || most(without) == most(open)) << start << domination;
  }
  EXPECT_THAT(accepted, testing::Each(testing::Gt(20)));
}

TEST(Checker, GivesNoFalseBoundByTheProofOfAnotherNursery) {
  int refused = 0;
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    const Nursery nursery = wooded(6, 10 + (3 * seed), seed);
    const std::string proof = proof_of(nursery, maximise(nursery, {}, {}));
    for (int changed = 0; changed < 36; ++changed) {
      Nursery other = nursery;
      Cell& cell = other.cells()[changed];
      cell = cell == Cell::Tree ? Cell::Empty : Cell::Tree;
      const auto most = std::ssize(brute_force(other, safe_squares(other))) - 1;
      const auto bound = checked(other, proof).bound;
      EXPECT_GE(bound.value_or(most), most) << proof << drawing_of(other);
      refused += int{!bound};
    }
  }
  EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace sightline::lizards::search_test
