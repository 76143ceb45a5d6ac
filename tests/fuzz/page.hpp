#pragma once

#include <array>
#include <cstddef>

#include "tests/unit/model/fake_host.hpp"
#include "web/model/lighthouses/sea_document.hpp"
#include "web/model/nursery/nursery_document.hpp"
#include "web/model/workspace.hpp"

namespace sightline::fuzz {

inline constexpr std::array kTabs = {"nursery", "lighthouses"};

/// The page's model, as it starts with what the host has in storage.
struct Page {
  explicit Page(web::FakeHost& host)
      : nursery(host), sea(host), workspace(host, {&nursery, &sea}) {}

  /// Works out all that the tab would show, which is where a bad state does its harm.
  web::Document& show(std::size_t tab) {
    workspace.activate(tab);
    workspace.summary();
    if (tab == 0) {
      nursery.scene();
    } else {
      sea.scene();
    }
    return workspace.active();
  }

  web::nursery::NurseryDocument nursery;
  web::seas::SeaDocument sea;
  web::Workspace workspace;
};

}  // namespace sightline::fuzz
