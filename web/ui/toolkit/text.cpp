#include "web/ui/toolkit/text.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "web/ui/toolkit/icons.hpp"
#include "web/ui/toolkit/lettering.hpp"
#include "web/ui/toolkit/mirror.hpp"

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

/// The most whole characters of `text` that fit in `width`, and at least one.
std::string_view start_that_fits(std::string_view text, Type type, float width) {
  std::vector<std::size_t> ends;
  for (std::size_t end = 1; end <= text.size(); ++end) {
    if (end == text.size() || (text[end] & 0xC0) != 0x80) ends.push_back(end);
  }
  const auto too_long = std::partition_point(ends.begin() + 1, ends.end(), [&](std::size_t end) {
    return line_width(text.substr(0, end), type) <= width;
  });
  return text.substr(0, *(too_long - 1));
}

/// Wraps `text` into lines of at most `width` pixels. It breaks only at spaces, which keeps
/// "(10,2)" and "1,000" whole, unless one word fills a line.
std::vector<std::string_view> lines_of(std::string_view text, Type type, float width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    if (width > 0 && line_width(line, type) > width) {
      const std::string_view most = start_that_fits(line, type, width);
      const std::size_t space = line.rfind(' ', most.size());
      line = space == std::string_view::npos ? most : line.substr(0, space);
    }
    lines.push_back(line);
    text.remove_prefix(line.size());
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

/// Titles are headings to a screen reader.
const char* tag_of(Type type) {
  return type == Type::Title ? "h2" : "p";
}

void wrapped_text(const char* tag, std::string_view text, Type type, ImU32 colour) {
  const float width = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
  paint_text(ImGui::GetCursorScreenPos(), text, type, colour, width);
  ImGui::Dummy(measure(text, type, width));
  mirror::add_text(tag, text, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

}  // namespace

ImVec2 measure(std::string_view text, Type type, float wrap_width) {
  ImVec2 size;
  for (const std::string_view line : lines_of(text, type, wrap_width)) {
    size = {std::max(size.x, line_width(line, type)), size.y + size_of(type)};
  }
  return size;
}

void paint_text(ImVec2 at, std::string_view text, Type type, ImU32 colour, float wrap_width) {
  for (const std::string_view line : lines_of(text, type, wrap_width)) {
    paint_line(at, line, type, colour);
    at.y += size_of(type);
  }
}

void paint_text_in(ImVec2 min, ImVec2 max, std::string_view text, Type type, ImU32 colour,
                   float align) {
  constexpr std::string_view kEllipsis = "…";
  if (text.empty()) return;
  const float room = max.x - min.x;
  const float slack = room - line_width(text, type);
  const ImVec2 at{min.x + (std::max(slack, 0.0F) * align), (min.y + max.y - size_of(type)) / 2};
  if (slack >= -1) return paint_line(at, text, type, colour);
  const std::string_view start = start_that_fits(text, type, room - line_width(kEllipsis, type));
  paint_line(at, std::string(start).append(kEllipsis), type, colour);
}

void draw_text(ImVec2 at, std::string_view text, Type type, ImU32 colour, float wrap_width) {
  paint_text(at, text, type, colour, wrap_width);
  mirror::add_text(tag_of(type), text, at, at + measure(text, type, wrap_width));
}

void draw_text_in(ImVec2 min, ImVec2 max, std::string_view text, Type type, ImU32 colour,
                  float align) {
  paint_text_in(min, max, text, type, colour, align);
  mirror::add_text(tag_of(type), text, min, max);
}

void paragraph(std::string_view text, Type type, ImU32 colour) {
  wrapped_text(tag_of(type), text, type, colour != 0 ? colour : palette().ink);
}

void paragraphs(std::string_view text, Type type) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    paragraph(line, type);
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
}

void caption(std::string_view text) {
  paragraph(text, Type::Small, palette().muted);
}

void heading(std::string_view text) {
  const bool first = ImGui::GetCursorPosY() <= kPadding;
  if (!first) ImGui::Dummy({0, 2});
  wrapped_text("h2", text, Type::Label, palette().muted);
}

void figure(std::string_view name, std::string_view value) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, size_of(Type::Body)});
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  paint_text_in(min, max, name, Type::Body, palette().muted);
  paint_text_in(min, max, value, Type::Strong, palette().ink, 1);
  mirror::add_text("p", std::string(name).append(": ").append(value), min, max);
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
  const mirror::Group card("group", "Verdict");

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
