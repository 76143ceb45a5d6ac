#pragma once

#include <cstdint>

#include "web/ui/toolkit/pen.hpp"

namespace sightline::web {

enum class Icon : std::uint8_t {
  None,
  Logo,
  Open,
  Save,
  Share,
  Help,
  TextSize,
  Undo,
  Redo,
  Plus,
  Minus,
  Fit,
  Move,
  First,
  Back,
  Play,
  Pause,
  Forward,
  Last,
  Tick,
  Cross,
  Hourglass,
  Library,
  Copy,
  Rename,
  Delete,
};

void draw_icon(const Pen& pen, Icon icon, ImU32 colour);

}  // namespace sightline::web
