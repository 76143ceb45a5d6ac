#include "web/ui/lizards/board/pieces.hpp"

#include <array>

namespace sightline::web::lizards_page {
namespace {

/// In a cell of fewer pixels than this, a tree or a lizard is drawn as a simple shape.
constexpr float kSmall = 24;

void draw_leg(const Pen& pen, ImVec2 hip, ImVec2 knee, ImVec2 foot, ImU32 skin) {
  pen.stroke({hip, knee}, 0.11F, skin);
  pen.stroke({knee, foot}, 0.09F, skin);
  if (pen.size() < 2 * kSmall) return;
  const ImVec2 along = (foot - knee) * 0.5F;
  const ImVec2 across{-along.y, along.x};
  for (const ImVec2 toe :
       {along, (along * 0.5F) + (across * 0.85F), (along * 0.5F) - (across * 0.85F)}) {
    pen.stroke({foot, foot + toe}, 0.055F, skin);
  }
}

void draw_tail(const Pen& pen, ImU32 skin) {
  constexpr std::array<ImVec2, 8> kSpine{{{0.01F, 0.25F},
                                          {0, 0.45F},
                                          {0.04F, 0.62F},
                                          {0.14F, 0.76F},
                                          {0.28F, 0.83F},
                                          {0.43F, 0.83F},
                                          {0.54F, 0.76F},
                                          {0.58F, 0.66F}}};
  float width = 0.21F;
  for (std::size_t joint = 1; joint < kSpine.size(); ++joint, width *= 0.78F) {
    pen.stroke({kSpine[joint - 1], kSpine[joint]}, width, skin);
  }
}

}  // namespace

NurseryColours::NurseryColours(const Palette& colours)
    : light_ground(colours.pick(0xF3F2DC, 0x2B342C)),
      dark_ground(colours.pick(0xE4E8C8, 0x242C25)),
      leaves(colours.pick(0x33784A, 0x3E8E5B)),
      lit_leaves(colours.pick(0x4C9560, 0x59AC73)),
      trunk(colours.pick(0x7A5536, 0x9A724E)),
      lizard(colours.pick(0xE2761B, 0xF59A3C)),
      lizard_marks(colours.pick(0xFFD9A0, 0xFFE3B5)),
      tongue(colours.pick(0xE0607E, 0xF08CA3)) {}

void draw_tree(const Pen& pen, const NurseryColours& colours) {
  if (pen.size() < kSmall) {
    pen.box({-0.12F, 0.4F}, {0.12F, 0.85F}, colours.trunk);
    pen.fill({{0, -0.85F}, {0.72F, 0.5F}, {-0.72F, 0.5F}}, colours.leaves);
    return;
  }
  pen.box({-0.1F, 0.4F}, {0.1F, 0.8F}, colours.trunk, 0.03F);
  for (const auto& [top, reach, bottom] :
       {std::array{-0.3F, 0.66F, 0.54F}, std::array{-0.56F, 0.53F, 0.15F},
        std::array{-0.84F, 0.38F, -0.24F}}) {
    pen.fill({{0, top}, {reach, bottom}, {-reach, bottom}}, colours.leaves);
    pen.fill({{0, top}, {0, bottom}, {-reach, bottom}}, colours.lit_leaves);
  }
}

void draw_lizard(const Pen& pen, ImU32 skin, ImU32 marks) {
  if (pen.size() < kSmall) {
    pen.stroke({{-0.55F, -0.45F}, {0.55F, 0.4F}}, 0.17F, skin);
    pen.stroke({{0.55F, -0.45F}, {-0.55F, 0.4F}}, 0.17F, skin);
    pen.fill(
        {{0, -0.95F}, {0.3F, -0.55F}, {0.28F, 0.1F}, {0.05F, 1}, {-0.28F, 0.1F}, {-0.3F, -0.55F}},
        skin);
    return;
  }
  draw_leg(pen, {-0.1F, -0.24F}, {-0.38F, -0.2F}, {-0.47F, -0.42F}, skin);
  draw_leg(pen, {0.1F, -0.24F}, {0.36F, -0.28F}, {0.46F, -0.49F}, skin);
  draw_leg(pen, {-0.1F, 0.22F}, {-0.36F, 0.22F}, {-0.45F, 0.44F}, skin);
  draw_leg(pen, {0.1F, 0.22F}, {0.37F, 0.15F}, {0.52F, 0.33F}, skin);
  draw_tail(pen, skin);
  pen.oval({0, -0.03F}, {0.2F, 0.44F}, skin);
  pen.oval({0, -0.61F}, {0.2F, 0.26F}, skin);
  for (const float side : {-1.0F, 1.0F}) {
    pen.disc({0.145F * side, -0.66F}, 0.085F, marks);
    pen.disc({0.155F * side, -0.67F}, 0.048F,
             faded(rgb(0x2A1A0A), static_cast<float>(skin >> IM_COL32_A_SHIFT) / 255));
  }
  for (const float y : {-0.22F, -0.02F, 0.18F}) pen.disc({0, y}, 0.055F, marks);
}

}  // namespace sightline::web::lizards_page
