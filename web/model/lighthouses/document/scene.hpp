#pragma once

// What a mode shows, with every rule already applied, so that the views only draw.

#include <cstdint>
#include <string>
#include <vector>

#include "core/lighthouses/rules/rules.hpp"
#include "web/model/game/hint.hpp"
#include "web/model/lighthouses/document/document.hpp"

namespace sightline::web::lighthouses_page {

/// Whether a lighthouse sees its number of ships: not yet, exactly, or wrongly.
enum class Light : std::uint8_t { Waiting, Met, Wrong };

/// Something drawn faintly: it is suggested, expected, or one of two possibilities.
enum class Ghost : std::uint8_t { None, Ship, OtherShip, WaterMark, Lighthouse };

struct DrawnCell {
  Cell cell;
  Light light = Light::Waiting;
  Ghost ghost = Ghost::None;
  bool water_mark = false;
  bool shaded = false;  ///< No ship may go here.
  /// The cell is highlighted, as part of what is being talked about.
  bool lit = false;
  /// The cell is framed, as the very one that is being talked about.
  bool framed = false;
  bool fault = false;
  std::string_view letter{};  ///< Which of two solutions has a ship here.
  /// If there are too many ships or too few, they are numbered, and this is the number. Otherwise
  /// 0.
  int ordinal = 0;
};

struct Scene {
  explicit Scene(const Sea& sea);

  /// Lights each lighthouse that sees its number. One that sees too many is wrong, and so is one
  /// that sees too few if the answer is `final`.
  void show_sightings(const Sea& sea, bool final);
  void show_contacts(const Sea& sea);
  void show_sketch(const game::Sketch& sketch);

  Grid<DrawnCell> board;
  std::vector<lighthouses::Contact> contacts;
};

/// "Place 12 ships", for a picture's caption and the like.
std::string task_of(const Puzzle& puzzle);

}  // namespace sightline::web::lighthouses_page
