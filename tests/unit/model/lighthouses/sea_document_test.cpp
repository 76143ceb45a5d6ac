#include "web/model/lighthouses/sea_document.hpp"

#include <gmock/gmock.h>

#include "core/lighthouses/format.hpp"
#include "tests/unit/lighthouses/seas.hpp"
#include "tests/unit/model/fake_host.hpp"
#include "web/model/workspace.hpp"

namespace sightline::web::seas {
namespace {

using lighthouses::at;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kPuzzle = "ships 2\n2 0 0 0 0\n0 0 0 0 0\n";
constexpr const char* kRight = "\n2 0 11 0 11\n0 0 0 0 0\n";
constexpr const char* kTouching = "\n2 0 11 11 0\n0 0 0 0 0\n";

class SeaTab : public testing::Test {
 public:
  FakeHost host;
  SeaDocument tab{host};
  Workspace workspace{host, {&tab}};

  void open(const std::vector<std::string>& texts) {
    std::vector<File> files;
    for (const std::string& text : texts) files.push_back({"file.txt", text});
    workspace.open(files);
  }

  void start(Mode mode) {
    open({kPuzzle});
    tab.set_mode(mode);
    host.run_jobs();
  }

  const Spot& spot(int row, int column) const { return tab.scene().spots[at(row, column)]; }

  std::vector<std::string> table() {
    std::vector<std::string> names;
    for (const std::size_t row : tab.judging().rows()) {
      names.push_back(tab.judging().contest().entries()[row].name);
    }
    return names;
  }

  static std::string right(const std::string& name) { return name + kRight; }
  static std::string touching(const std::string& name) { return name + kTouching; }
};

TEST_F(SeaTab, StartsWithASampleThatShowsEveryVerdict) {
  for (const Verdict verdict : lighthouses::kVerdicts) {
    EXPECT_GT(tab.judging().contest().count(verdict), 0U) << name_of(verdict);
  }
  tab.set_mode(Mode::Set);
  host.run_jobs();
  EXPECT_THAT(tab.summary(), StartsWith("One solution"));
}

// A browser test asks the same of WebAssembly.
TEST_F(SeaTab, TheSampleIsTheMediumPuzzleOfSeedEight) {
  EXPECT_EQ(lighthouses::generate({.seed = 8}).puzzle, tab.desk().puzzle());
}

TEST_F(SeaTab, CountsSolutionsAsThePuzzleIsEdited) {
  start(Mode::Set);
  EXPECT_TRUE(spot(1, 3).cell.is_ship());
  tab.setting().toggle_lighthouse(at(1, 1), 3);
  EXPECT_THAT(tab.summary(), StartsWith("Searching"));
  host.run_jobs();
  EXPECT_THAT(tab.summary(), StartsWith("No solution"));
  tab.setting().toggle_lighthouse(at(1, 1), 1);
  host.run_jobs();
  EXPECT_THAT(tab.summary(), StartsWith("Several solutions"));
  EXPECT_EQ(spot(1, 3).letter.size() + spot(2, 3).letter.size(), 2U);
  tab.undo();
  tab.undo();
  host.run_jobs();
  EXPECT_THAT(tab.summary(), StartsWith("One solution"));
}

TEST_F(SeaTab, SurvivesAWorkerThatDies) {
  tab.set_mode(Mode::Set);
  host.fail_jobs("the browser ran out of memory");
  EXPECT_EQ(tab.summary(), "Gave up. The browser ran out of memory.");
}

TEST_F(SeaTab, GeneratesANewPuzzleEachTimeOrSaysWhyNot) {
  tab.set_mode(Mode::Set);
  const auto generate = [&] {
    tab.setting().generate();
    host.run_jobs();
    return tab.desk().puzzle();
  };
  const Puzzle first = generate();
  EXPECT_NE(generate(), first);
  tab.setting().set_ships(26);
  generate();
  EXPECT_THAT(host.notices.back().second, HasSubstr("holds at most 25"));
  tab.setting().set_ships(0);
  tab.desk().set_preferences({.player = "", .difficulty = Difficulty::Easy});
  EXPECT_EQ(generate(), generate());  // The only puzzle of its kind.
}

TEST_F(SeaTab, PlayShowsWhatIsMetAndWhatIsBroken) {
  start(Mode::Play);
  tab.playing().cycle(at(1, 3));
  EXPECT_THAT(tab.summary(), StartsWith("1 ship left"));
  EXPECT_TRUE(spot(2, 4).shaded);
  tab.playing().cycle(at(1, 4));
  EXPECT_TRUE(spot(1, 3).fault && spot(1, 4).fault);
  EXPECT_EQ(spot(1, 1).light, Light::Met);
  tab.playing().cycle(at(1, 5));
  EXPECT_EQ(spot(1, 1).light, Light::Wrong);
  tab.playing().cycle(at(1, 4));
  EXPECT_THAT(tab.summary(), StartsWith("Solved"));
}

TEST_F(SeaTab, ADragMarksWaterAsOneStepOfUndo) {
  start(Mode::Play);
  tab.playing().cycle(at(2, 2));
  tab.playing().drag(std::vector{at(2, 1), at(1, 1)});
  EXPECT_THAT(tab.desk().work().marks.find_all(Mark::Water), ElementsAre(at(2, 1), at(2, 2)));
  tab.undo();
  EXPECT_EQ(tab.desk().work().marks, Marks(2, 5));
}

TEST_F(SeaTab, AHintIsShownAndApplied) {
  start(Mode::Play);
  tab.playing().ask_for_hint();
  host.run_jobs();
  EXPECT_THAT(tab.summary(), HasSubstr("Hint: "));
  EXPECT_TRUE(spot(1, 3).singled);
  tab.playing().apply_hint();
  EXPECT_THAT(tab.summary(), StartsWith("Solved"));
}

TEST_F(SeaTab, AnEntryNeedsAUsableName) {
  start(Mode::Play);
  EXPECT_NE(tab.playing().name_problem(), "");
  tab.desk().set_preferences({.player = "1 2"});
  EXPECT_NE(tab.playing().name_problem(), "");
  tab.desk().set_preferences({.player = " Tern/7 "});
  tab.playing().download_entry();
  EXPECT_EQ(host.downloads["entry-Tern-7.txt"], "Tern/7\n2 0 0 0 0\n0 0 0 0 0\n");
}

TEST_F(SeaTab, AContestLinkHoldsOnlyThePuzzleAndTurnsOffHelp) {
  start(Mode::Play);
  tab.share_contest_link();
  const std::string link = host.link;
  tab.playing().cycle(at(1, 3));
  tab.desk().set_preferences({.player = "Tern", .seed = 9});
  tab.share_contest_link();
  EXPECT_EQ(host.link, link);

  workspace.follow(link);
  EXPECT_TRUE(spot(1, 3).cell.is_ship());  // Coming back by the link loses no work.
  tab.playing().ask_for_hint();
  tab.set_mode(Mode::Set);
  tab.setting().toggle_lighthouse(at(2, 5), 1);
  EXPECT_EQ(host.job_count(), 0U);
  EXPECT_EQ(write_puzzle(tab.desk().puzzle()), kPuzzle);
}

TEST_F(SeaTab, SingleEntriesJoinAndASolutionFileReplaces) {
  open({right("A"), kPuzzle, touching("B")});
  open({right("7")});
  EXPECT_THAT(table(), ElementsAre("A", "B", "7"));
  tab.judging().download_entries();
  EXPECT_EQ(host.downloads["solution.txt"], "3\n" + right("A") + touching("B") + right("7"));
  open({"1\n" + right("C")});
  EXPECT_THAT(table(), ElementsAre("C"));
  tab.undo();
  EXPECT_THAT(table(), ElementsAre("A", "B", "7"));
}

TEST_F(SeaTab, AnEntryWithNoShipsIsNotASecondPuzzle) {
  open({"Idle\n2 0 0 0 0\n0 0 0 0 0\n", kPuzzle});
  EXPECT_EQ(tab.judging().contest().count(Verdict::ShipCount), 1U);
}

TEST_F(SeaTab, ABadFileChangesNothing) {
  const Bytes before = tab.save();
  open({"0 1 0\n0 x 0\n"});
  EXPECT_THAT(workspace.summary(), StartsWith("file.txt:2: unknown cell"));
  EXPECT_EQ(tab.save(), before);
}

TEST_F(SeaTab, TheTableSortsAndFilters) {
  open({kPuzzle, touching("zed") + right("Ábel") + right("Bea") + touching("abe")});
  Judging& judging = tab.judging();
  judging.set_query({"", std::nullopt, Column::Name});
  EXPECT_THAT(table(), ElementsAre("abe", "Ábel", "Bea", "zed"));
  judging.set_query({"", std::nullopt, Column::Verdict, true});
  EXPECT_THAT(table(), ElementsAre("zed", "abe", "Ábel", "Bea"));
  judging.set_query({"ABE", Verdict::Correct});
  EXPECT_THAT(table(), ElementsAre("Ábel"));
}

TEST_F(SeaTab, AChosenEntryShowsItsFaults) {
  open({kPuzzle, right("A") + touching("B")});
  tab.judging().choose_next(-1);
  EXPECT_TRUE(spot(1, 3).fault && spot(1, 4).fault);
  EXPECT_THAT(tab.summary(),
              HasSubstr("B. Adjacency. The ship at (1,3) touches the ship at (1,4)."));
}

TEST_F(SeaTab, OffersThePuzzleThatMostEntriesAnswer) {
  open({right("A") + touching("B")});
  EXPECT_THAT(tab.summary(), HasSubstr("Most entries answer another puzzle"));
  tab.judging().use_their_puzzle();
  EXPECT_THAT(tab.summary(), HasSubstr("Correct solutions: 1\nA\n"));
}

TEST_F(SeaTab, TriesTheFirstTwoExercises) {
  tab.judging().set_trial({at(1, 1), 4});
  EXPECT_THAT(tab.summary(),
              StartsWith("Exercise 1\nDifficult lighthouse.\nExercise 2\n(1,2)\n(2,1)\n(2,2)\nEx"));
}

TEST_F(SeaTab, ADamagedEntryIsSavedAsItIs) {
  open({"1\nTern\n0\v11\n0\vx\n"});
  ASSERT_EQ(tab.judging().contest().count(Verdict::Unreadable), 1U);
  SeaDocument later(host);
  ASSERT_TRUE(later.restore(tab.save()));
  EXPECT_EQ(later.summary(), tab.summary());
}

TEST_F(SeaTab, SavedWorkComesBackAndDamagedWorkChangesNothing) {
  open({kPuzzle, right("A") + touching("B")});
  tab.set_mode(Mode::Play);
  tab.playing().cycle(at(1, 3));
  const Bytes saved = tab.save();
  SeaDocument later(host);
  const Bytes fresh = later.save();
  for (std::size_t size = 0; size < saved.size(); ++size) {
    EXPECT_FALSE(later.restore(saved.substr(0, size)));
  }
  EXPECT_EQ(later.save(), fresh);
  ASSERT_TRUE(later.restore(saved));
  EXPECT_EQ(later.summary(), tab.summary());
  later.set_mode(Mode::Judge);
  EXPECT_THAT(later.summary(), HasSubstr("Correct solutions: 1\nA\n"));
}

}  // namespace
}  // namespace sightline::web::seas
