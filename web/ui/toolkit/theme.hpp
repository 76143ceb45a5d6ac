#pragma once

#include <imgui.h>

#include <cstdint>
#include <string_view>

#include "web/model/host.hpp"

namespace sightline::web {

constexpr ImU32 rgb(std::uint32_t hex) {
  return IM_COL32((hex >> 16) & 0xFF, (hex >> 8) & 0xFF, hex & 0xFF, 0xFF);
}

/// `colour`, with its opacity scaled by `share`.
ImU32 faded(ImU32 colour, float share);
/// A blend of two colours: `from` when `share` is 0, and `to` when it is 1.
ImU32 mixed(ImU32 from, ImU32 to, float share);

struct Palette {
  bool dark = false;
  ImU32 page = 0;
  ImU32 panel = 0;
  ImU32 control = 0;
  ImU32 line = 0;
  ImU32 ink = 0;
  ImU32 muted = 0;
  ImU32 accent = 0;
  ImU32 on_accent = 0;
  ImU32 warning = 0;
  ImU32 fault = 0;

  ImU32 of(Tone tone) const;
  /// One of two 0xRRGGBB colours, by whether the palette is light or dark. It is for the colours
  /// that a puzzle adds.
  ImU32 pick(std::uint32_t in_light, std::uint32_t in_dark) const {
    return rgb(dark ? in_dark : in_light);
  }
};

/// The palette of the screen.
const Palette& palette();
/// The light palette, which pictures use because they get printed.
const Palette& paper_palette();

void load_fonts(std::string_view regular, std::string_view bold);
void apply_theme(bool dark);

/// A style of text. `Strong` is `Body` in bold, and `Label` is `Small` in bold. `Lead` is a larger
/// `Body`, for the one sentence that a screen is about.
enum class Type : std::uint8_t { Body, Strong, Small, Label, Title, Lead };

ImFont* font_of(Type type);
float size_of(Type type);

inline constexpr float kControlHeight = 36;
inline constexpr float kRounding = 8;
inline constexpr float kGap = 8;
inline constexpr float kPadding = 16;

}  // namespace sightline::web
