#pragma once

// The ships and lighthouses, as vector shapes that fill a pen's square.

#include "web/model/lighthouses/document/scene.hpp"
#include "web/ui/toolkit/pen.hpp"

namespace sightline::web::lighthouses_page {

/// Draws a ship. `opacity` runs from 0 to 1, and `sail` is the colour of the sails, or 0 for the
/// usual ones.
void draw_ship(const Pen& pen, const Palette& colours, float opacity = 1, ImU32 sail = 0);

/// The tower stands on the left, and its number on the right.
void draw_lighthouse(const Pen& pen, const Palette& colours, int number, Light light);
void draw_tower(const Pen& pen, const Palette& colours, float x, bool lit, float opacity = 1);

void draw_water_mark(const Pen& pen, const Palette& colours, float opacity = 1);

}  // namespace sightline::web::lighthouses_page
