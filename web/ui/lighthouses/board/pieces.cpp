#include "web/ui/lighthouses/board/pieces.hpp"

#include <numbers>
#include <string>

namespace sightline::web::lighthouses_page {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

/// Below this many pixels a cell has room for a number, but not for a tower beside it.
constexpr float kTowerFrom = 27;

ImU32 plate_colour(const Palette& colours, Light light) {
  switch (light) {
    case Light::Met: return colours.accent;
    case Light::Wrong: return colours.fault;
    case Light::Waiting: break;
  }
  return colours.pick(0x22384A, 0xE9EEF2);
}

}  // namespace

void draw_ship(const Pen& pen, const Palette& colours, float opacity, ImU32 sail) {
  const ImU32 hull = faded(colours.pick(0x7A4526, 0xC98652), opacity);
  const ImU32 main_sail = faded(sail != 0 ? sail : colours.pick(0x2B5F8E, 0xF3F6F8), opacity);
  const ImU32 jib = faded(sail != 0 ? sail : colours.pick(0x5E97C4, 0xB5D3EA), opacity);
  pen.fill({{0.02F, -0.76F}, {0.6F, 0.2F}, {0.02F, 0.2F}}, main_sail);
  pen.fill({{-0.08F, -0.5F}, {-0.08F, 0.2F}, {-0.54F, 0.2F}}, jib);
  pen.fill({{-0.72F, 0.3F},
            {0.72F, 0.3F},
            {0.58F, 0.54F},
            {0.42F, 0.66F},
            {-0.42F, 0.66F},
            {-0.58F, 0.54F}},
           hull);
}

void draw_tower(const Pen& pen, const Palette& colours, float x, bool lit, float opacity) {
  const ImU32 red = faded(colours.pick(0xD2483C, 0xE8665A), opacity);
  const ImU32 white = faded(rgb(0xFFFDF7), opacity);
  const ImU32 iron = faded(colours.pick(0x22384A, 0x8FA3B3), opacity);
  const auto band = [&](float top, float bottom, ImU32 colour) {
    const auto half = [](float y) { return 0.2F + (0.11F * y); };
    pen.fill({{x - half(top), top},
              {x + half(top), top},
              {x + half(bottom), bottom},
              {x - half(bottom), bottom}},
             colour);
  };
  if (lit) {
    const ImU32 beam = faded(rgb(0xFFC933), 0.75F);
    pen.fill({{x, -0.45F}, {x + 1.25F, -0.84F}, {x + 1.25F, -0.36F}}, beam);
    pen.fill({{x, -0.45F}, {x - 0.48F, -0.36F}, {x - 0.48F, -0.62F}}, beam);
  }
  band(-0.28F, 0.7F, red);
  band(-0.08F, 0.12F, white);
  band(0.32F, 0.52F, white);
  pen.box({x - 0.13F, -0.56F}, {x + 0.13F, -0.32F},
          faded(lit ? rgb(0xFFB800) : colours.pick(0x8FB3C9, 0x5C7385), opacity));
  pen.box({x - 0.25F, -0.34F}, {x + 0.25F, -0.26F}, iron, 0.03F);
  pen.fill({{x, -0.8F}, {x + 0.22F, -0.55F}, {x - 0.22F, -0.55F}}, iron);
  pen.box({x - 0.36F, 0.68F}, {x + 0.36F, 0.79F}, iron, 0.05F);
}

void draw_lighthouse(const Pen& pen, const Palette& colours, int number, Light light) {
  const std::string digits = std::to_string(number);
  const float shrink = digits.size() == 1 ? 1 : 1.55F / static_cast<float>(digits.size());
  const ImU32 plate = plate_colour(colours, light);
  pen.box({-0.93F, -0.93F}, {0.93F, 0.93F}, colours.pick(0xF3E3B8, 0x4A4636), 0.3F);
  if (pen.size() < kTowerFrom) {
    if (light != Light::Waiting) pen.disc({0, 0}, 0.88F, plate);
    pen.text({0, 0}, 1.9F * shrink, digits, light == Light::Waiting ? plate : colours.panel);
    return;
  }
  draw_tower(pen, colours, -0.44F, light == Light::Met);
  const ImVec2 centre{0.38F, 0.24F};
  if (light != Light::Waiting) pen.disc(centre, 0.5F, plate);
  pen.text(centre, (light == Light::Waiting ? 1.35F : 1.08F) * shrink, digits,
           light == Light::Waiting ? plate : colours.panel);
}

void draw_water_mark(const Pen& pen, const Palette& colours, float opacity) {
  const ImU32 ink = faded(colours.pick(0x3C7FB1, 0x7DB7E0), opacity);
  for (const float y : {-0.27F, 0.05F}) {
    for (const float x : {-0.2F, 0.2F})
      pen.arc({x, y}, 0.22F, 0.14F * kPi, 0.86F * kPi, 0.09F, ink);
  }
}

}  // namespace sightline::web::lighthouses_page
