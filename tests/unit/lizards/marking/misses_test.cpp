#include "core/lizards/marking/misses.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

using testing::ElementsAre;

const Mark kRight{Verdict::Right, ""};
const Mark kWrong{Verdict::Wrong, ""};
const Mark kTimeout{Verdict::Timeout, ""};
const Task kSmall{Algorithm::Dfs, Nursery(2, 2), 2};
const Task kLarge{Algorithm::Bfs, Nursery(9, 9), 9};

std::vector<std::string> shared_by(const std::vector<Attempted>& cases) {
  return what_misses_share(cases);
}

TEST(Misses, NameTheAlgorithmAndTheSizeThatSetThemApart) {
  EXPECT_THAT(
      shared_by({{kSmall, kRight}, {kSmall, kRight}, {kLarge, kTimeout}, {kLarge, kTimeout}}),
      ElementsAre("In both misses, the program ran out of time. Those cases all ask for BFS, "
                  "and have a side of 9 or more."));
}

TEST(Misses, NameTheLineThatTheProgramIsBlindTo) {
  const Nursery rising = drawn({".L", "L."});
  const Nursery falling = drawn({"L.", ".L"});
  EXPECT_THAT(
      shared_by({{kSmall, kWrong, &rising}, {kSmall, kWrong, &rising}, {kSmall, kWrong, &falling}}),
      ElementsAre("In 2 of the 3 misses, lizards see each other, always along a diagonal that runs "
                  "down to the left."));
}

TEST(Misses, OneOfAKindHasNothingInCommon) {
  const Mark undecided;
  EXPECT_THAT(shared_by({{kSmall, kTimeout}, {kSmall, undecided}, {kSmall, undecided}}),
              testing::IsEmpty());
}

}  // namespace
}  // namespace sightline::lizards::search_test
