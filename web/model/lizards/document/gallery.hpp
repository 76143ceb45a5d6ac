#pragma once

#include <span>
#include <string_view>

#include "web/model/lizards/document/editor.hpp"

namespace sightline::web::lizards_page {

/// One of the nurseries that come with the page.
struct GalleryItem {
  std::string_view title;
  /// A sentence on what this nursery shows.
  std::string_view lesson;
  std::string_view file;  ///< The name of its file in assets/nurseries, without the ending.
  bool textbook = false;

  Setup setup() const;
  Draft draft(const Editor::Context& context, int mode) const;
};

/// The nurseries that come with the page. The first is put in the Library at a first visit.
std::span<const GalleryItem> gallery();

}  // namespace sightline::web::lizards_page
