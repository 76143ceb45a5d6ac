#pragma once

#include <span>

#include "web/model/lighthouses/analyser.hpp"

namespace sightline::web::seas {

/// A button for each, which sets its rules.
void draw_advice(std::span<const Advice> advice, SeaEditor& editor);

}  // namespace sightline::web::seas
