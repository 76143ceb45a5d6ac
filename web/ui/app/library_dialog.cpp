#include "web/ui/app/library_dialog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/text/safe_text.hpp"
#include "web/ui/app/parts.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {

void LibraryDialog::draw(std::span<const std::unique_ptr<Tab>> tabs) {
  if (!begin_dialog(kTitle, 620)) {
    doomed_.clear();
    return renamed_.clear();
  }
  draw_toolbar();
  const Library& library = workspace_->library();
  std::vector<Library::Key> own;
  std::vector<Library::Key> games;
  for (Library::Key& key : library.keys()) {
    (game::is_game_id(library.find(key)->id) ? games : own).push_back(std::move(key));
  }
  if (own.empty()) caption("Whatever you open, draw or change is kept here.");
  draw_list("Documents", own, tabs);
  if (!games.empty() && disclosure("Played puzzles")) draw_list("Played puzzles", games, tabs);
  if (!library.deleted_keys().empty()) {
    const bool unfolded = disclosure("Recently deleted");
    if (std::exchange(focus_is_loose_, false)) focus_last();
    if (unfolded) draw_deleted();
  }
  ImGui::Spacing();
  caption(
      "These are kept in this browser only. Export them to move them, or to be safe from the "
      "browser's data being cleared.");
  ImGui::EndPopup();
}

void LibraryDialog::draw_list(std::string_view name, std::span<const Library::Key> keys,
                              std::span<const std::unique_ptr<Tab>> tabs) {
  if (keys.empty()) return;
  const auto types = puzzle_types();
  const mirror::Group list("table", name);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 2);
  for (const Library::Key& key : keys) {
    const Record* record = workspace_->library().find(key);
    // A button in an earlier row has just replaced or removed this record.
    if (record == nullptr) continue;
    const auto type = std::ranges::find(types, record->puzzle, &PuzzleType::id);
    if (type == types.end()) continue;
    ImGui::PushID(record->id.c_str());
    draw_row(key, *record, tabs[type - types.begin()]->dot_colours());
    ImGui::PopID();
  }
  ImGui::PopStyleVar();
}

void LibraryDialog::draw_toolbar() {
  const auto types = puzzle_types();
  const ButtonStyle part{.icon = Icon::Plus, .width = shared_width(static_cast<int>(types.size()))};
  for (std::size_t index = 0; index < types.size(); ++index) {
    if (index > 0) ImGui::SameLine();
    if (!button("New " + std::string(types[index].noun), part)) continue;
    workspace_->create(index);
    ImGui::CloseCurrentPopup();
  }
  if (button("Export all", {.width = shared_width(2)})) workspace_->export_library();
  ImGui::SameLine();
  if (button("Import")) host_->choose_files();
}

void LibraryDialog::draw_deleted() {
  caption(fmt::format("What you delete or clear stays here for {} days.", Library::kDaysKept));
  const mirror::Group list("table", "Recently deleted");
  for (const Library::Key& key : workspace_->library().deleted_keys()) {
    const Deleted* deleted = workspace_->library().find_deleted(key);
    if (deleted == nullptr) continue;
    ImGui::PushID(key.c_str());
    draw_deleted_row(key, *deleted);
    ImGui::PopID();
  }
}

void LibraryDialog::draw_deleted_row(const Library::Key& key, const Deleted& deleted) {
  const mirror::Group row("row");
  const mirror::Group cell("cell");
  const bool whole = deleted.part.empty();
  const std::string name =
      printable(whole ? deleted.record.name : deleted.part + " of " + deleted.record.name);
  const float restore_width = snug_width("Restore");
  const float width = ImGui::GetContentRegionAvail().x - restore_width - kControlHeight - kGap;
  ImGui::Dummy({width, kControlHeight});
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 line{width, kControlHeight / 2};
  draw_text_in(corner, corner + line, name, Type::Strong, palette().ink);
  draw_text_in(corner + ImVec2(0, line.y), corner + line + ImVec2(0, line.y),
               "Deleted " + host_->date_text(deleted.time), Type::Small, palette().muted);
  ImGui::SameLine();
  const bool restore = button("Restore", {.width = restore_width});
  mirror::last_control().describe(name);
  ImGui::SameLine(0, 0);
  if (icon_button("Delete for good", Icon::Delete)) doomed_ = doomed_ == key ? "" : key;
  mirror::last_control().describe(name);
  if (doomed_ == key && button("Yes, it can never be had back", {.look = Look::Chosen})) {
    return workspace_->remove_for_good(key);
  }
  if (!restore) return;
  workspace_->restore(key);
  host_->notify(Tone::Good, "Restored: " + name + ".");
  if (!whole) ImGui::CloseCurrentPopup();
}

void LibraryDialog::draw_row(const Library::Key& key, const Record& record,
                             const DotColours& colours) {
  const mirror::Group row("row");
  const mirror::Group cell("cell");
  const std::string id = record.id;
  const std::string name = printable(record.name);
  const bool on_screen =
      !workspace_->at_home() && workspace_->active_document().location().key == key;
  const std::string detail = printable(record.preview.caption) + '\n' +
                             host_->date_text(record.modified) + (on_screen ? ", on screen" : "");
  // Where room is short, the buttons Rename, Duplicate and Delete go under the document.
  const float room = ImGui::GetContentRegionAvail().x;
  const bool beside = room > 420;
  const float width = beside ? room - (3 * kControlHeight) : room;
  // Pressing any button in the row may free `record`, so nothing after this call reads it.
  if (document_button(record.preview.thumbnail, colours, name, detail, width, on_screen)) {
    workspace_->open_document(key);
    ImGui::CloseCurrentPopup();
  }
  if (std::exchange(focus_is_loose_, false)) focus_last();
  if (!beside) ImGui::Dummy({room - (3 * kControlHeight), kControlHeight});
  const auto action = [&name](std::string_view label, Icon icon) {
    ImGui::SameLine(0, 0);
    const bool pressed = icon_button(label, icon);
    mirror::last_control().describe(name);
    return pressed;
  };
  if (action("Rename", Icon::Rename)) {
    renamed_ = renamed_ == id ? "" : id;
    new_name_ = name;
    field_is_new_ = true;
  }
  if (action("Duplicate", Icon::Copy)) workspace_->duplicate(key);
  if (action("Delete", Icon::Delete)) {
    workspace_->remove(key);
    focus_is_loose_ = true;
    host_->notify(Tone::Neutral, fmt::format("“{}” is under Recently deleted for {} days.", name,
                                             Library::kDaysKept));
  }
  if (!renamed_.empty() && renamed_ == id) draw_name_field(key);
}

void LibraryDialog::draw_name_field(const Library::Key& key) {
  const float button_width = snug_width("Save the name");
  text_field("Name", new_name_, ImGui::GetContentRegionAvail().x - button_width - kGap);
  if (std::exchange(field_is_new_, false)) focus_last();
  const bool by_enter = entered();
  ImGui::SameLine();
  if (!button("Save the name", {.look = Look::Primary}) && !by_enter) return;
  workspace_->rename(key, new_name_);
  renamed_.clear();
}

}  // namespace sightline::web
