#pragma once

// What the views still tell the browser tests, other than through roles and names.

#include "web/ui/toolkit/mirror.hpp"

namespace sightline::web::probe {

inline bool enabled() {
  return true;
}

inline void item(std::string_view name, std::string_view value = {}) {
  mirror::add("data", name).set("hidden", "").set("title", name).set("data-value", value);
}

}  // namespace sightline::web::probe
