#pragma once

// The ships and lighthouses, as vector shapes that fill a pen's square.

#include "web/model/lighthouses/document/scene.hpp"
#include "web/ui/toolkit/pen.hpp"

namespace sightline::web::lighthouses_page {

/// `opacity` runs from 0 to 1. A ship with another `sail` than 0 has sails of that colour.
void draw_ship(const Pen& pen, const Palette& colours, float opacity = 1, ImU32 sail = 0);

/// The tower stands on the left, and its number on the right.
void draw_lighthouse(const Pen& pen, const Palette& colours, int number, Light light);
void draw_tower(const Pen& pen, const Palette& colours, float x, bool lit, float opacity = 1);

void draw_water_mark(const Pen& pen, const Palette& colours, float opacity = 1);

}  // namespace sightline::web::lighthouses_page
