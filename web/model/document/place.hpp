#pragma once

// The page has four places, each for one kind of visitor. Every mode of a document belongs to one.

#include <array>
#include <cstdint>
#include <string_view>

namespace sightline::web {

enum class Place : std::uint8_t { Play, Solve, Learn, Contest };

/// The name of each `Place`, in its order.
inline constexpr std::array<std::string_view, 4> kPlaceNames{"Play", "Solve", "Learn", "Contest"};

/// A mode that a document offers.
struct ModeChoice {
  int index = 0;  ///< The mode's number, which links and saved documents hold.
  std::string_view label;
  Place place = Place::Play;
};

}  // namespace sightline::web
