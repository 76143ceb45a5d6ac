#pragma once

#include <string>
#include <vector>

#include "core/base/grid.hpp"

namespace sightline {

/// One thing that is wrong with an answer, and the squares that show it.
struct Fault {
  std::string message;
  std::vector<Square> squares;

  friend bool operator==(const Fault&, const Fault&) = default;
};

}  // namespace sightline
