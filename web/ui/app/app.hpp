#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "web/model/workspace.hpp"
#include "web/ui/app/library_dialog.hpp"
#include "web/ui/app/print_dialog.hpp"
#include "web/ui/app/tab.hpp"
#include "web/ui/game/home.hpp"
#include "web/ui/toolkit/icons.hpp"

namespace sightline::web {

/// The top bar, and the screen under it.
class App {
 public:
  explicit App(PageHost& host);

  Workspace& workspace() { return workspace_; }
  void draw();

 private:
  struct BarButton {
    std::string_view label;
    Icon icon;
    std::function<void()> press;
    bool labelled = true;  ///< Whether a wide screen shows the label beside the icon.
    bool enabled = true;
  };

  Tab& tab() { return *tabs_[workspace_.active_index()]; }
  void read_shortcuts();
  void draw_header(float width);
  void draw_places(ImVec2 size);
  /// The buttons at the right of the top bar that the screen has a use for.
  std::vector<BarButton> bar_buttons();
  void draw_document(const Chrome& chrome);
  void draw_dialogs();
  void draw_save_menu();
  void draw_actions();
  void draw_tools();

  PageHost* host_;
  Workspace workspace_;
  std::vector<std::unique_ptr<Tab>> tabs_;
  game::Home home_;
  LibraryDialog library_;
  PrintDialog print_{*host_};
  std::string drawn_id_;  ///< The id of the document that the last frame showed, if any.
};

}  // namespace sightline::web
