#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "tests/unit/model/fake_tab.hpp"
#include "web/model/game/session.hpp"
#include "web/model/lizards/play/play.hpp"

namespace sightline::web::game {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

constexpr std::uint64_t kSecond = 1000;
constexpr std::uint64_t kDay = kSecond * 60 * 60 * 24;
constexpr Day kMonday = 20'878;  // 1 March 2027

struct NewBrowser : FakeBrowser {
  NewBrowser() {
    latest_place.clear();
    clock = (kMonday * kDay) + (kDay / 2);
  }
};

struct Player : FakeTab {
  Player(FakeBrowser& browser, std::size_t puzzle) : FakeTab(browser) {
    workspace->activate(puzzle_types().size() + puzzle);
  }

  Session& playing() const { return *workspace->active().mode().session(); }
  Card card() const { return workspace->active().view().card; }
  std::uint64_t seconds() const { return playing().milliseconds() / kSecond; }
  Grid<Dot> board() const { return workspace->active().preview().thumbnail; }
  std::vector<Square> pieces() const { return board().find_all(Dot::Piece); }

  void deal(const Deal& deal) {
    playing().deal(deal);
    host.run_jobs();
    workspace->save();
  }
  const Hint& hint() {
    playing().ask_for_hint();
    host.run_jobs();
    return *playing().hint();
  }
  void solve_by_hints() {
    for (int moves = 0; moves < 200 && !playing().solved(); ++moves) {
      hint();
      playing().apply_hint();
    }
  }
  void place(std::span<const Square> cells) const {
    for (const Square cell : cells) playing().press(cell, false);
  }
};

/// Each test runs for both puzzles.
class Games : public testing::TestWithParam<std::size_t>, public NewBrowser, public Player {
 protected:
  Games() : Player(*this, GetParam()) {}

  static std::vector<Square> solution_of(const Deal& deal) {
    NewBrowser elsewhere;
    Player other(elsewhere, GetParam());
    other.deal(deal);
    other.solve_by_hints();
    return other.pieces();
  }
  void win(const Deal& dealt, std::uint64_t in_seconds) {
    deal(dealt);
    clock += in_seconds * kSecond;
    place(solution_of(dealt));
  }
  static Deal small(std::uint32_t seed) { return {Deal::Kind::Random, seed, 6, Difficulty::Easy}; }
};

INSTANTIATE_TEST_SUITE_P(Both, Games, testing::Values(0, 1));

TEST_P(Games, AFirstVisitIsGuidedThroughAPuzzleWithOneSolution) {
  const auto prompts = playing().kind().tutorial;
  std::vector<Square> cells;
  for (const Prompt& prompt : prompts) {
    EXPECT_EQ(card().title, prompt.title);
    EXPECT_FALSE(playing().clock().running());
    playing().press(cells.emplace_back(prompt.cell), false);
  }
  EXPECT_EQ(card().title, "Solved");
  EXPECT_TRUE(playing().take_just_solved());
  EXPECT_FALSE(playing().take_just_solved());
  EXPECT_THAT(solution_of(Deal::level(1)), testing::UnorderedElementsAreArray(cells));
  reload();
  EXPECT_EQ(card().title, "Solved");
  EXPECT_NE(playing().scores().find(Deal::level(1)), nullptr);
}

TEST_P(Games, TheTutorialSaysHowToTakeBackAWrongMove) {
  playing().press({2, 0}, false);
  EXPECT_THAT(card().detail, EndsWith("Press (3,1) again to take it back."));
  playing().press({2, 0}, false);
  EXPECT_EQ(card().title, playing().kind().tutorial.front().title);
}

TEST_P(Games, TheDailyPuzzleComesFromTheLocalDateAlone) {
  EXPECT_EQ(today(host), kMonday);
  host.time_zone = 13 * 60;
  EXPECT_EQ(today(host), kMonday + 1);
  deal(Deal::daily(kMonday));
  EXPECT_THAT(opened().name(), EndsWith(": Daily, 1 March 2027"));
  const std::string lizards = "DFS\n6\n7\n220000\n200000\n000000\n000000\n100002\n000020\n";
  const std::string lighthouses =
      "ships 5\n2 0 3 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n2 0 0 0 1 0\n0 0 0 0 0 0\n";
  playing().take_a_copy();
  EXPECT_EQ(saved(GetParam() == 0 ? "input.txt" : "puzzle.txt"),
            GetParam() == 0 ? lizards : lighthouses);
}

TEST_P(Games, EveryNewPuzzleIsAnotherAndAnOldOneIsAsItWasLeft) {
  deal(Deal::daily(kMonday));
  const Square first = board().find_all(Dot::Ground).front();
  playing().press(first, false);
  const auto left = pieces();
  EXPECT_THAT(left, Contains(first));
  clock += 20 * kSecond;
  std::vector<Grid<Dot>> boards;
  for (int times = 0; times < 3; ++times) {
    playing().deal_at_random(7, Difficulty::Easy);
    host.run_jobs();
    EXPECT_THAT(boards, Not(Contains(board())));
    boards.push_back(board());
  }
  clock += 100 * kSecond;
  deal(Deal::daily(kMonday));
  EXPECT_EQ(pieces(), left);
  EXPECT_EQ(seconds(), 20);
}

TEST_P(Games, TheClockCountsOnlyWhileTheBoardIsInSight) {
  deal(small(1));
  const auto after_ten_seconds = [&] {
    workspace->save();
    clock += 10 * kSecond;
    return seconds();
  };
  EXPECT_EQ(after_ten_seconds(), 10);
  playing().pause();
  EXPECT_EQ(after_ten_seconds(), 10);
  EXPECT_EQ(card().title, "Paused");
  const Grid<Dot> shows_other_board = board();
  playing().press(shows_other_board.find_all(Dot::Ground).front(), false);
  EXPECT_EQ(board(), shows_other_board);
  EXPECT_EQ(after_ten_seconds(), 20);

  const std::size_t game = workspace->active_index();
  workspace->go_to(Place::Play);
  after_ten_seconds();
  workspace->go_to(Place::Solve);
  workspace->save();
  clock += kDay / 4;
  workspace->activate(game);
  EXPECT_EQ(after_ten_seconds(), 30);
  host.out_of_sight = true;
  EXPECT_EQ(after_ten_seconds(), 30);
  reload();
  host.out_of_sight = false;
  EXPECT_EQ(after_ten_seconds(), 40);
}

TEST_P(Games, APausedGameStaysAsItIs) {
  deal(small(1));
  playing().press(board().find_all(Dot::Ground).front(), false);
  const Grid<Dot> before = board();
  playing().pause();
  EXPECT_FALSE(workspace->active().can_undo());
  workspace->active().undo();
  playing().start_again();
  EXPECT_EQ(board(), before);
}

TEST_P(Games, AStrokeCrossesOutOrRubsOutInOneStepAndSparesPieces) {
  const std::vector<Square> row{{2, 0}, {2, 1}, {2, 2}};
  const auto crosses = [&] {
    Editor* editor = &workspace->active();
    if (auto* lizards = dynamic_cast<lizards_page::NurseryEditor*>(editor)) {
      return lizards->scene().player.crosses;
    }
    return dynamic_cast<lighthouses_page::SeaEditor*>(editor)->document().marks.find_all(
        CellMark::Cross);
  };
  const auto sweep = [&] {
    playing().press(row.front(), false);
    playing().stroke(std::span(row).subspan(1));
  };
  sweep();
  reload();
  EXPECT_EQ(crosses(), row);
  sweep();
  EXPECT_THAT(crosses(), IsEmpty());
  playing().press(row.front(), false);
  sweep();
  EXPECT_THAT(pieces(), ElementsAre(row[0]));
  EXPECT_THAT(crosses(), ElementsAre(row[1], row[2]));
  workspace->active().undo();
  EXPECT_THAT(crosses(), IsEmpty());
  playing().take_cross_tool(true);
  playing().press(row[1], false);
  EXPECT_THAT(crosses(), ElementsAre(row[1]));
}

TEST_P(Games, ASuppositionIsWalkedStepByStepAndThenRubbedOut) {
  deal({Deal::Kind::Random, 1, 7, Difficulty::Hard});
  const auto supposition = [&] {
    const auto& steps = playing().hint()->steps;
    return static_cast<std::size_t>(
        std::ranges::find(steps, HintStep::Kind::Supposition, &HintStep::kind) - steps.begin());
  };
  while (hint().steps.size() == supposition()) {
    playing().apply_hint();
    ASSERT_FALSE(playing().solved());
  }
  const Hint walked = *playing().hint();
  const auto before = pieces();
  playing().go_to_step(supposition());
  EXPECT_EQ(walked.sketch(supposition()).supposed, walked.steps[supposition()].squares.front());
  for (std::size_t step = 0; step < walked.steps.size(); ++step) {
    playing().go_to_step(step);
    EXPECT_EQ(card().detail, walked.steps[step].reason);
    EXPECT_THAT(card().title, StartsWith("Hint, step " + std::to_string(step + 1)));
  }
  EXPECT_FALSE(walked.sketch(playing().step()).supposed);
  EXPECT_EQ(pieces(), before);
  solve_by_hints();
  EXPECT_THAT(card().detail, testing::MatchesRegex("Hard 7 × 7, with [0-9]+ hints."));
}

TEST_P(Games, ABestTimeIsAFirstSolveWithoutHints) {
  win(small(1), 60);
  EXPECT_EQ(card().title, "Solved in 1:00");
  playing().press(pieces().front(), false);
  EXPECT_TRUE(playing().solved());
  playing().start_again();
  place(solution_of(small(1)));
  deal(small(2));
  solve_by_hints();
  EXPECT_EQ(*playing().scores().best_time(small(0)) / kSecond, 60);
  win(small(3), 45);
  EXPECT_THAT(card().detail, HasSubstr("best time"));
  EXPECT_EQ(*playing().scores().best_time(small(0)) / kSecond, 45);
  EXPECT_EQ(playing().scores().solved(), 3);
}

TEST_P(Games, TwoTabsAddToOneStreakWhichAMissedDayEnds) {
  Player other(*this, GetParam());
  win(Deal::daily(kMonday), 30);
  workspace->save();
  clock += kDay;
  other.deal(Deal::daily(kMonday + 1));
  other.solve_by_hints();
  workspace->refresh();
  EXPECT_EQ(playing().scores().streak(kMonday + 1), 2);
  EXPECT_EQ(playing().scores().streak(kMonday + 2), 2);
  EXPECT_EQ(playing().scores().streak(kMonday + 3), 2);  // Wednesday's can be solved on Thursday.
  EXPECT_TRUE(playing().scores().streak_needs_yesterday(kMonday + 3));
  EXPECT_EQ(playing().scores().streak(kMonday + 4), 0);

  clock += 5 * kDay;
  win(Deal::daily(kMonday + 2), 30);
  EXPECT_EQ(playing().scores().streak(kMonday + 4), 0);

  workspace->export_library();
  NewBrowser elsewhere;
  Player moved(elsewhere, GetParam());
  moved.workspace->open({{"library.sightline", host.downloads["library.sightline"]}});
  EXPECT_EQ(moved.playing().scores().streak(kMonday + 1), 2);
}

TEST_P(Games, AResultLinksToTheSamePuzzleUnsolved) {
  deal(Deal::daily(kMonday));
  const Grid<Dot> unsolved = board();
  win(Deal::daily(kMonday), 83);
  playing().share_result();
  EXPECT_THAT(host.clipboard,
              HasSubstr("Daily, 1 March 2027 (Easy 6 × 6)\nSolved in 1:23, with no hints.\n#v3."));
  EXPECT_THAT(host.clipboard, EndsWith('#' + shared()));

  NewBrowser elsewhere;
  Player invited(elsewhere, 1 - GetParam());
  invited.workspace->follow(host.link);
  EXPECT_EQ(invited.board(), unsolved);
  invited.solve_by_hints();
  EXPECT_EQ(invited.playing().scores().streak(kMonday), 1);
}

TEST_P(Games, AGameHasNoOtherModeAndGivesNoFileOrPrintedAnswer) {
  deal(small(1));
  for (int mode = 0; mode <= lizards_page::LearnMode; ++mode) {
    workspace->active().set_mode(mode);
    EXPECT_EQ(workspace->place(), Place::Play);
  }
  EXPECT_THAT(workspace->active().view().downloads, IsEmpty());
  EXPECT_FALSE(opened().type().printable(workspace->active()).may_answer);
  workspace->follow(write_link(opened().type().link_to_play(workspace->active(), false)));
  EXPECT_EQ(workspace->place(), Place::Play);
}

TEST_P(Games, ACopyCountsAsHelpEvenIfTheGameIsDeletedAndDealtAgain) {
  deal(small(1));
  const std::string name = opened().name();
  const std::size_t game = workspace->active_index();
  playing().take_a_copy();
  EXPECT_EQ(workspace->place(), GetParam() == 0 ? Place::Solve : Place::Contest);
  workspace->remove(key_of(name));
  workspace->activate(game);
  win(small(1), 5);
  EXPECT_THAT(card().detail, HasSubstr("with 1 hint."));
  EXPECT_FALSE(playing().scores().best_time(small(1)));

  win(small(2), 30);
  playing().take_a_copy();
  EXPECT_EQ(workspace->session_of(GetParam()).scores().best_time(small(2)).value() / kSecond, 30);
}

TEST_P(Games, APlayerWhoComesBackIsShownTodaysPuzzles) {
  win(Deal::daily(kMonday), 30);
  reload();
  EXPECT_FALSE(workspace->at_home());
  EXPECT_TRUE(FakeTab(static_cast<FakeBrowser&>(*this)).workspace->at_home());
  workspace->save();
  workspace.reset();
  clock += kDay;
  host.unload();
  workspace.emplace(host);
  EXPECT_EQ(summary(), "Today's puzzles. Lizards: not solved yet. Lighthouses: not solved yet.");
}

TEST_P(Games, MarksThatStartAgainClearedComeBackAfterAReload) {
  deal(small(1));
  playing().press(board().find_all(Dot::Ground).front(), false);
  const Grid<Dot> before = board();
  playing().start_again();
  reload();
  restore();
  EXPECT_EQ(board(), before);
  EXPECT_EQ(names().size(), 1U);
}

TEST_P(Games, OnlyOldGamesAreForgotten) {
  workspace->create(GetParam());
  const std::string own = opened().name();
  workspace->activate(puzzle_types().size() + GetParam());
  deal(Deal::level(2));
  Record old = *workspace->library().find(opened().location().key);
  for (std::size_t count = 0; count < Library::kMostGames; ++count) {
    old.id += '.';
    old.modified = ++clock;
    store[old.id] = encode(old);
  }
  workspace->refresh();
  deal(small(1));
  EXPECT_EQ(names().size(), Library::kMostGames + 1);
  EXPECT_THAT(names(), Contains(own));
}

TEST_P(Games, ResultsOfVersionThreeStillCount) {
  workspace->open({{"results.sightline", fixture("results-v3.sightline")}});
  EXPECT_EQ(playing().scores().streak(kMonday + 1), 2);
  EXPECT_EQ(playing().scores().best_time(Deal::daily(kMonday)), 83 * kSecond);
}

TEST(LizardGames, TheStretchesThatStillNeedALizardAreDrawn) {
  NewBrowser browser;
  Player player(browser, 0);
  auto& editor = dynamic_cast<lizards_page::NurseryEditor&>(player.workspace->active());
  std::size_t needed = 12;
  for (const Prompt& prompt : player.playing().kind().tutorial) {
    const auto holds_it = [&](const auto& stretch) { return stretch.contains(prompt.cell); };
    EXPECT_EQ(editor.scene().player.stretches.size(), needed);
    EXPECT_EQ(std::ranges::count_if(editor.scene().player.stretches, holds_it), 2);
    player.playing().press(prompt.cell, false);
    EXPECT_EQ(std::ranges::count_if(editor.scene().player.stretches, holds_it), 0);
    needed -= 2;
  }
  player.deal(Deal::level(2));
  EXPECT_THAT(player.card().detail,
              testing::AllOf(HasSubstr("stretch needs one"), HasSubstr("in a ring is given")));
}

TEST(LizardGames, APuzzleFromAFileGetsReasonsAndItsRuleToo) {
  NewBrowser browser;
  Player player(browser, 0);
  player.playing().take_a_copy();
  player.workspace->open({{"input.txt", player.saved("input.txt").value()}});
  player.in<lizards_page::Play>(0, lizards_page::PlayMode).session()->start_again();
  EXPECT_EQ(player.playing().game(), nullptr);
  EXPECT_THAT(player.opened().type().printable(player.nursery()).rules, HasSubstr("each stretch"));
  EXPECT_THAT(player.hint().move().line, Not(IsEmpty()));
}

}  // namespace
}  // namespace sightline::web::game
