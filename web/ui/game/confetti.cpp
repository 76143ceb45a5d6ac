#include "web/ui/game/confetti.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/random.hpp"
#include "web/ui/toolkit/input.hpp"

namespace sightline::web::game {

void Confetti::draw(const BoardCanvas& canvas) {
  constexpr float kSeconds = 2;
  constexpr std::size_t kScraps = 140;
  constexpr std::array kColours{rgb(0xE8791A), rgb(0xFFD23F), rgb(0x1FA58C), rgb(0xD2483C),
                                rgb(0x4C8FD6)};
  if (!began_) return;
  const auto time = static_cast<float>(ImGui::GetTime() - *began_);
  if (time > kSeconds) return began_.reset();
  keep_drawing();

  const ImVec2 min = canvas.pen(canvas.first).at({-1, -1});
  const ImVec2 size = canvas.pen(canvas.last).at({1, 1}) - min;
  // Each scrap's path depends on the time alone, so every frame starts from the same random seed.
  Random random(1);
  const auto share = [&] { return static_cast<float>(random.below(1000)) / 1000; };
  // The share of its throw that a scrap has flown. The air soon slows it.
  const float thrown = 1 - std::exp(-4 * time);
  const float opacity = std::min(1.0F, 2 * (kSeconds - time));
  for (std::size_t scrap = 0; scrap < kScraps; ++scrap) {
    const float side = scrap % 2 == 0 ? 0 : 1;
    const float across = side + ((1 - (2 * side)) * 0.75F * share() * thrown);
    const float up = (0.35F + (0.75F * share())) * thrown;
    const float spin = (4 + (8 * share())) * time;
    const ImVec2 place{across + (0.015F * std::sin(spin)), 1 - up + (0.13F * time * time)};
    const float width = 0.15F + std::abs(0.5F * std::cos(spin));
    Pen(*canvas.list, min + (size * place), 6 + (size.x / 60), spin)
        .fill({{-width, -1}, {width, -1}, {width, 1}, {-width, 1}},
              faded(kColours[scrap % kColours.size()], opacity));
  }
}

}  // namespace sightline::web::game
