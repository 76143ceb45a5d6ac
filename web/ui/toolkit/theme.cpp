#include "web/ui/toolkit/theme.hpp"

#include <imgui_internal.h>

#include <cstring>
#include <initializer_list>

namespace sightline::web {
namespace {

constexpr Palette kLight{.dark = false,
                         .page = rgb(0xF4F1EA),
                         .panel = rgb(0xFFFEFB),
                         .control = rgb(0xF0EDE4),
                         .line = rgb(0xDFDACD),
                         .ink = rgb(0x212823),
                         .muted = rgb(0x636A61),
                         .accent = rgb(0x0E7566),
                         .on_accent = rgb(0xFFFFFF),
                         .warning = rgb(0x8A5800),
                         .fault = rgb(0xC22B3E)};

constexpr Palette kDark{.dark = true,
                        .page = rgb(0x131716),
                        .panel = rgb(0x1C2120),
                        .control = rgb(0x2A312F),
                        .line = rgb(0x353D3A),
                        .ink = rgb(0xEAECE6),
                        .muted = rgb(0x9FA8A1),
                        .accent = rgb(0x4FCBB3),
                        .on_accent = rgb(0x0B211D),
                        .warning = rgb(0xEDB650),
                        .fault = rgb(0xFF7683)};

struct Theme {
  const Palette* palette = &kLight;
  ImFont* regular = nullptr;
  ImFont* bold = nullptr;
};

Theme& theme() {
  static Theme current;
  return current;
}

ImFont* add_font(std::string_view file) {
  void* owned_by_atlas = IM_ALLOC(file.size());
  std::memcpy(owned_by_atlas, file.data(), file.size());
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(owned_by_atlas, static_cast<int>(file.size()));
}

void set_metrics(ImGuiStyle& style) {
  style.FontSizeBase = size_of(Type::Body);
  style.WindowPadding = {kPadding, kPadding};
  style.ItemSpacing = {kGap, kGap};
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.ScrollbarRounding = kRounding;
  style.PopupRounding = style.WindowRounding = 12;
  style.ScrollbarSize = 10;
  style.DisabledAlpha = 0.4F;
  style.DisplaySafeAreaPadding = {kGap, kGap};
  style.AntiAliasedLinesUseTex = false;  // Lines drawn from a texture blur on dense screens.
  style.CircleTessellationMaxError = 0.15F;
}

void set_colours(ImGuiStyle& style, const Palette& colours) {
  const auto paint = [&style](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  for (ImVec4& colour : style.Colors) colour = ImGui::ColorConvertU32ToFloat4(colours.accent);
  paint(0, {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg});
  paint(colours.page, {ImGuiCol_WindowBg});
  paint(colours.panel, {ImGuiCol_PopupBg});
  paint(colours.muted, {ImGuiCol_ScrollbarGrabActive});
  paint(colours.line, {ImGuiCol_Border, ImGuiCol_Separator});
  paint(faded(colours.muted, 0.45F), {ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
  paint(IM_COL32(0, 0, 0, 110), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

ImU32 faded(ImU32 colour, float share) {
  const auto alpha = static_cast<ImU32>(static_cast<float>(colour >> IM_COL32_A_SHIFT) * share);
  return (colour & ~IM_COL32_A_MASK) | (alpha << IM_COL32_A_SHIFT);
}

ImU32 mixed(ImU32 from, ImU32 to, float share) {
  return ImGui::ColorConvertFloat4ToU32(
      ImLerp(ImGui::ColorConvertU32ToFloat4(from), ImGui::ColorConvertU32ToFloat4(to), share));
}

ImU32 Palette::of(Tone tone) const {
  switch (tone) {
    case Tone::Neutral: return ink;
    case Tone::Good: return accent;
    case Tone::Warning: return warning;
    case Tone::Bad: return fault;
  }
  return ink;
}

const Palette& palette() {
  return *theme().palette;
}

const Palette& paper_palette() {
  return kLight;
}

void load_fonts(std::string_view regular, std::string_view bold) {
  theme().regular = add_font(regular);
  theme().bold = add_font(bold);
}

void apply_theme(bool dark) {
  theme().palette = dark ? &kDark : &kLight;
  set_metrics(ImGui::GetStyle());
  set_colours(ImGui::GetStyle(), palette());
}

ImFont* font_of(Type type) {
  const bool regular = type == Type::Body || type == Type::Small || type == Type::Lead;
  ImFont* font = regular ? theme().regular : theme().bold;
  // ImGui tells only the pushed font how dense the screen is, and any other would blur.
  font->CurrentRasterizerDensity = ImGui::GetFontRasterizerDensity();
  return font;
}

// The height of a line of text, in pixels. ImGui sizes a font by its line, which in IBM Plex is 1.3
// times the em.
float size_of(Type type) {
  switch (type) {
    case Type::Small:
    case Type::Label: return 17;
    case Type::Title: return 26;
    case Type::Lead: return 24;
    case Type::Body:
    case Type::Strong: return 19;
  }
  return 19;
}

}  // namespace sightline::web
