#include <fmt/format.h>

#include "core/lighthouses/format/format.hpp"
#include "core/lighthouses/format/rows.hpp"
#include "core/text/safe_text.hpp"

namespace sightline::lighthouses {
namespace {

void append_cell(std::string& text, Cell cell) {
  if (!cell.is_lighthouse()) {
    text += cell.is_ship() ? "11" : "0";
    return;
  }
  if (cell.number() < 1 || cell.number() > kLargestUsualNumber) text += 'L';
  text += std::to_string(cell.number());
}

/// An entrant's name as a line of a file. It is put in quotes only if reading it back would
/// otherwise drop something, such as a comma at its end.
std::string name_line(std::string_view raw) {
  const std::string name = printable(raw);
  const auto read_back = LineReader(name).next();
  if (read_back && line_as_text(read_back->text) == name) return name + '\n';
  std::string quoted = "\"";
  for (const char letter : name) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + "\"\n";
}

}  // namespace

bool is_usable_name(std::string_view name) {
  const LineShape shape = shape_of(name);
  return shape.cells == 1 || (shape.cells > 1 && (shape.has_word || !shape.is_mostly_known()));
}

std::string write_sea(const Sea& sea) {
  std::string text;
  for (int row = 0; row < sea.rows(); ++row) {
    for (const Cell cell : sea.row(row)) {
      append_cell(text, cell);
      text += ' ';
    }
    text.back() = '\n';
  }
  return text;
}

std::string write_rules(std::optional<int> ships, bool lit) {
  return fmt::format("ships {}{}", ships ? std::to_string(*ships) : "any", lit ? " lit" : "");
}

std::string write_puzzle(const Puzzle& puzzle) {
  const bool usual = puzzle.ships == kUsualShips && !puzzle.lit;
  return (usual ? "" : write_rules(puzzle.ships, puzzle.lit) + '\n') + write_sea(puzzle.sea);
}

std::string write_entry(const Entry& entry) {
  std::string text = name_line(entry.name);
  if (!entry.damage) return text + write_sea(entry.sea);
  LineReader rows(entry.damage->rows);
  while (const auto row = rows.next()) text += printable(row->text) + '\n';
  return text;
}

std::string write_entries(std::span<const Entry> entries) {
  std::string text = std::to_string(entries.size()) + '\n';
  for (const Entry& entry : entries) text += write_entry(entry);
  return text;
}

}  // namespace sightline::lighthouses
