#pragma once

#include <fstream>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "tests/unit/model/fake_host.hpp"
#include "web/model/lighthouses/document/editor.hpp"
#include "web/model/lizards/document/editor.hpp"
#include "web/model/workspace.hpp"

namespace sightline::web {

/// The page's whole model in one browser tab, used as a person would use it.
class FakeTab {
 public:
  explicit FakeTab(FakeBrowser& browser) : host(browser), workspace(std::in_place, host) {}

  void reload() {
    workspace->save();
    workspace.reset();
    host.unload();
    workspace.emplace(host);
  }

  lizards_page::NurseryEditor& nursery() const {
    return dynamic_cast<lizards_page::NurseryEditor&>(workspace->open_documents()[0].editor());
  }
  lighthouses_page::SeaEditor& sea() const {
    return dynamic_cast<lighthouses_page::SeaEditor&>(workspace->open_documents()[1].editor());
  }
  const OpenDocument& opened() const { return workspace->active_document(); }

  /// Goes to the puzzle and the mode, unless it is there.
  template <typename Kind>
  Kind& in(std::size_t puzzle, int mode) {
    workspace->activate(puzzle);
    if (workspace->active().mode_index() != mode) workspace->active().set_mode(mode);
    return *workspace->active().in<Kind>();
  }

  std::string summary() { return workspace->summary(); }
  /// Restores the latest thing that was deleted.
  void restore() { workspace->restore(workspace->library().deleted_keys().at(0)); }
  /// The summary once every search has ended.
  std::string settled() {
    host.run_jobs();
    return summary();
  }

  /// What a row of the Save menu downloads; nothing if it is missing or greyed out.
  std::optional<std::string> saved(const std::string& name) {
    for (const Download& download : std::vector(workspace->active().view().downloads)) {
      if (download.name != name || !download.save) continue;
      download.save();
      return host.downloads[name];
    }
    return std::nullopt;
  }
  std::string shared() {
    workspace->active().share();
    return host.link;
  }

  /// In the Library, the latest first.
  std::vector<std::string> names() {
    workspace->save();
    std::vector<std::string> all;
    for (const auto& key : workspace->library().keys()) {
      all.push_back(workspace->library().find(key)->name);
    }
    return all;
  }
  Library::Key key_of(const std::string& name) {
    workspace->save();
    return workspace->library()
        .latest([&](const Record& each) { return each.name == name; })
        .value();
  }

  FakeHost host;
  std::optional<Workspace> workspace;
};

inline std::string fixture(const std::string& name) {
  std::ifstream file("tests/browser/fixtures/" + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace sightline::web
