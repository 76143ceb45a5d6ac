// Two browser tabs are used at random in all four places, with reloads, and with a quarter of all
// presses made twice. After every press, the promises about people's work are checked against what
// the browser has stored.

#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <functional>
#include <map>
#include <set>

#include "core/base/random.hpp"
#include "core/lighthouses/format/format.hpp"
#include "tests/unit/model/fake_tab.hpp"
#include "web/model/game/session.hpp"
#include "web/model/lighthouses/judge/judge.hpp"
#include "web/model/lighthouses/set/set.hpp"
#include "web/model/lizards/draw/draw.hpp"
#include "web/model/lizards/judge/judge.hpp"

namespace sightline::web {
namespace {

namespace sea = lighthouses_page;
namespace nursery = lizards_page;
using Press = std::function<void()>;

/// A game, with what a player who never needs help would know.
struct KnownGame {
  std::size_t puzzle;
  game::Deal deal;
  std::string link{};
  Grid<Dot> fixtures{};
  std::vector<Square> solution{};
};

Grid<Dot> fixtures_of(const Editor& editor) {
  Grid<Dot> dots = editor.preview().thumbnail;
  std::ranges::replace(dots.cells(), Dot::Piece, Dot::Ground);
  return dots;
}

/// For each puzzle, two games that differ in size, so that each has a best time of its own.
const std::vector<KnownGame>& known_games() {
  static const std::vector<KnownGame> kGames = [] {
    std::vector<KnownGame> games;
    for (const std::size_t puzzle : {0, 1}) {
      for (const std::uint32_t level : {2, 3}) {
        FakeBrowser browser;
        FakeTab tab(browser);
        KnownGame& known = games.emplace_back(KnownGame{puzzle, game::Deal::level(level)});
        tab.workspace->session_of(puzzle).deal(known.deal);
        tab.host.run_jobs();
        known.link = tab.shared();
        known.fixtures = fixtures_of(tab.workspace->active());
        for (game::Session& session = tab.workspace->session_of(puzzle); !session.solved();) {
          session.ask_for_hint();
          tab.host.run_jobs();
          session.apply_hint();
        }
        known.solution = tab.workspace->active().preview().thumbnail.find_all(Dot::Piece);
      }
    }
    return games;
  }();
  return kGames;
}

struct Totals {
  std::size_t published = 0;
  std::size_t tokens = 0;
  std::size_t wins_after_help = 0;
  std::size_t best_times = 0;
};

class RandomUse {
 public:
  explicit RandomUse(std::uint64_t seed) : random_(seed) {}

  void act() {
    FakeTab& tab = tabs_.at(random_.below(2));
    const Press press = random_.chance(1, 3) ? anywhere(tab) : on_screen(tab);
    for (int times = random_.chance(1, 4) ? 2 : 1; times > 0; --times) {
      press();
      tab.workspace->save();
      tab.summary();
      note_answers_shown(tab);
      check_store();
    }
  }

  void finish(Totals& totals) {
    const FakeTab later(browser_);
    for (const KnownGame& known : known_games()) {
      const game::Scores& scores = later.workspace->session_of(known.puzzle).scores();
      if (shown_.contains(&known)) {
        EXPECT_FALSE(scores.best_time(known.deal)) << known.deal.title();
        totals.wins_after_help += scores.find(known.deal) != nullptr ? 1 : 0;
      }
      totals.best_times += scores.best_time(known.deal) ? 1 : 0;
    }
    totals.published += published_.size();
    totals.tokens += tokens_.size();
  }

 private:
  template <typename Items>
  typename Items::value_type any_of(const Items& items) {
    if (items.empty()) return {};
    return items[random_.below(static_cast<std::uint32_t>(items.size()))];
  }
  int below(int end) { return static_cast<int>(random_.below(end)); }

  /// The presses that work on every screen.
  Press anywhere(FakeTab& tab) {
    const Library& library = tab.workspace->library();
    const Library::Key key = any_of(library.keys());
    const Library::Key deleted = any_of(library.deleted_keys());
    const std::string screen = any_of(tab.host.history);
    const std::string link = tabs_.at(random_.below(2)).host.link;
    const int number = below(4);
    return any_of(std::vector<Press>{
        [&] { tab.reload(); },
        [&] { tab.workspace->refresh(); },
        [&] { tab.workspace->refresh(); },
        [&tab, number] { tab.workspace->go_to(static_cast<Place>(number)); },
        [&tab, screen] { tab.workspace->return_to(screen); },
        [&tab, link] { tab.workspace->follow(link); },
        [&tab, number] { tab.workspace->follow(known_games().at(number).link); },
        [&tab, number] { tab.workspace->follow(strangers_link(number)); },
        [&tab, key] { tab.workspace->open_document(key); },
        [&tab, key] { tab.workspace->duplicate(key); },
        [&tab, key] { tab.workspace->remove(key); },
        [&tab, deleted] { tab.workspace->restore(deleted); },
        [&] { open_nursery(tab); },
        [this, &tab, number] { open_puzzle(tab, number); },
        [this, &tab, number] { open_entry(tab, number); },
        [this, &tab, number] { open_entry(tab, number); },
    });
  }

  /// The presses of the screen that is showing.
  Press on_screen(FakeTab& tab) {
    if (tab.workspace->at_home()) return anywhere(tab);
    const int number = below(6);
    const Square cell{below(2), below(2)};
    std::vector<Press> presses{
        [&tab, number] { tab.workspace->active().set_mode(number); },
        [&tab] { tab.workspace->active().undo(); },
        [&tab] { tab.workspace->active().redo(); },
        [&tab] {
          tab.workspace->active().share();
          tab.workspace->active().answer(true);
          tab.host.run_slice();
        },
    };
    const auto add = [&]<typename Kind>(void (*use)(Kind&, Square)) {
      if (tab.workspace->active().in<Kind>() == nullptr) return;
      presses.emplace_back([&tab, use, cell] {
        if (Kind* mode = tab.workspace->active().in<Kind>()) use(*mode, cell);
      });
    };
    add(+[](sea::Set& set, Square at) { set.toggle_lighthouse(at, 1); });
    add(+[](sea::Set& set, Square at) { set.resize(2 + at.row, 4 + at.column); });
    add(+[](sea::Set& set, Square at) { set.set_next({3 + at.row, 3, {at.column}}); });
    add(+[](sea::Set& set, Square) { set.clear(); });
    add(+[](sea::Set& set, Square) { set.start_empty(); });
    add(+[](sea::Judge& judge, Square) { judge.clear_entries(); });
    add(+[](sea::Judge& judge, Square) { judge.bring_in_entries(); });
    add(+[](sea::Judge& judge, Square) { judge.remove_copies(); });
    add(+[](sea::Judge& judge, Square) {
      if (!judge.rows().empty()) judge.remove(judge.rows().front());
    });
    add(+[](nursery::Draw& draw, Square at) { draw.press(at, false); });
    add(+[](nursery::Draw& draw, Square) {
      draw.solver().ask(nursery::DocumentSolver::Aim::Solve);
    });
    add(+[](nursery::Judge& judge, Square) { judge.clear(); });
    if (tab.workspace->place() == Place::Contest) {
      presses.emplace_back([&tab, number] { tab.sea().propose({number}); });
      presses.emplace_back([&] { accept_rules(tab); });
      presses.emplace_back([&tab] { tab.sea().edit_a_copy(); });
    }
    if (tab.workspace->place() == Place::Play) add_game_presses(tab, presses);
    return any_of(presses);
  }

  void add_game_presses(FakeTab& tab, std::vector<Press>& presses) {
    const auto add = [&](const std::function<void(game::Session&)>& use) {
      presses.emplace_back([&tab, use] {
        if (tab.workspace->place() == Place::Play) use(*tab.workspace->active().mode().session());
      });
    };
    add([](game::Session& session) { session.take_a_copy(); });
    add([](game::Session& session) { session.pause(); });
    add([&tab](game::Session& session) {
      if (session.solved()) return;
      session.ask_for_hint();
      for (int slice = 0; slice < 20 && session.hint() == nullptr; ++slice) tab.host.run_slice();
    });
    const auto win = [this, &tab](game::Session& session) {
      const KnownGame* known = known_as(tab.workspace->active());
      if (known == nullptr) return;
      session.start_clock();
      session.start_again();
      for (const Square cell : known->solution) session.press(cell, false);
      if (session.solved()) won_.insert(known);
    };
    add(win);
    add(win);
  }

  static std::string puzzle_text(int number) {
    return "ships 2\n2 0 0 0 0\n0 0 0 0 0\n0 0 0 0 " + std::to_string(number) + '\n';
  }

  /// The contest link that an organiser in another browser has made.
  static std::string strangers_link(int number) {
    FakeBrowser elsewhere;
    FakeTab organiser(elsewhere);
    organiser.workspace->open({{"puzzle.txt", puzzle_text(number)}});
    organiser.sea().share();
    organiser.sea().answer(true);
    return organiser.host.link;
  }

  void open_puzzle(FakeTab& tab, int number) {
    tab.workspace->open({{"puzzle.txt", puzzle_text(number)}});
  }

  void open_entry(FakeTab& tab, int number) {
    const std::string name = "Tern" + std::to_string(tokens_.size());
    const auto entry_for = [&](int puzzle) {
      return name + "\n2 0 11 0 11\n0 0 0 0 0\n0 0 0 0 " + std::to_string(puzzle) + '\n';
    };
    const std::string entry = entry_for(number);
    const std::string text =
        any_of(std::vector{entry, entry, entry, entry + entry, "1\n" + entry,
                           "3\n" + entry + entry + entry_for((number + 1) % 4)});
    tab.workspace->open({{"solution.txt", text}});
    tokens_.insert(name);
  }

  /// The nursery is known ever after by its number of lizards, which no press here changes.
  void open_nursery(FakeTab& tab) {
    const std::string lizards = std::to_string(100 + tokens_.size());
    const std::string answer = "answer" + lizards;
    tab.workspace->open(
        {{"input.txt", "DFS\n2\n" + lizards + "\n00\n00\n"}, {answer, "OK\n10\n00\n"}});
    tokens_.insert({lizards, answer});
  }

  void accept_rules(FakeTab& tab) {
    if (!tab.sea().proposal()) return;
    const std::string before = write_puzzle(tab.sea().puzzle());
    tab.sea().accept_proposal();
    if (!tab.sea().frozen()) return;
    // The other tab may not have heard yet, and may save the contest with the rules as they were.
    allowed_[tab.sea().id()].insert({before, write_puzzle(tab.sea().puzzle())});
    published_.erase(before);
  }

  static const KnownGame* known_as(const Editor& editor) {
    const auto found = std::ranges::find(known_games(), fixtures_of(editor), &KnownGame::fixtures);
    return found == known_games().end() ? nullptr : &*found;
  }

  /// A game's answer can be seen if it has a hint on it, or if its puzzle is anywhere but in Play.
  void note_answers_shown(FakeTab& tab) {
    if (tab.workspace->at_home()) return;
    const Editor& editor = tab.workspace->active();
    const KnownGame* known = known_as(editor);
    if (known == nullptr || won_.contains(known)) return;
    if (editor.place() != Place::Play || editor.mode().session()->hint() != nullptr) {
      shown_.insert(known);
    }
  }

  /// Whatever can still be opened or restored counts as kept.
  void check_store() {
    std::set<std::string> tokens;
    std::set<std::string> frozen;
    for (const auto& [key, bytes] : browser_.store) {
      const std::optional<Deleted> deleted = decode<Deleted>(bytes);
      const std::optional<Record> record = deleted ? deleted->record : decode<Record>(bytes);
      if (!record) continue;
      if (record->puzzle == nursery::kPuzzleId) {
        const auto document = decode<nursery::Document>(record->content).value();
        tokens.insert(std::to_string(document.setup.lizards));
        for (const auto& answer : document.answers->list) tokens.insert(answer.file.name);
        continue;
      }
      const auto document = decode<sea::Document>(record->content).value();
      for (const auto& entry : *document.entries) tokens.insert(entry.name);
      if (!document.preferences.frozen) continue;
      const std::string puzzle = write_puzzle(document.puzzle);
      // A puzzle that was only guessed from its entries may give way to the real one, once.
      if (document.preferences.assumed == sea::Assumed::Puzzle) {
        if (seen_keys_.insert(key).second) may_differ_once_.insert(record->id);
        allowed_[record->id].insert(puzzle);
        continue;
      }
      frozen.insert(puzzle);
      if (!deleted) check_unchanged(key, *record, puzzle);
    }
    for (const std::string& token : tokens_) ASSERT_TRUE(tokens.contains(token)) << token;
    for (const std::string& puzzle : published_) ASSERT_TRUE(frozen.contains(puzzle)) << puzzle;
  }

  /// An entry's verdict follows from the puzzle, so it is enough that no frozen puzzle changes.
  void check_unchanged(const Library::Key& key, const Record& record, const std::string& puzzle) {
    if (!seen_keys_.insert(key).second) return;
    published_.insert(puzzle);
    // Two tabs may each freeze their own edit of one draft. Both are then kept, as `published_`
    // checks.
    const auto twins = std::ranges::count_if(browser_.store, [&](const auto& stored) {
      const std::optional<Record> other = decode<Record>(stored.second);
      return other && other->id == record.id;
    });
    std::set<std::string>& allowed = allowed_[record.id];
    if (allowed.empty() || twins > 1 || may_differ_once_.erase(record.id) > 0)
      allowed.insert(puzzle);
    if (twins > 1) may_differ_once_.insert(record.id);
    EXPECT_TRUE(allowed.contains(puzzle)) << record.name << " became\n" << puzzle;
  }

  Random random_;
  FakeBrowser browser_;
  std::array<FakeTab, 2> tabs_{FakeTab(browser_), FakeTab(browser_)};
  /// The name of every entry and answer, and a mark of every nursery, that has been opened.
  std::set<std::string> tokens_;
  /// Every puzzle that has been frozen, unless the user has since changed its rules.
  std::set<std::string> published_;
  /// For each frozen contest's id, the puzzles that it was frozen with or asked to have.
  std::map<std::string, std::set<std::string>> allowed_;
  /// The ids of contests whose puzzle was guessed, or that a draft in the other tab shares.
  std::set<std::string> may_differ_once_;
  std::set<Library::Key> seen_keys_;
  std::set<const KnownGame*> shown_;
  std::set<const KnownGame*> won_;
};

TEST(RandomUse, ChangesNoPublishedPuzzleLosesNothingAndGivesNoBestTimeAfterHelp) {
  // A longer run is one variable away: SIGHTLINE_SEEDS=2000.
  const char* asked = std::getenv("SIGHTLINE_SEEDS");
  const std::uint64_t seeds = asked != nullptr ? std::stoull(asked) : 40;
  Totals totals;
  for (std::uint64_t seed = 1; seed <= seeds && !HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    RandomUse use(seed);
    for (int action = 0; action < 150 && !HasFailure(); ++action) use.act();
    use.finish(totals);
  }
  // The presses must have reached what the promises are about.
  EXPECT_GT(totals.published, seeds);
  EXPECT_GT(totals.tokens, 10 * seeds);
  EXPECT_GT(totals.wins_after_help, seeds / 10);
  EXPECT_GT(totals.best_times, seeds / 10);
}

}  // namespace
}  // namespace sightline::web
