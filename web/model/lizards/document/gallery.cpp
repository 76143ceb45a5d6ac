#include "web/model/lizards/document/gallery.hpp"

#include <array>
#include <map>

#include "core/lizards/rules/format.hpp"

namespace sightline::web::lizards_page {
namespace {

constexpr std::array<GalleryItem, 11> kGallery{{
    {"Two trees", "The task's own example: eight lizards, and trees that stop tongues.", "example"},
    {"Eight queens", "With no trees it is the chess classic. Watch plain DFS backtrack.",
     "eight-queens", true},
    {"Level by level", "Small enough to watch every board that plain BFS queues.", "level-by-level",
     true},
    {"No room for three", "Three rows, yet three lizards cannot fit. Two groups show why.",
     "no-room-for-three", true},
    {"One tree, one more", "A single tree lets nine lizards share eight rows.", "one-tree"},
    {"Four gardens", "Hedges split the nursery into puzzles that can be solved apart.",
     "four-gardens"},
    {"Covered", "Impossible at a glance: a few lines cover every free cell.", "covered"},
    {"Cooling off", "Watch plain annealing gamble while hot, and settle as it cools.",
     "cooling-off", true},
    {"A tight fit", "As many as can fit. Race the three, with Textbook on and off.", "tight-fit"},
    {"One too many", "The tuned searches refute it at once. The plain ones do not.",
     "one-too-many"},
    {"The forest", "Ten thousand cells. Zoom in, or ask how many fit.", "forest"},
}};

std::string_view text_of(std::string_view file) {
  static const std::map<std::string_view, std::string_view> kFiles{
#include "nursery_files.inc"
  };
  return kFiles.at(file);
}

}  // namespace

Setup GalleryItem::setup() const {
  Setup result = Setup::of(lizards::read_task(text_of(file)).value.value());
  result.textbook = textbook;
  return result;
}

Draft GalleryItem::draft(const Editor::Context& context, int mode) const {
  return NurseryEditor::draft(context, std::string(title), {.setup = setup()}, mode);
}

std::span<const GalleryItem> gallery() {
  return kGallery;
}

}  // namespace sightline::web::lizards_page
