// Two browser tabs act at random, and hear of each other only now and then. Each change leaves a
// token: a tree on a cell of its own, or an entry under a name of its own. No token may ever go,
// unless the user deletes its document.

#include <gtest/gtest.h>

#include <array>
#include <set>

#include "core/base/random.hpp"
#include "tests/unit/model/fake_tab.hpp"
#include "web/model/lizards/draw/draw.hpp"

namespace sightline::web {
namespace {

using Tokens = std::set<std::string>;

constexpr int kSide = 12;
constexpr int kActions = 120;
static_assert(kActions <= kSide * kSide);

Tokens tokens_of(const Record& record) {
  Tokens tokens;
  if (record.puzzle == lizards_page::kPuzzleId) {
    const lizards_page::Setup setup = decode<lizards_page::Document>(record.content).value().setup;
    if (setup.side() != kSide) return tokens;
    for (const Square tree : setup.board.find_all(lizards::Cell::Tree)) {
      tokens.insert(to_string(tree));
    }
  } else {
    const lighthouses_page::Entries entries =
        decode<lighthouses_page::Document>(record.content).value().entries;
    for (const auto& entry : *entries) tokens.insert(entry.name);
  }
  return tokens;
}

Tokens stored_tokens(const FakeBrowser& browser) {
  Tokens tokens;
  for (const auto& [key, bytes] : browser.store) {
    if (const auto record = decode<Record>(bytes)) tokens.merge(tokens_of(*record));
  }
  return tokens;
}

class TwoTabs {
 public:
  explicit TwoTabs(std::uint64_t seed) : random_(seed) {}

  void act() {
    const std::size_t which = random_.below(2);
    FakeTab& tab = tabs_.at(which);
    switch (random_.below(16)) {
      case 0: return reload(tab);
      case 1: tab.workspace->follow(tabs_.at(1 - which).shared()); return;
      case 2: return open_nursery(tab);
      case 3: return tab.workspace->open({{"puzzle.txt", "ships 2\n2 0 0 0 0\n0 0 0 0 0\n"}});
      case 4: return tab.workspace->open_document(any_key(tab));
      case 5: return tab.workspace->rename(any_key(tab), "Renamed");
      case 6: return tab.workspace->duplicate(any_key(tab));
      case 7: return remove(tab);
      case 8: return tab.workspace->active().set_mode(static_cast<int>(random_.below(4)));
      case 9: return tab.workspace->save();
      case 10: return tab.workspace->refresh();
      case 11: return change_and_undo(tab);
      case 12:
      case 13: return add_entry(tab);
      default: return plant(tab);
    }
  }

  void expect_nothing_lost() {
    for (FakeTab& tab : tabs_) tab.workspace->save();
    const Tokens stored = stored_tokens(browser_);
    for (const std::string& token : made_) EXPECT_TRUE(stored.contains(token)) << token;
  }
  std::size_t tokens_made() const { return made_.size(); }

 private:
  Library::Key any_key(const FakeTab& tab) {
    const auto keys = tab.workspace->library().keys();
    return keys.empty() ? "" : keys[random_.below(static_cast<std::uint32_t>(keys.size()))];
  }

  void open_nursery(FakeTab& tab) {
    std::string text = "DFS\n12\n1\n";
    for (int row = 0; row < kSide; ++row) text += std::string(kSide, '0') + '\n';
    tab.workspace->open({{"input.txt", text}});
  }

  void plant(FakeTab& tab) {
    if (tab.nursery().setup().side() != kSide) open_nursery(tab);
    const Square cell = tab.nursery().setup().board.square_at(count_++);
    tab.in<lizards_page::Draw>(0, lizards_page::DrawMode).press(cell, false);
    made_.insert(to_string(cell));
  }

  void add_entry(FakeTab& tab) {
    const std::string name = "Tern" + std::to_string(count_++);
    const std::string entry = name + "\n2 0 11 0 11\n0 0 0 0 0\n";
    tab.workspace->open({{"solution.txt", (random_.chance(1, 5) ? "1\n" : "") + entry}});
    made_.insert(name);
  }

  /// Undo takes back this tab's own last change, and never what the other has done since.
  void change_and_undo(FakeTab& tab) {
    tab.nursery().edit([](lizards_page::Setup& setup) { ++setup.seed; });
    if (random_.chance(1, 2)) tab.workspace->refresh();
    tab.nursery().undo();
  }

  void remove(FakeTab& tab) {
    tab.workspace->save();
    const Library::Key key = any_key(tab);
    if (key.empty()) return;
    const Tokens held = tokens_of(*tab.workspace->library().find(key));
    tab.workspace->remove(key);
    if (random_.chance(2, 3)) return tab.restore();
    for (const std::string& token : held) made_.erase(token);
  }

  /// Unless the other tab has moved its record on, a tab comes back to just what it showed.
  void reload(FakeTab& tab) {
    tab.workspace->save();
    const bool current = browser_.store.contains(tab.opened().location().key);
    const auto shown = [&] {
      return std::pair(tab.workspace->active().content(), tab.workspace->active().mode_index());
    };
    const auto before = shown();
    tab.reload();
    EXPECT_TRUE(!current || shown() == before);
  }

  Random random_;
  FakeBrowser browser_;
  std::array<FakeTab, 2> tabs_{FakeTab(browser_), FakeTab(browser_)};
  Tokens made_;
  std::size_t count_ = 0;
};

TEST(TwoTabs, NeverLoseAChange) {
  std::size_t tokens = 0;
  for (std::uint64_t seed = 1; seed <= 200 && !HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    TwoTabs tabs(seed);
    for (int action = 0; action < kActions; ++action) tabs.act();
    tabs.expect_nothing_lost();
    tokens += tabs.tokens_made();
  }
  EXPECT_GT(tokens, 4000U);
}

}  // namespace
}  // namespace sightline::web
