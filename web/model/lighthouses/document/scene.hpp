#pragma once

// What is on the lighthouse board, with every rule already applied, so that web/ui only has to draw
// it.

#include <cstdint>
#include <string>
#include <vector>

#include "core/lighthouses/rules/rules.hpp"
#include "web/model/game/hint.hpp"
#include "web/model/lighthouses/document/document.hpp"

namespace sightline::web::lighthouses_page {

/// Whether a lighthouse sees its number of ships: not yet, exactly, or wrongly.
enum class Light : std::uint8_t { Waiting, Met, Wrong };

/// A piece that is drawn faintly on a cell, because it is suggested, is missing, or belongs to one
/// of two solutions.
enum class Ghost : std::uint8_t { None, Ship, OtherShip, WaterMark, Lighthouse };

struct DrawnCell {
  Cell cell;
  Light light = Light::Waiting;
  Ghost ghost = Ghost::None;
  bool water_mark = false;
  bool shaded = false;  ///< Whether the cell is shaded, because no ship may go on it.
  /// Whether the cell is tinted, as evidence for a hint or a fault, or as a place where two
  /// solutions differ.
  bool highlighted = false;
  /// Whether the cell has a frame, as the one that a hint, the tutorial or an exercise is about.
  bool framed = false;
  bool fault = false;
  /// A badge on the cell: "A" or "B" for which of two solutions has a ship here, or "?" for what a
  /// hint supposes.
  std::string_view letter{};
  /// The ship's number, from 1, when an entry's ships are numbered because there are too many or
  /// too few. Otherwise 0.
  int ordinal = 0;
};

struct Scene {
  explicit Scene(const Sea& sea);

  /// Lights each lighthouse that sees its number. One that sees too many is wrong, and so is one
  /// that sees too few if the answer is `final`.
  void show_sightings(const Sea& sea, bool final);
  /// Draws a lighthouse on `square`, and shades the cells on which it allows no ship.
  void show_trial(const Sea& sea, Square square, int number);
  void show_contacts(const Sea& sea);
  void show_sketch(const game::Sketch& sketch);

  Grid<DrawnCell> board;
  std::vector<lighthouses::Contact> contacts;
};

/// The puzzle's task in words, such as "Place 12 ships", for a caption or a title.
std::string task_of(const Puzzle& puzzle);

}  // namespace sightline::web::lighthouses_page
