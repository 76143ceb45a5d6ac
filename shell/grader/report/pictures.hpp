#pragma once

// A board with its faults marked, for a terminal or for a page.

#include <span>
#include <string>

#include "core/base/diagnostic.hpp"
#include "core/lizards/rules/nursery.hpp"

namespace sightline::grader {

/// The board in letters, with its rows and columns numbered. A board too large to read is shown
/// only around its first fault.
std::string draw_as_text(const lizards::Nursery& board, std::span<const Fault> faults);

/// The same as an <svg>, which refers to `svg_shapes`. `label` describes it, and must be escaped
/// already.
std::string draw_as_svg(const lizards::Nursery& board, std::span<const Fault> faults,
                        const std::string& label);

/// The tree, the lizard and the ground. A page with any `draw_as_svg` needs this once.
std::string_view svg_shapes();

}  // namespace sightline::grader
