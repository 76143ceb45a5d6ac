#include "core/text/text_reader.hpp"

#include <algorithm>
#include <limits>

#include "core/text/unicode.hpp"

namespace sightline {
namespace {

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

char lower_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits =
      text.substr(0, std::ranges::find_if_not(text, is_digit) - text.begin());
  text.remove_prefix(digits.size());
  return digits;
}

/// `number` with more digits written after it, or the largest number if that overflows.
std::uint64_t with_digits(std::uint64_t number, std::string_view digits) {
  constexpr std::uint64_t kLargest = std::numeric_limits<std::uint64_t>::max();
  for (const char letter : digits) {
    const auto digit = static_cast<std::uint64_t>(letter - '0');
    number = number > (kLargest - digit) / 10 ? kLargest : (number * 10) + digit;
  }
  return number;
}

/// Whether a character is white space. U+FEFF, the byte order mark, counts because joining files
/// leaves their marks in the middle.
bool is_space(char32_t code) {
  if (code < 0x80) return code == ' ' || (code >= '\t' && code <= '\r');
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x205F ||
         code == 0x2060 || code == 0x3000 || code == 0xFEFF;
}

bool is_padding(char32_t code) {
  return code == ',' || code == ';' || is_space(code);
}

enum class End : std::uint8_t { Front, Back };

/// Drops spaces, commas, semicolons and empty quoted cells from one end of `text`. It keeps the
/// quote of a cell that has something in it.
std::string_view trim(std::string_view text, End end) {
  std::string_view kept = text;
  for (bool quoted = false; !text.empty();) {
    const Character next = end == End::Front ? first_character(text) : last_character(text);
    if (next.code != '"' && !is_padding(next.code)) return kept;
    quoted ^= next.code == '"';
    text = text.substr(end == End::Front ? next.size : 0, text.size() - next.size);
    if (!quoted && next.code != '"') kept = text;
  }
  return {};
}

/// Whether the line is one field in quotes, with any quotes inside it doubled.
bool is_quoted(std::string_view line) {
  if (line.size() < 2 || line.front() != '"' || line.back() != '"') return false;
  bool unpaired = false;
  for (const char letter : line.substr(1, line.size() - 2)) {
    if (letter == '"') {
      unpaired = !unpaired;
    } else if (unpaired) {
      return false;
    }
  }
  return !unpaired;
}

}  // namespace

LineReader::LineReader(std::string_view text)
    : text_(text), next_line_feed_(text.find('\n')), next_return_(text.find('\r')) {}

std::optional<Line> LineReader::next() {
  while (position_ < text_.size()) {
    const std::string_view line = trim(trim(take_line(), End::Front), End::Back);
    const bool is_excels_separator_note = number_ == 1 && equals_ignoring_case(line, "sep=");
    if (!line.empty() && !is_excels_separator_note) return Line{number_, line};
  }
  return std::nullopt;
}

std::string_view LineReader::take_line() {
  if (next_line_feed_ < position_) next_line_feed_ = text_.find('\n', position_);
  if (next_return_ < position_) next_return_ = text_.find('\r', position_);
  const std::size_t end = std::min({next_line_feed_, next_return_, text_.size()});
  const std::string_view line = text_.substr(position_, end - position_);
  position_ = end + (end == next_return_ && next_line_feed_ == end + 1 ? 2 : 1);
  ++number_;
  return line;
}

std::string_view CellReader::next() {
  std::size_t size = 0;
  while (size < rest_.size()) {
    if (is_digit(rest_[size])) {
      ++size;
      continue;
    }
    const Character next = first_character(rest_.substr(size));
    if (next.code != '"' && !is_padding(next.code)) {
      size += next.size;
    } else if (size == 0) {
      rest_.remove_prefix(next.size);
    } else {
      break;
    }
  }
  const std::string_view cell = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return cell;
}

std::string_view only_cell(std::string_view line) {
  CellReader cells(line);
  const std::string_view first = cells.next();
  return cells.next().empty() ? first : std::string_view();
}

std::string_view joined_cells(std::string_view line, std::string& buffer) {
  // Checks whether the line is all digits. The loop has no early exit, so that it is vectorised.
  unsigned char highest = 0;
  for (const char letter : line) {
    highest = std::max(highest, static_cast<unsigned char>(letter - '0'));
  }
  if (highest <= 9) return line;
  buffer.clear();
  CellReader cells(line);
  for (auto cell = cells.next(); !cell.empty(); cell = cells.next()) buffer += cell;
  return buffer;
}

std::string line_as_text(std::string_view line) {
  const bool quoted = is_quoted(line);
  if (quoted) line = line.substr(1, line.size() - 2);
  std::string text;
  bool space_due = false;
  while (!line.empty()) {
    const Character next = first_character(line);
    if (is_space(next.code)) {
      space_due = !text.empty();
    } else {
      if (space_due) text += ' ';
      space_due = false;
      text += line.substr(0, next.size);
    }
    line.remove_prefix(quoted && next.code == '"' ? 2 : next.size);
  }
  return text;
}

std::optional<std::uint64_t> whole_number(std::string_view cell) {
  if (cell.starts_with('+')) cell.remove_prefix(1);
  const std::string_view whole = take_digits(cell);
  if (whole.empty()) return std::nullopt;
  if (cell.empty()) return with_digits(0, whole);
  if (cell == ".000") return std::nullopt;  // In much of the world 1.000 is a thousand.

  std::string_view fraction;
  if (cell.starts_with('.')) {
    cell.remove_prefix(1);
    fraction = take_digits(cell);
    if (fraction.empty()) return std::nullopt;
  }
  std::size_t exponent = 0;
  if ((cell.starts_with("e+") || cell.starts_with("E+")) && cell.size() == 4) {
    cell.remove_prefix(2);
    exponent = with_digits(0, take_digits(cell));
  }
  if (!cell.empty() || fraction.find_first_not_of('0', exponent) != std::string_view::npos) {
    return std::nullopt;
  }
  std::uint64_t number = with_digits(with_digits(0, whole), fraction.substr(0, exponent));
  for (; exponent > fraction.size(); --exponent) number = with_digits(number, "0");
  return number;
}

std::string lower_case(std::string text) {
  std::ranges::transform(text, text.begin(), lower_letter);
  return text;
}

bool equals_ignoring_case(std::string_view left, std::string_view right) {
  return std::ranges::equal(left, right, {}, lower_letter, lower_letter);
}

}  // namespace sightline
