#include "core/lighthouses/format/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "core/text/phrases.hpp"
#include "core/text/safe_text.hpp"

namespace sightline::lighthouses {
namespace {

/// The number that stands for a ship in an entry's grid.
constexpr std::uint64_t kShipInFiles = 11;

bool is_letter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         static_cast<unsigned char>(byte) >= 0x80;
}

bool is_dot(std::string_view cell) {
  return cell == "." || cell == "-";
}

}  // namespace

std::optional<Cell> read_cell(std::string_view text) {
  if (text == "0" || is_dot(text)) return Cell::water();
  const bool prefixed = text.starts_with('L') || text.starts_with('l');
  const auto number = whole_number(text.substr(prefixed ? 1 : 0));
  if (!number || *number > Cell::kLargestNumber) return std::nullopt;
  if (prefixed) return Cell::lighthouse(static_cast<int>(*number));
  // "007" is a name, and "0000" a row that has lost its spaces.
  if (text.size() > 2 && text[0] == '0' && text[1] >= '0' && text[1] <= '9') return std::nullopt;
  if (*number == 0) return Cell::water();
  if (*number == kShipInFiles) return Cell::ship();
  if (*number > kLargestUsualNumber) return std::nullopt;
  return Cell::lighthouse(static_cast<int>(*number));
}

bool LineShape::resembles_row(int width) const {
  if (cells >= 4 && is_mostly_known() && (2 * cells > width || !has_word)) return true;
  return cells == width && !has_word && (known > 0 || cells >= 4);
}

LineShape shape_of(std::string_view line) {
  LineShape shape;
  CellReader cells(line);
  for (auto text = cells.next(); !text.empty(); text = cells.next()) {
    ++shape.cells;
    if (const auto cell = read_cell(text)) {
      ++shape.known;
      shape.dots += is_dot(text) ? 1 : 0;
      shape.has_ship |= cell->is_ship();
    } else {
      const auto letters = std::ranges::count_if(text, is_letter);
      shape.has_letter |= letters > 0;
      shape.has_word |= letters >= 3;
    }
  }
  // On a line with words, a few dots or dashes are punctuation and not water: "Round 3 - 5 - 7".
  if (shape.has_word && 2 * shape.dots <= shape.cells) shape.known -= std::exchange(shape.dots, 0);
  return shape;
}

Run run_ahead(LineReader lines, int most) {
  Run run;
  for (auto line = lines.next(); line && run.rows < most; line = lines.next()) {
    const LineShape shape = shape_of(line->text);
    if (!shape.is_row()) break;
    if (run.rows++ == 0) run.width = shape.cells;
  }
  return run;
}

void SeaBuilder::add(const Line& line, const LineShape& shape) {
  if (rows_++ == 0) {
    width_ = shape.cells;
    first_line_ = line.number;
    begin_ = std::to_address(line.text.begin());
  }
  end_ = std::to_address(line.text.end());
  dotted_ |= shape.dots > 0;
  if (!damage_) keep_cells(line, shape);
}

bool SeaBuilder::is_ruled_off_by(const LineShape& shape, LineReader rest) const {
  if (shape.dots < shape.cells) return false;
  if (rows_ > 0) return !dotted_ && shape.cells != width_;
  const auto next = rest.next();
  if (!next) return false;
  const LineShape below = shape_of(next->text);
  return below.dots == 0 && below.cells != shape.cells;
}

void SeaBuilder::keep_cells(const Line& line, const LineShape& shape) {
  const auto spoil = [&](std::size_t number, std::string cause, std::vector<Square> squares = {}) {
    damage_ = Damage{{number, std::move(cause)}, std::move(squares), {}};
  };
  if (rows_ > longest_side_ || shape.cells > longest_side_) {
    spoil(line.number, fmt::format("the sea is over the limit of {} {}", longest_side_,
                                   rows_ > longest_side_ ? "rows" : "columns"));
    return;
  }
  CellReader cells(line.text);
  for (int column = 0; column < shape.cells; ++column) {
    const std::string_view text = cells.next();
    const auto cell = read_cell(text);
    if (!cell) {
      const Square square{rows_ - 1, column};
      spoil(line.number,
            fmt::format("unknown cell {} at {}; expected {} for water, 11 for a ship, or a "
                        "lighthouse from {} to 9 ({}L12 for other numbers)",
                        excerpt(text), to_string(square), dotted_ ? ". or -" : "0", dotted_ ? 0 : 1,
                        dotted_ ? "as in " : "L0 or "),
            {square});
      return;
    }
    if (cell->is_water() && !is_dot(text)) zeros_.push_back(cells_.size());
    cells_.push_back(*cell);
  }
  if (shape.cells != width_) {
    spoil(line.number, fmt::format("row {} has {}; expected {}, as in row 1 (line {})", rows_,
                                   counted(shape.cells, "cell"), width_, first_line_));
  }
}

void SeaBuilder::clear() {
  rows_ = 0;
  width_ = 0;
  cells_.clear();
  zeros_.clear();
  dotted_ = false;
  damage_.reset();
}

Sea SeaBuilder::sea() const {
  Sea sea(rows_, width_);
  std::ranges::copy(cells_, sea.cells().begin());
  if (dotted_) {
    for (const std::size_t index : zeros_) sea.cells()[index] = Cell::lighthouse(0);
  }
  return sea;
}

void IgnoredLines::add(const Line& line, std::string_view what) {
  constexpr std::size_t kMostNamed = 10;
  if (warnings_.size() < kMostNamed) {
    warnings_.push_back({line.number, fmt::format("ignored {}: {}", what, excerpt(line.text))});
  } else if (others_++ == 0) {
    first_other_ = line.number;
  }
}

Diagnostic IgnoredLines::refusal() const {
  return {warnings_.front().line,
          fmt::format("over {} lines are text with no grid; expected rows such as \"0 0 3 0\"",
                      kMostIgnoredLines)};
}

void IgnoredLines::report(std::vector<Diagnostic>& warnings) const {
  warnings.insert(warnings.end(), warnings_.begin(), warnings_.end());
  if (others_ == 0) return;
  warnings.push_back(
      {first_other_, fmt::format("ignored {} of text", counted(others_, "more line"))});
}

}  // namespace sightline::lighthouses
