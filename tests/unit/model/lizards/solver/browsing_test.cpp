#include <set>

#include "tests/unit/model/lizards/nursery_tab.hpp"

namespace sightline::web::lizards_page {
namespace {

class Placements : public NurseryTab {
 protected:
  Browsing& browse(int side, int lizards) {
    std::string input = "DFS\n" + std::to_string(side) + '\n' + std::to_string(lizards) + '\n';
    for (int row = 0; row < side; ++row) input += std::string(side, '0') + '\n';
    workspace->open({{"input.txt", input}});
    draw().solver().browse();
    return *draw().solver().browsing();
  }
};

TEST_F(Placements, AllOfEightQueensAreShownOnce) {
  Browsing& browsing = browse(8, 8);
  EXPECT_THAT(settled(), StartsWith("OK — Placement 1 of 92."));
  std::set<std::vector<Square>> seen;
  for (std::uint64_t number = 1; number <= browsing.last(); ++number) {
    browsing.go_to(number);
    host.run_jobs();
    EXPECT_TRUE(saves_a_right_placement());
    seen.insert(all(Cell::Lizard));
  }
  EXPECT_EQ(seen.size(), 92U);
  const std::vector<Square> last = all(Cell::Lizard);
  draw().solver().keep_shown();
  EXPECT_EQ(nursery().setup().placed(), last);
  EXPECT_EQ(host.job_count(), 0U);
}

TEST_F(Placements, TheCountComesWithoutListingThemAll) {
  Browsing& browsing = browse(8, 4);
  EXPECT_THAT(settled(), HasSubstr("Placement 1 of 34,568."));
  browsing.go_to(3000);
  EXPECT_THAT(settled(), HasSubstr("Placement 3,000 of 34,568."));
}

TEST_F(Placements, AnUnfinishedCountSaysAtLeast) {
  Browsing& browsing = browse(30, 12);
  while (browsing.last() == 0) host.run_slice();
  EXPECT_THAT(summary(), testing::AllOf(HasSubstr("1 of at least "), HasSubstr("Still counting")));
  draw().stop();
  browsing.go_to(2);
  EXPECT_THAT(settled(), testing::AllOf(HasSubstr("2 of at least "), HasSubstr("not finished")));
  EXPECT_FALSE(draw().busy());
}

TEST_F(Placements, APressOnlyPutsThemAwayAndAnImpossibleNurseryHasNone) {
  browse(4, 4);
  host.run_jobs();
  draw().press({0, 0}, false);
  EXPECT_EQ(draw().solver().browsing(), nullptr);
  EXPECT_THAT(all(Cell::Tree), IsEmpty());
  browse(3, 3);
  EXPECT_THAT(settled(), StartsWith("FAIL — Impossible"));
}

}  // namespace
}  // namespace sightline::web::lizards_page
