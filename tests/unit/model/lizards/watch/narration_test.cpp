// What each sentence claims is worked out again from the board, by the words of the task.

#include "web/model/lizards/watch/narration.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <set>

#include "core/lizards/search/solver.hpp"
#include "tests/unit/lizards/support.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

using namespace lizards::search_test;
using lizards::DeadEnd;
using lizards::Placed;
using testing::HasSubstr;
using Cells = std::vector<Square>;

constexpr std::array kSegmentNames{"row segment", "column segment", "falling diagonal segment",
                                   "rising diagonal segment"};

/// Follows a search, and holds each sentence against the board as it stood before the step.
class FactChecker : public lizards::Observer {
 public:
  FactChecker(const Setup& setup, std::map<std::string, int>& seen)
      : setup_(setup), board_(setup.board), given_(setup.given), seen_(seen) {}

  void check(int steps) {
    const auto search = lizards::make_search(setup_.task(), setup_.watch_options());
    lizards_ = search->lizards();
    for (; steps > 0 && !testing::Test::HasFailure(); --steps) {
      // Tuned SA with no safe cell has no event, and only the prover would end it.
      budget_ = Budget(1'000'000);
      event_.reset();
      search->advance(budget_, this);
      if (!event_) return;
      // What an attempt had tried before it was set aside is not kept here.
      const auto* restart = std::get_if<lizards::Restarted>(&*event_);
      if (restart != nullptr && restart->resumes) return;
      Moment moment;
      moment.trace.event = event_;
      moment.outcome.statistics = statistics_ = search->statistics();
      sentence_ = narrate(moment, setup_).sentence;
      after_ = search->lizards();
      std::visit([this](const auto& step) { this->hold(step); }, *event_);
      lizards_ = after_;
    }
  }

 private:
  /// A segment that DFS has taken up, known by its first cell, and the cells that it has tried.
  struct Choice {
    Square start;
    int direction;
    std::size_t depth;
    Cells tried{};
  };

  void on(const lizards::Event& event) override {
    event_ = event;
    budget_.cancel();
  }
  void on_queued(const lizards::Queued& state) override { queued_.push_back(state.square); }

  bool textbook() const { return setup_.watch.textbook; }
  void says(const std::string& words, const char* kind) {
    EXPECT_THAT(sentence_, HasSubstr(words)) << drawing_of(with_lizards(board_, lizards_));
    ++seen_[kind];
  }

  Square start_of(Square cell, int direction) const {
    const Square back = lizards::advanced(cell, direction, -1);
    return board_.contains(back) && board_[back] != Cell::Tree ? start_of(back, direction) : cell;
  }
  std::size_t seen_by(Square cell, const Cells& lizards) const {
    return std::ranges::count_if(lizards, [&](Square from) { return can_see(board_, from, cell); });
  }
  std::set<Square> segments_of(const Cells& cells, int direction) const {
    std::set<Square> starts;
    for (const Square cell : cells) starts.insert(start_of(cell, direction));
    return starts;
  }
  Cells cells_where(const auto& holds) const {
    Cells cells = board_.find_all(Cell::Empty);
    cells.insert(cells.end(), given_.begin(), given_.end());
    std::ranges::sort(cells);
    std::erase_if(cells, [&](Square cell) { return !holds(cell); });
    return cells;
  }
  bool is_safe(Square cell, const Cells& added) const {
    return seen_by(cell, added) + seen_by(cell, given_) == 0;
  }
  /// The lizards that the search must add to the given ones.
  std::size_t wanted() const { return setup_.lizards - given_.size(); }
  bool is_decided(Square cell) const {
    return std::ranges::any_of(choices_, [&](const Choice& choice) {
      return start_of(cell, choice.direction) == choice.start;
    });
  }
  Cells open_cells() const {
    return cells_where([&](Square cell) { return is_safe(cell, lizards_) && !is_decided(cell); });
  }

  /// The open cells of this segment that are yet to be tried, as the segment is taken up (again).
  Cells take_up(Square cell, int direction) {
    Choice choice{start_of(cell, direction), direction, lizards_.size()};
    if (std::exchange(just_lifted_, false)) {
      EXPECT_EQ(choice.start, choices_.back().start);
      choice = choices_.back();
      choices_.pop_back();
    }
    open_ = open_cells();
    Cells cells = open_;
    std::erase_if(cells, [&](Square other) {
      return start_of(other, direction) != choice.start ||
             std::ranges::count(choice.tried, other) > 0;
    });
    choices_.push_back(choice);
    return cells;
  }

  void hold(const Placed& step) {
    says(fmt::format("Lizard {} goes on {},", given_.size() + after_.size(),
                     to_string(after_.back())),
         "placed");
    if (step.order == Placed::Order::HighestBound) return;
    const Cells cells = take_up(step.square, step.direction);
    const bool again = !choices_.back().tried.empty();
    choices_.back().tried.push_back(step.square);
    const char* kind = textbook() ? "safe cell" : "open cell";
    says(fmt::format("{} {}in its {}",
                     cells.size() == 1 ? std::string("only ") + kind : tally(cells.size(), kind),
                     again ? "left to try " : "", kSegmentNames.at(step.direction)),
         "choices");
    const auto said = [&](const char* words) {
      const bool found = sentence_.find(words) != std::string::npos;
      seen_[words] += found ? 1 : 0;
      return found;
    };
    if (said("the first of")) {
      EXPECT_EQ(step.square, cells.front());
    }
    said("by belief propagation");
    if (said("would close fewer")) {
      for (const Square other : cells)
        EXPECT_LE(seen_by(step.square, open_), seen_by(other, open_));
    }
    if (said("No remaining row segment has fewer")) {
      for (const Square row :
           segments_of(cells_where([&](Square c) { return !is_decided(c); }), 0)) {
        const auto in_row = [&](Square cell) { return start_of(cell, 0) == row; };
        EXPECT_GE(std::ranges::count_if(open_, in_row), std::ssize(cells));
      }
    }
  }

  void hold(const lizards::SegmentSkipped& step) {
    EXPECT_THAT(take_up(step.square, step.direction), testing::IsEmpty());
    for (const Square given : given_) {
      if (start_of(given, step.direction) != choices_.back().start) continue;
      EXPECT_THAT(sentence_, testing::Not(HasSubstr("empty")));
      return says(to_string(given) + " has a given lizard", "given");
    }
    says(choices_.back().tried.empty() ? "cell, so" : "cell left to try, so", "skipped");
  }

  void hold(const DeadEnd& step) {
    says(tally(wanted() - lizards_.size(), "lizard") + " to go", "dead end");
    EXPECT_LT(step.room, step.needed);
    if (step.limit == DeadEnd::Limit::Relaxation) return;
    const bool by_safe_cells = sentence_.find(" cell") != std::string::npos;
    const std::size_t room =
        segments_of(
            by_safe_cells ? open_cells() : cells_where([&](Square c) { return !is_decided(c); }),
            step.direction)
            .size();
    const std::string name = kSegmentNames.at(step.direction);
    says(room == 0 ? "but no " + name : "but only " + tally(room, name), "room");
    if (textbook() && by_safe_cells) {
      const bool by_rows = step.direction == lizards::kRow;
      EXPECT_TRUE(by_rows ? setup_.watch.pruning.forward_checking : setup_.watch.pruning.bound);
      says(by_rows ? "forward checking" : "the bound", by_rows ? "forward checking" : "bound");
    }
  }

  void hold(const lizards::Lifted& /*step*/) {
    says("after " + to_string(lizards_.back()), "lifted");
    std::erase_if(choices_, [&](const Choice& choice) { return choice.depth > after_.size(); });
    just_lifted_ = !choices_.empty();
  }

  void hold(const lizards::Expanded& step) {
    EXPECT_EQ(after_.size(), step.level);
    says(fmt::format("Board {} of {} in", grouped(++expanded_), grouped(level_size_)), "expanded");
    offered_ += step.children;
    EXPECT_EQ(statistics_.unfinished_level, textbook() ? offered_ : 0);
    EXPECT_EQ(statistics_.queued, level_size_ - expanded_ + statistics_.unfinished_level);
    if (!textbook()) return;
    const std::set<Square> rows = segments_of(cells_where([](Square) { return true; }), 0);
    const Cells children = cells_where([&](Square cell) {
      const Square row = start_of(cell, 0);
      const std::size_t rest = std::distance(rows.upper_bound(row), rows.end());
      return (after_.empty() || row > after_.back()) && is_safe(cell, after_) &&
             rest + after_.size() + 1 >= wanted();
    });
    EXPECT_EQ(std::exchange(queued_, {}), children);
    says(children.empty() ? "dead end" : "queues " + tally(children.size(), "child", "children"),
         "children");
  }

  void hold(const lizards::LevelBuilt& step) {
    const std::uint64_t kept = textbook() ? offered_ : std::exchange(queued_, {}).size();
    if (sentence_.find("used up") == std::string::npos) {
      says("builds just one", "stopped early");
      EXPECT_TRUE(kept == 1 && step.level == wanted());
    } else {
      EXPECT_EQ(expanded_, level_size_);
      EXPECT_EQ(kept + step.ruled_out + step.dropped, offered_);
      says(kept == 0 ? "no board" : " " + tally(kept, "board") + " with", "level");
    }
    EXPECT_EQ(statistics_.queued, kept);
    level_size_ = kept;
    expanded_ = offered_ = 0;
  }

  /// Two lizards share one segment at most.
  int pairs_among(const Cells& lizards) const {
    std::size_t sightings = 0;
    for (const Square cell : lizards) sightings += seen_by(cell, lizards) - 1;
    return static_cast<int>(sightings / 2);
  }

  void hold(const lizards::MoveTried& move) {
    Cells moved = lizards_;
    int worsening = static_cast<int>(seen_by(move.square, lizards_)) - 1;
    if (textbook()) {
      std::ranges::replace(moved, move.leaving[0], move.square);
      worsening = pairs_among(moved) - pairs_among(lizards_);
      says(worsening == 0 ? "as many"
                          : (worsening > 0 ? "adds " : "removes ") +
                                std::to_string(std::abs(worsening)) + " clashing",
           "cost");
    } else if (worsening > 0) {
      says(fmt::format("evict {}, a loss of {}", worsening + 1, worsening),
           move.accepted ? "loss taken" : "loss refused");
    }
    EXPECT_EQ(move.worsening, worsening);
    EXPECT_EQ(seen_by(move.square, given_), 0U);
    EXPECT_EQ(move.score, textbook() ? static_cast<std::size_t>(pairs_among(after_))
                                     : given_.size() + after_.size());
    EXPECT_EQ(std::ranges::count(lizards_, move.square), 0);
    says(std::ranges::count(after_, move.square) > 0 ? "is taken." : "is refused.", "decision");
    if (worsening > 0) {
      const double chance = std::exp(-worsening / move.temperature);
      EXPECT_NEAR(move.chance, chance, (chance / 100) + 1e-9);
      says("temperature " + as_temperature(move.temperature), "temperature");
    }
    if (!move.roll) return;
    // As the numbers are printed.
    const Odds odds = odds_of(move);
    says(fmt::format("{}. The roll is {}, which is {}", odds.chance, odds.roll,
                     std::stod(odds.roll) < std::stod(odds.chance) ? "under" : "not under"),
         "roll");
  }

  void hold(const lizards::Restarted& /*step*/) {
    if (!textbook()) {
      EXPECT_THAT(sentence_, testing::Not(HasSubstr("takes longer")));
    }
    EXPECT_EQ(after_, setup_.algorithm == Algorithm::Dfs ? Cells{} : lizards_);
    choices_.clear();
    just_lifted_ = false;
  }
  void hold(const lizards::Widened& /*step*/) { level_size_ = 1; }
  static void hold(const lizards::PartBegun& /*step*/) {
    ADD_FAILURE() << "a search alone has no parts";
  }

  const Setup& setup_;
  const Nursery& board_;
  const Cells& given_;
  std::map<std::string, int>& seen_;
  Budget budget_{0};
  std::optional<lizards::Event> event_;
  lizards::Statistics statistics_;
  std::string sentence_;
  Cells lizards_;
  Cells after_;
  Cells open_;
  std::vector<Choice> choices_;
  bool just_lifted_ = false;
  Cells queued_;
  std::uint64_t level_size_ = 1;
  std::uint64_t expanded_ = 0;
  std::uint64_t offered_ = 0;
};

TEST(Narration, EverySentenceIsTrueOfItsBoard) {
  std::map<std::string, int> seen;
  for (std::uint32_t seed = 0; seed < 72; ++seed) {
    lizards_page::Setup setup;
    setup.board = wooded(4 + static_cast<int>(seed % 3), seed % 5 * 7, seed);
    setup.seed = seed;
    // The last third of the nurseries have a given lizard or two.
    for (std::uint32_t left = seed < 48 ? 0 : 1 + (seed % 2); left > 0; --left) {
      const Cells safe = safe_squares(setup.board);
      setup.board[safe.at(seed % safe.size())] = Cell::Lizard;
    }
    setup.given = setup.board.find_all(Cell::Lizard);
    const std::size_t most =
        setup.given.size() + brute_force(setup.board, safe_squares(setup.board)).size() - 1;
    setup.lizards = static_cast<std::uint32_t>(most) + (seed / 8 % 2);
    setup.watch.pruning = {(seed & 1) != 0, (seed & 2) != 0, (seed & 4) != 0};
    setup.watch.schedule = {200 + (seed * 50), seed * 4};
    for (const Algorithm algorithm : kAlgorithms) {
      for (const bool textbook : {false, true}) {
        SCOPED_TRACE(fmt::format("seed {}, {}, textbook {}", seed, name_of(algorithm), textbook));
        setup.algorithm = algorithm;
        setup.watch.textbook = textbook;
        FactChecker(setup, seen).check(algorithm == Algorithm::Annealing && !textbook ? 900 : 200);
      }
    }
  }
  for (const char* kind :
       {"the first of", "would close fewer", "No remaining row segment has fewer", "skipped",
        "forward checking", "bound", "lifted", "children", "level", "stopped early", "roll",
        "loss taken", "loss refused", "given"}) {
    EXPECT_GT(seen[kind], 3) << kind;
  }
}

/// Eleven rows of ten cells, and apart from them a longer row. Twelve lizards would fill every
/// row segment, and there are enough columns in all, so only a search shows that they do not
/// fit.
Nursery pigeonholes() {
  Nursery nursery(14, 14, Cell::Tree);
  for (int row = 0; row < 11; ++row) std::ranges::fill(nursery.row(row).first(10), Cell::Empty);
  std::ranges::fill(nursery.row(13), Cell::Empty);
  return nursery;
}

TEST(Narration, IsTrueOfTheAttemptsThatFollowBeliefs) {
  const Nursery wood = wooded(12, 20, 2);
  const std::uint32_t too_many = lizards::maximise(wood, {}, {}).lizards + 1;
  for (const auto& [board, wanted] : {std::pair(pigeonholes(), 12U), std::pair(wood, too_many)}) {
    std::map<std::string, int> seen;
    auto setup = lizards_page::Setup::of({Algorithm::Dfs, board, wanted});
    setup.watch.textbook = false;
    FactChecker(setup, seen).check(1'200);
    EXPECT_GT(seen["by belief propagation"], 3);
  }
}

TEST(Narration, SaysWhatEachSearchGoesBackTo) {
  Moment moment;
  moment.trace.latest = {.value = 5, .temperature = 0.1};
  moment.trace.add(lizards::Restarted{.attempt = 15, .resumes = true, .score = 7});
  EXPECT_EQ(moment.trace.latest.value, 7);
  auto setup = lizards_page::Setup::of({Algorithm::Annealing, Nursery(8, 8), 8});
  setup.watch.textbook = false;
  EXPECT_THAT(narrate(moment, setup).sentence, HasSubstr("attempt 15 goes back to the board"));
  setup.algorithm = Algorithm::Dfs;
  EXPECT_THAT(narrate(moment, setup).sentence, HasSubstr("back to the exhaustive attempt"));
}

TEST(Narration, NoWordCallsABoardWithGivenLizardsEmpty) {
  auto setup = lizards_page::Setup::of({Algorithm::Bfs, drawn({"L..", "...", "..."}), 2});
  for (const Algorithm algorithm : kAlgorithms) {
    setup.algorithm = algorithm;
    std::string words = narrate({}, setup).sentence;
    EXPECT_THAT(words, HasSubstr("1 given lizard"));
    for (const CodeLine& line : pseudocode(setup)) words += line.text;
    for (const char* untrue : {"empty board", "leave it empty", "scatter p"})
      EXPECT_THAT(words, testing::Not(HasSubstr(untrue)));
  }
}

}  // namespace
}  // namespace sightline::web::lizards_page
