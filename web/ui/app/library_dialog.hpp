#pragma once

#include <memory>
#include <span>
#include <string>

#include "web/model/workspace.hpp"
#include "web/ui/app/tab.hpp"

namespace sightline::web {

class LibraryDialog {
 public:
  static constexpr const char* kTitle = "Library";

  LibraryDialog(Workspace& workspace, PageHost& host) : workspace_(&workspace), host_(&host) {}

  /// Draws the dialog, once ImGui::OpenPopup(kTitle) has been called.
  void draw(std::span<const std::unique_ptr<Tab>> tabs);

 private:
  void draw_toolbar();
  void draw_list(std::string_view name, std::span<const Library::Key> keys,
                 std::span<const std::unique_ptr<Tab>> tabs);
  void draw_row(const Library::Key& key, const Record& record, const DotColours& colours);
  void draw_deleted();
  void draw_deleted_row(const Library::Key& key, const Deleted& deleted);
  void draw_name_field(const Library::Key& key);

  Workspace* workspace_;
  PageHost* host_;
  std::string renamed_;  ///< The id of the document whose name is being typed.
  std::string new_name_;
  Library::Key doomed_;  ///< What the user is being asked whether to delete for good.
  bool field_is_new_ = false;
  /// Whether a row has just been deleted. The focus then goes to the next thing in the list, so
  /// that a second Enter does not land on another row's Delete.
  bool focus_is_loose_ = false;
};

}  // namespace sightline::web
