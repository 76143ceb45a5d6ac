#pragma once

// Controls that hold a value. Each returns true when the value changes. The browser does the
// editing, in an HTML <input> over the canvas, which is visible only while it has the focus.

#include <cstdint>
#include <string>
#include <string_view>

namespace sightline::web {

/// A labelled number that can be typed, or stepped with − and +. To a screen reader, its three
/// parts are named "LABEL", "LABEL less" and "LABEL more".
bool stepper(std::string_view label, std::int64_t& value, std::int64_t least, std::int64_t most);

template <typename Number>
bool stepper(std::string_view label, Number& value, std::int64_t least, std::int64_t most) {
  auto wide = static_cast<std::int64_t>(value);
  if (!stepper(label, wide, least, most)) return false;
  value = static_cast<Number>(wide);
  return true;
}

/// A slider from 0 to `most`. It shows no label, and `name` is for screen readers.
bool slider(std::string_view name, std::uint64_t& value, std::uint64_t most, float width = 0);

/// A field for one line of text. It shows `name` while it is empty.
bool text_field(const char* name, std::string& text, float width = 0);
/// A field for a date, as text such as "2027-03-01", or empty. The browser offers its own calendar.
bool date_field(const char* name, std::string& date);
/// Whether Enter was pressed in the field that was just drawn.
bool entered();

}  // namespace sightline::web
