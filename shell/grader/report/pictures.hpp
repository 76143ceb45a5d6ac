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

/// The board as an <svg> element with its faults marked. The page must also hold `svg_shapes`.
/// `label` describes the picture to a screen reader, and must be escaped already.
std::string draw_as_svg(const lizards::Nursery& board, std::span<const Fault> faults,
                        const std::string& label);

/// The SVG definitions of a tree, a lizard and the ground. A page that uses `draw_as_svg` must hold
/// them once.
std::string_view svg_shapes();

}  // namespace sightline::grader
