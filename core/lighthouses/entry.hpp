#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/diagnostic.hpp"
#include "core/lighthouses/sea.hpp"

namespace sightline::lighthouses {

/// Why an entry's grid could not be read.
struct Damage {
  Diagnostic cause;
  std::vector<Square> squares;  ///< The unknown cell, if that is the cause.
  std::string rows;             ///< As they were written, so that joining entries loses nothing.
};

/// What a grid with no name above it is called.
inline constexpr std::string_view kNoName = "(no name)";

/// One contestant's answer. Names need not differ.
struct Entry {
  std::string name;
  Sea sea;  ///< Without squares if there is damage.
  std::optional<Damage> damage = std::nullopt;
  std::size_t line = 0;  ///< Where it starts in its file.
};

}  // namespace sightline::lighthouses
