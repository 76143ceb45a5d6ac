// The controls for the nursery's and the search's settings, which several modes share.

#include <algorithm>
#include <vector>

#include "web/model/lizards/document/gallery.hpp"
#include "web/ui/lizards/board/pieces.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {
namespace {

constexpr const char* kGalleryTitle = "Gallery";

void draw_gallery(const NurseryEditor& editor) {
  if (!begin_dialog(kGalleryTitle, 760)) return;
  static std::vector<Grid<Dot>> thumbnails;
  const int columns = ImGui::GetContentRegionAvail().x > 600 ? 2 : 1;
  const float width = shared_width(columns);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 2);
  for (std::size_t index = 0; const GalleryItem& item : gallery()) {
    const auto draft = [&] { return item.draft(editor.context(), editor.mode_index()); };
    if (index == thumbnails.size()) thumbnails.push_back(draft().editor->preview().thumbnail);
    if (index % columns != 0) ImGui::SameLine();
    if (document_button(thumbnails[index++], NurseryColours(palette()).dots(), item.title,
                        item.lesson, width)) {
      editor.context().open(draft());
      ImGui::CloseCurrentPopup();
    }
  }
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

}  // namespace

bool draw_nursery_settings(NurseryEditor& editor, std::string_view clear_label) {
  heading("Nursery");
  if (int side = editor.setup().side(); stepper("Size", side, 1, kPageLimits.nursery_side)) {
    editor.edit([side](Setup& setup) { setup.resize(side); });
  }
  if (auto lizards = editor.setup().lizards; stepper("Lizards wanted", lizards, 1, UINT32_MAX)) {
    editor.edit([lizards](Setup& setup) { setup.lizards = lizards; });
  }
  if (button("Gallery", {.width = shared_width(clear_label.empty() ? 1 : 2)})) {
    ImGui::OpenPopup(kGalleryTitle);
  }
  if (!clear_label.empty()) ImGui::SameLine();
  const bool clear = !clear_label.empty() && button(clear_label);
  draw_gallery(editor);
  return clear;
}

void draw_search_seed(NurseryEditor& editor) {
  const Setup& setup = editor.setup();
  if (setup.textbook && setup.algorithm != Algorithm::Annealing &&
      editor.mode_index() != RaceMode) {
    return caption("This search makes no random choice, so it has no seed.");
  }
  if (auto seed = editor.setup().seed; stepper("Seed", seed, 0, kLargestSeed)) {
    editor.edit([seed](Setup& setup) { setup.seed = seed; });
  }
}

void draw_safe_cells_toggle(NurseryEditor& editor) {
  Preferences preferences = editor.document().preferences;
  if (toggle("Show safe cells", preferences.shows_safe_cells)) editor.prefer(preferences);
}

}  // namespace sightline::web::lizards_page
