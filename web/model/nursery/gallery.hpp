#pragma once

#include <span>
#include <string_view>

#include "web/model/nursery/editor.hpp"

namespace sightline::web::nursery {

struct Exhibit {
  std::string_view title;
  std::string_view lesson;
  std::string_view file;  ///< In assets/nurseries, without its ending.
  bool textbook = false;

  Setup setup() const;
  Draft draft(const Editor::Context& context, int mode) const;
};

/// The first is in the Library from the start.
std::span<const Exhibit> gallery();

}  // namespace sightline::web::nursery
