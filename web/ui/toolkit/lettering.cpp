#include "web/ui/toolkit/lettering.hpp"

#include <emscripten/val.h>
#include <fmt/format.h>
#include <imgui_internal.h>

#include <cfloat>
#include <cmath>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "web/ui/toolkit/texture.hpp"

namespace sightline::web {
namespace {

using emscripten::val;

/// The font size (em) and the depth of the baseline of IBM Plex, the page's font, as shares of its
/// line's height.
constexpr float kEm = 1 / 1.3F;
constexpr float kBaseline = 1.025F / 1.3F;
/// Room round a line of text, in pixels, for accents that reach out of it.
constexpr float kBleed = 6;

struct Drawing {
  Texture texture;
  ImVec2 pixels;
};

struct Cache {
  std::map<std::tuple<std::string, Type>, float> widths;
  /// The pictures of lines that the browser has drawn, by text, type, colour and the screen's
  /// density.
  std::map<std::tuple<std::string, Type, ImU32, float>, Drawing> drawings;
};

Cache& cache() {
  static Cache kept;
  return kept;
}

bool in_our_font(std::string_view line, Type type) {
  const char* const end = line.data() + line.size();
  for (const char* next = line.data(); next < end;) {
    unsigned code = 0;
    next += ImTextCharFromUtf8(&code, next, end);
    if (code < 0x80) continue;
    // ImGui reads whatever lies beyond 16 bits as U+FFFD.
    if (code == IM_UNICODE_CODEPOINT_INVALID || !font_of(type)->IsGlyphInFont(code)) return false;
  }
  return true;
}

/// A cleared 2D canvas of that size, set to write in `type` with the page's fonts.
val blank_sheet(Type type, ImVec2 pixels) {
  static const val kDocument = val::global("document");
  static val canvas = kDocument.call<val>("createElement", val("canvas"));
  static const auto kFamily =
      val::global("getComputedStyle")(kDocument["body"])["fontFamily"].as<std::string>();
  canvas.set("width", pixels.x);
  canvas.set("height", pixels.y);
  val options = val::object();
  options.set("willReadFrequently", true);
  val sheet = canvas.call<val>("getContext", val("2d"), options);
  const int weight = font_of(type) == font_of(Type::Body) ? 400 : 600;
  sheet.set("font", fmt::format("{} {}px {}", weight, size_of(type) * kEm, kFamily));
  return sheet;
}

void draw(Drawing& drawing, std::string_view line, Type type, ImU32 colour, float density) {
  const ImVec2 size{line_width(line, type) + (2 * kBleed), size_of(type) + (2 * kBleed)};
  drawing.pixels = ImFloor(size * density);
  val sheet = blank_sheet(type, drawing.pixels);
  sheet.set("fillStyle", fmt::format("rgb({},{},{})", colour & 0xFF, (colour >> 8) & 0xFF,
                                     (colour >> 16) & 0xFF));
  sheet.call<void>("scale", density, density);
  sheet.call<void>("fillText", std::string(line), kBleed,
                   kBleed + std::round(size_of(type) * kBaseline));
  const auto width = static_cast<int>(drawing.pixels.x);
  const auto height = static_cast<int>(drawing.pixels.y);
  const val bytes = sheet.call<val>("getImageData", 0, 0, width, height)["data"];
  drawing.texture.upload(width, height,
                         emscripten::convertJSArrayToNumberVector<ImU32>(
                             val::global("Uint32Array").new_(bytes["buffer"])));
}

}  // namespace

float line_width(std::string_view line, Type type) {
  if (in_our_font(line, type)) {
    return font_of(type)
        ->CalcTextSizeA(size_of(type), FLT_MAX, 0, line.data(), line.data() + line.size())
        .x;
  }
  const auto [known, fresh] = cache().widths.try_emplace({std::string(line), type});
  if (fresh) {
    const val metrics = blank_sheet(type, {1, 1}).call<val>("measureText", std::string(line));
    known->second = metrics["width"].as<float>();
  }
  return known->second;
}

void paint_line(ImVec2 at, std::string_view line, Type type, ImU32 colour) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (line.empty() || at.y > list.GetClipRectMax().y ||
      at.y + size_of(type) < list.GetClipRectMin().y) {
    return;
  }
  if (in_our_font(line, type)) {
    list.AddText(font_of(type), size_of(type), at, ImGui::GetColorU32(colour), line.data(),
                 line.data() + line.size());
    return;
  }
  const float density = ImGui::GetIO().DisplayFramebufferScale.x;
  Drawing& drawing = cache().drawings[{std::string(line), type, colour, density}];
  if (!drawing.texture.ready()) draw(drawing, line, type, colour, density);
  // The text's picture is put on whole pixels of the screen, or it would blur.
  const ImVec2 corner = ImFloor((at - ImVec2(kBleed, kBleed)) * density);
  list.AddImage(drawing.texture.id(), corner / density, (corner + drawing.pixels) / density, {0, 0},
                {1, 1}, ImGui::GetColorU32(colour | ~IM_COL32_A_MASK));
}

void trim_lettering() {
  constexpr std::size_t kMostWidths = 4096;
  constexpr std::size_t kMostDrawings = 128;
  if (cache().widths.size() > kMostWidths) cache().widths.clear();
  if (cache().drawings.size() > kMostDrawings) cache().drawings.clear();
}

}  // namespace sightline::web
