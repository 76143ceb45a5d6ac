#include "web/ui/toolkit/text.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <string>

#include "web/ui/toolkit/icons.hpp"
#include "web/ui/toolkit/probe.hpp"

namespace sightline::web {
namespace {

Icon badge_of(Tone tone) {
  switch (tone) {
    case Tone::Neutral: return Icon::None;
    case Tone::Good: return Icon::Tick;
    case Tone::Warning: return Icon::Hourglass;
    case Tone::Bad: return Icon::Cross;
  }
  return Icon::None;
}

/// ImGui breaks a line after any comma, which would split "(10,2)" and "1,000". This makes the
/// breaks first, at spaces only.
std::string wrapped(std::string_view text, Type type, float width) {
  std::string lines(text);
  std::size_t line_start = 0;
  for (std::size_t word = 0, end = 0; word < lines.size(); word = end + 1) {
    end = std::min(lines.find_first_of(" \n", word), lines.size());
    if (word > 0 && lines[word - 1] == '\n') line_start = word;
    const std::string_view line = std::string_view(lines).substr(line_start, end - line_start);
    if (word == line_start || measure(line, type).x <= width) continue;
    lines[word - 1] = '\n';
    line_start = word;
  }
  return lines;
}

}  // namespace

ImVec2 measure(std::string_view text, Type type, float wrap_width) {
  if (text.empty()) return {};
  const std::string lines = wrap_width > 0 ? wrapped(text, type, wrap_width) : std::string();
  if (wrap_width > 0) text = lines;
  return font_of(type)->CalcTextSizeA(size_of(type), FLT_MAX, wrap_width, text.data(),
                                      text.data() + text.size());
}

void draw_text(ImVec2 at, std::string_view text, Type type, ImU32 colour, float wrap_width) {
  if (text.empty()) return;
  probe::text(text);
  const std::string lines = wrap_width > 0 ? wrapped(text, type, wrap_width) : std::string();
  if (wrap_width > 0) text = lines;
  ImGui::GetWindowDrawList()->AddText(font_of(type), size_of(type), at, ImGui::GetColorU32(colour),
                                      text.data(), text.data() + text.size(), wrap_width);
}

void draw_text_in(ImVec2 min, ImVec2 max, std::string_view text, Type type, ImU32 colour,
                  float align) {
  const float slack = max.x - min.x - measure(text, type).x;
  const ImVec2 at{min.x + (std::max(slack, 0.0F) * align), (min.y + max.y - size_of(type)) / 2};
  if (slack >= -1 || text.empty()) {
    draw_text(at, text, type, colour);
    return;
  }
  probe::text(text);
  const WithType with(type);
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(), at, max, max.x, text.data(),
                            text.data() + text.size(), nullptr);
  ImGui::PopStyleColor();
}

void paragraph(std::string_view text, Type type, ImU32 colour) {
  const float width = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
  draw_text(ImGui::GetCursorScreenPos(), text, type, colour != 0 ? colour : palette().ink, width);
  ImGui::Dummy(measure(text, type, width));
}

void caption(std::string_view text) {
  paragraph(text, Type::Small, palette().muted);
}

void heading(std::string_view text) {
  const bool first = ImGui::GetCursorPosY() <= kPadding;
  if (!first) ImGui::Dummy({0, 2});
  paragraph(text, Type::Label, palette().muted);
}

void figure(std::string_view name, std::string_view value) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, size_of(Type::Body)});
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  draw_text_in(min, max, name, Type::Body, palette().muted);
  draw_text_in(min, max, value, Type::Strong, palette().ink, 1);
  probe::item(name, value);
}

void verdict_card(Tone tone, std::string_view title, std::string_view detail, Icon instead) {
  constexpr float kInset = 14;
  constexpr float kBadge = 26;
  const Palette& colours = palette();
  const Icon badge = instead == Icon::None ? badge_of(tone) : instead;
  const float width = ImGui::GetContentRegionAvail().x;
  const float inner = width - (2 * kInset);
  const float indent = badge == Icon::None ? 0 : kBadge + kGap;
  const float title_height = measure(title, Type::Title, inner - indent).y;
  const float detail_height = detail.empty() ? 0 : measure(detail, Type::Body, inner).y + 6;
  ImGui::Dummy({width, title_height + detail_height + (2 * kInset)});
  probe::item("verdict", title);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 ground = tone == Tone::Neutral ? colours.control : faded(colours.of(tone), 0.12F);
  list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ground, 12);
  const ImVec2 corner = ImGui::GetItemRectMin() + ImVec2(kInset, kInset);
  if (badge != Icon::None) {
    const ImVec2 centre = corner + ImVec2(kBadge / 2, kBadge / 2);
    list.AddCircleFilled(centre, kBadge / 2, colours.of(tone));
    draw_icon(Pen(list, centre, 17), badge, colours.panel);
  }
  draw_text(corner + ImVec2(indent, 0), title, Type::Title, colours.of(tone), inner - indent);
  draw_text(corner + ImVec2(0, title_height + 6), detail, Type::Body, colours.ink, inner);
}

}  // namespace sightline::web
