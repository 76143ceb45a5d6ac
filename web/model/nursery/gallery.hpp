#pragma once

#include <span>
#include <string_view>

#include "web/model/nursery/setup.hpp"

namespace sightline::web::nursery {

struct Exhibit {
  std::string_view title;
  std::string_view lesson;
  std::string_view file;  ///< In assets/nurseries, without its ending.
  bool textbook = false;

  Setup setup() const;
};

/// The page starts with the first.
std::span<const Exhibit> gallery();

}  // namespace sightline::web::nursery
