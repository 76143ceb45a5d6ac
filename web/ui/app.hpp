#pragma once

#include <imgui.h>

#include <memory>
#include <vector>

#include "web/model/workspace.hpp"
#include "web/ui/page_host.hpp"
#include "web/ui/tab.hpp"

namespace sightline::web {

/// The frame round the tabs: the header, and the layout of the panels.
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
  void draw_columns(ImVec2 size);
  void draw_stack(ImVec2 size);

  PageHost* host_;
  std::vector<std::unique_ptr<Tab>> tabs_;
  Workspace workspace_;
};

}  // namespace sightline::web
