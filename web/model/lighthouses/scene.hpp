#pragma once

// What a mode shows, with every rule already applied, so that the views only draw.

#include <cstdint>
#include <string>
#include <vector>

#include "core/lighthouses/rules.hpp"
#include "web/model/lighthouses/document.hpp"
#include "web/model/play/hint.hpp"

namespace sightline::web::seas {

enum class Light : std::uint8_t { Waiting, Met, Wrong };

/// Something drawn faintly: it is suggested, expected, or one of two possibilities.
enum class Ghost : std::uint8_t { None, Ship, OtherShip, WaterMark, Lighthouse };

struct DrawnCell {
  Cell cell;
  Light light = Light::Waiting;
  Ghost ghost = Ghost::None;
  bool water_mark = false;
  bool shaded = false;   ///< No ship may go here.
  bool lit = false;      ///< Part of what is being talked about.
  bool singled = false;  ///< The very cell that is being talked about.
  bool fault = false;
  std::string_view letter{};  ///< Which of two solutions has a ship here.
  int ordinal = 0;            ///< Counts the ships of a fleet of the wrong size.
};

struct Scene {
  explicit Scene(const Sea& sea);

  /// Lights each lighthouse that sees its number. One that sees too many is wrong, and so is one
  /// that sees too few if the answer is `final`.
  void show_sightings(const Sea& sea, bool final);
  void show_contacts(const Sea& sea);
  void show_sketch(const play::Sketch& sketch);

  Grid<DrawnCell> board;
  std::vector<lighthouses::Contact> contacts;
};

/// "Place 12 ships", for a picture's caption and the like.
std::string task_of(const Puzzle& puzzle);

}  // namespace sightline::web::seas
