#pragma once

// Controls that hold a value. Each returns true when the value changes. The browser edits them, in
// the mirror's <input>, which shows itself while it has the focus.

#include <cstdint>
#include <string>
#include <string_view>

namespace sightline::web {

/// A labelled number that can be typed, or stepped with − and +. Its three parts are named
/// "LABEL", "LABEL less" and "LABEL more".
bool stepper(std::string_view label, std::int64_t& value, std::int64_t least, std::int64_t most);

template <typename Number>
bool stepper(std::string_view label, Number& value, std::int64_t least, std::int64_t most) {
  auto wide = static_cast<std::int64_t>(value);
  if (!stepper(label, wide, least, most)) return false;
  value = static_cast<Number>(wide);
  return true;
}

/// A track without a label, from 0 to `most`.
bool slider(std::string_view name, std::uint64_t& value, std::uint64_t most, float width = 0);

/// One line of text. `name` shows while it is empty.
bool text_field(const char* name, std::string& text, float width = 0);
/// Whether Enter was pressed in the last field.
bool entered();

}  // namespace sightline::web
