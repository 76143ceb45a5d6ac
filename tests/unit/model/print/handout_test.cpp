// Sheets to print, and the links that embedded boards open.

#include <gmock/gmock.h>

#include "tests/unit/model/fake_tab.hpp"
#include "web/model/print/printing.hpp"

namespace sightline::web {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kSea = "ships 2\n2 0 0 0 0\n0 0 0 0 0\n";

std::size_t times(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

class Handout : public testing::Test, public FakeBrowser, public FakeTab {
 protected:
  Handout() : FakeTab(static_cast<FakeBrowser&>(*this)) {}

  void open(const std::string& text) { workspace->open({{"file.txt", text}}); }
  /// Or why there is none.
  std::string sheet(const PrintOptions& order) {
    std::string html;
    Printing printing(host);
    printing.start(opened().type().printable(opened().editor()), order,
                   [&](std::string_view made) { html = made; });
    host.run_jobs();
    return html + printing.refusal();
  }
  /// How many cells of each page have something on them.
  static std::vector<std::size_t> pieces(std::string_view html) {
    std::vector<std::size_t> counts;
    for (std::size_t end = 0; (end = html.find("</section>")) != std::string_view::npos;) {
      counts.push_back(times(html.substr(0, end), "<g "));
      html.remove_prefix(end + 1);
    }
    return counts;
  }
  void follow_embed(bool with_marks) {
    workspace->follow(write_link(opened().type().link_to_play(opened().editor(), with_marks)));
  }
};

TEST_F(Handout, TheAnswerIsOnAPageOfItsOwn) {
  open(kSea);
  EXPECT_THAT(pieces(sheet({})), testing::ElementsAre(1, 3));
  EXPECT_THAT(pieces(sheet({.with_answers = false})), testing::ElementsAre(1));
  open("DFS\n4\n4\n0000\n0000\n0000\n0002\n");
  host.run_jobs();
  EXPECT_THAT(pieces(sheet({})), testing::ElementsAre(1, 5));
  EXPECT_THAT(sheet({}), HasSubstr("One of several solutions"));
}

TEST_F(Handout, ASheetSaysItsRulesAndWhatItCannotGive) {
  open("ships 2 lit\n3 0 0 0 0\n0 0 0 0 0\n");
  const std::string html = sheet({.title = "<b>Week & 52"});
  EXPECT_THAT(html, HasSubstr("<h1>&lt;b&gt;Week &amp; 52</h1>"));
  EXPECT_THAT(html, HasSubstr("Every ship must share"));
  EXPECT_THAT(html, HasSubstr("There is no solution"));
  workspace->activate(0);
  nursery().edit([](lizards_page::Setup& setup) { setup.resize(kLongestPrintedSide + 1); });
  EXPECT_THAT(sheet({}), HasSubstr("fits no page"));
}

TEST_F(Handout, EachDifficultyHasPuzzlesOfItsSmallestSize) {
  for (std::size_t puzzle = 0; puzzle < puzzle_types().size(); ++puzzle) {
    workspace->activate(puzzle);
    for (const Difficulty difficulty : kDifficulties) {
      const int side = opened().type().game->smallest_side(difficulty);
      const std::string html = sheet({true, side, difficulty, 7});
      EXPECT_EQ(times(html, "<svg"), 14U) << html;
      EXPECT_EQ(pieces(html).size(), 3U);
      EXPECT_THAT(html, Not(HasSubstr("solution")));  // Each has exactly one.
    }
  }
}

TEST_F(Handout, AnEmbeddedContestIsBareAndItsSheetHasNoAnswer) {
  open(kSea);
  sea().change(
      [](lighthouses_page::Document& document) { document.marks[{0, 2}] = CellMark::Piece; });
  follow_embed(true);
  EXPECT_EQ(sea().document().marks.find_all(CellMark::Piece).size(), 1U);
  follow_embed(false);
  EXPECT_EQ(sea().document().marks, lighthouses_page::Marks(2, 5));
  EXPECT_EQ(sea().mode_index(), lighthouses_page::PlayMode);
  EXPECT_THAT(pieces(sheet({})), testing::ElementsAre(1));
}

TEST_F(Handout, AnEmbeddedNurseryTakesItsCrossesAlong) {
  nursery().change([](lizards_page::Document& document) { document.crosses = {{0, 1}}; });
  follow_embed(true);
  EXPECT_THAT(nursery().scene().player.crosses, testing::ElementsAre(Square{0, 1}));
}

TEST_F(Handout, AnEmbeddedNurseryKeepsOnlyItsGivenLizards) {
  open("DFS\n4\n4\n0100\n0000\n0000\n0000\n");
  host.run_jobs();
  follow_embed(false);
  EXPECT_EQ(nursery().scene().lizard_count, 1U);
  EXPECT_EQ(nursery().mode_index(), lizards_page::PlayMode);
}

}  // namespace
}  // namespace sightline::web
