#pragma once

// The page's controls. Each returns true when used, can be reached with Tab, and greys out between
// ImGui::BeginDisabled and EndDisabled. A width of 0 means the rest of the line.

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "web/ui/toolkit/icons.hpp"

namespace sightline::web {

/// A button's background: grey, the accent colour, none until it is pointed at, or a tint of the
/// accent colour.
enum class Look : std::uint8_t { Plain, Primary, Quiet, Chosen };

struct ButtonStyle {
  Look look = Look::Plain;
  Icon icon = Icon::None;
  float width = 0;
  bool enabled = true;
};

bool button(std::string_view label, const ButtonStyle& style = {});
/// A square button, whose name shows as a tip.
bool icon_button(std::string_view name, Icon icon, Look look = Look::Quiet, bool enabled = true);
/// The width of a button that just holds its label.
float snug_width(std::string_view label, Icon icon = Icon::None);
/// The width of each of `count` controls that share the rest of the line. Join them with SameLine.
float shared_width(int count);

/// A row of buttons, of which the one at index `chosen` is on. Returns whether the choice changed.
bool segmented(std::span<const std::string_view> labels, int& chosen, float width = 0);

/// A row of buttons that chooses a value of an enumeration, which must count from 0 in the order of
/// `labels`.
template <typename Choice>
bool segmented(std::initializer_list<std::string_view> labels, Choice& chosen, float width = 0) {
  int index = static_cast<int>(chosen);
  if (!segmented(std::span(labels.begin(), labels.size()), index, width)) return false;
  chosen = static_cast<Choice>(index);
  return true;
}

/// The links between the page's main parts, of which the one at index `current` is on screen. They
/// share `size`. Returns the index of the one that was pressed, even if it is the current one.
std::optional<std::size_t> navigation(std::span<const std::string_view> labels, std::size_t current,
                                      ImVec2 size);

bool toggle(std::string_view label, bool& on);
/// A line that the user opens to see controls that a newcomer does not need. Returns whether it is
/// open. It starts closed, and all lines with one label open together.
bool disclosure(std::string_view label);
/// A small filter that is on or off. Chips flow in lines, from the one that is `first`.
bool chip(std::string_view label, bool chosen, bool first = false);

/// A row of a list or menu, with an optional tag at the right. Rows are safe for any text; where
/// two may have one title, wrap them in PushID.
struct Row {
  std::string_view title;
  std::string_view detail{};
  std::string_view tag{};
  Tone tone = Tone::Neutral;  ///< The colour of `tag`.
  bool chosen = false;
  bool enabled = true;
};
bool list_row(const Row& row);

// `tip`, `mark_chosen` and `focus_last` act on the control that was just drawn.
/// Describes the control that was just drawn: to a screen reader, and in a tooltip while the mouse
/// rests on it.
void tip(std::string_view text);
/// Tells a screen reader that the control that was just drawn is one of several choices, and
/// whether it is the chosen one.
void mark_chosen(bool chosen);
void focus_last();

/// Begins a dialog, which opens with ImGui::OpenPopup(title), and closes on Escape or a click
/// outside it. If this returns true, draw the content and call ImGui::EndPopup.
bool begin_dialog(const char* title, float width);
/// Begins a dialog that is open for as long as `wanted` is true. If this returns false though it is
/// wanted, the user has closed it.
bool begin_dialog_while(bool wanted, const char* title, float width);
/// Begins a menu that drops from the right end of the header, and opens with
/// ImGui::OpenPopup(title). If this returns true, draw its rows and call ImGui::EndPopup.
bool begin_menu(const char* title);

/// Whether `key` was typed as a shortcut, and not into a field or a dialog.
bool typed(char key);
/// Whether single-key shortcuts work. They can be turned off, for those who dictate or hit keys by
/// accident.
bool& shortcuts_on();

/// The box on screen and the state of a button that has no look of its own, so that the caller can
/// draw it.
struct Pressable {
  ImVec2 min;
  ImVec2 max;
  bool pressed = false;
  bool hovered = false;
  bool held = false;
};
/// Adds a button of `size` that draws nothing. A screen reader calls it `name`, and describes it by
/// `value` and by any text that is then drawn on it.
Pressable pressable(std::string_view name, ImVec2 size, std::string_view value = {});

}  // namespace sightline::web
