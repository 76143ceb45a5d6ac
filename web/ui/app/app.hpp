#pragma once

#include <imgui.h>

#include <memory>
#include <vector>

#include "web/model/workspace.hpp"
#include "web/ui/app/page_host.hpp"
#include "web/ui/app/tab.hpp"

namespace sightline::web {

/// The frame round the tabs: the header, and the shortcuts.
class App {
 public:
  explicit App(PageHost& host);

  Workspace& workspace() { return workspace_; }
  void draw();

 private:
  Tab& tab() { return *tabs_[workspace_.active_index()]; }
  void read_shortcuts();
  void draw_header(float width);
  void draw_tab_switch(float width);
  void draw_file_buttons(bool labelled);

  PageHost* host_;
  std::vector<std::unique_ptr<Tab>> tabs_;
  Workspace workspace_;
};

}  // namespace sightline::web
