#pragma once

#include <optional>

#include "web/ui/board/board_art.hpp"

namespace sightline::web::game {

/// Two seconds of falling confetti over a board that has just been solved.
class Confetti {
 public:
  void burst() { began_ = ImGui::GetTime(); }
  void draw(const BoardCanvas& canvas);

 private:
  std::optional<double> began_;
};

}  // namespace sightline::web::game
