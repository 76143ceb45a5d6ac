#pragma once

#include <gmock/gmock.h>

#include "core/lighthouses/format/format.hpp"
#include "tests/unit/lighthouses/seas.hpp"
#include "tests/unit/model/fake_tab.hpp"
#include "web/model/lighthouses/judge/judge.hpp"
#include "web/model/lighthouses/play/play.hpp"
#include "web/model/lighthouses/set/set.hpp"

namespace sightline::web::lighthouses_page {

using lighthouses::at;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

inline constexpr const char* kPuzzle = "ships 2\n2 0 0 0 0\n0 0 0 0 0\n";

class SeaTab : public testing::Test, public FakeBrowser, public FakeTab {
 protected:
  SeaTab() : FakeTab(static_cast<FakeBrowser&>(*this)) {}

  Set& set() { return in<Set>(1, SetMode); }
  Play& play() { return in<Play>(1, PlayMode); }
  Judge& judge() { return in<Judge>(1, JudgeMode); }

  void open(const std::vector<std::string>& texts, std::string_view name = "file.txt") {
    std::vector<File> files;
    for (const std::string& text : texts) files.push_back({std::string(name), text});
    workspace->open(files);
  }

  void start(int mode) {
    open({kPuzzle});
    sea().set_mode(mode);
    sea().edit_preferences([](Preferences& changed) { changed.show_solution = true; });
    host.run_jobs();
  }

  void change_rules(Rules rules) {
    sea().propose(rules);
    sea().accept_proposal();
  }

  const DrawnCell& drawn(int row, int column) const { return sea().scene().board[at(row, column)]; }

  std::vector<std::string> table() {
    std::vector<std::string> shown;
    for (const std::size_t row : judge().rows()) {
      shown.push_back(judge().contest().entries()[row].name);
    }
    return shown;
  }

  static std::string right(const std::string& name) { return name + "\n2 0 11 0 11\n0 0 0 0 0\n"; }
  static std::string touching(const std::string& name) {
    return name + "\n2 0 11 11 0\n0 0 0 0 0\n";
  }
};

}  // namespace sightline::web::lighthouses_page
