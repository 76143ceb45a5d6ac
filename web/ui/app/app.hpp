#pragma once

#include <memory>
#include <vector>

#include "web/model/workspace.hpp"
#include "web/ui/app/library_dialog.hpp"
#include "web/ui/app/print_dialog.hpp"
#include "web/ui/app/tab.hpp"

namespace sightline::web {

/// The top bar, and the puzzle on screen under it.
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
  void draw_save_menu();
  void draw_actions();
  void draw_tools();

  PageHost* host_;
  Workspace workspace_;
  std::vector<std::unique_ptr<Tab>> tabs_;
  LibraryDialog library_;
  PrintDialog print_{*host_};
};

}  // namespace sightline::web
