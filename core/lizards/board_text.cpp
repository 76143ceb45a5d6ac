#include "core/lizards/board_text.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/base/safe_text.hpp"
#include "core/base/unicode.hpp"

namespace sightline::lizards {
namespace {

/// A spreadsheet or a data frame may write 2 as 2.0 or 2.00E+00. Digits alone are several cells.
std::string_view without_formatting(std::string_view cell) {
  constexpr std::string_view kDigits = "0123456789";
  if (cell.find_first_not_of(kDigits) == std::string_view::npos) return cell;
  const auto number = whole_number(cell);
  return number && *number < kDigits.size() ? kDigits.substr(*number, 1) : cell;
}

/// One character for each cell of the line.
std::string_view cells_of(const Line& line, std::string& buffer) {
  const std::string_view joined = joined_cells(line.text, buffer);
  if (joined.find('.') == std::string_view::npos && joined.find('+') == std::string_view::npos)
    return joined;
  buffer.clear();
  CellReader cells(line.text);
  for (auto cell = cells.next(); !cell.empty(); cell = cells.next()) {
    buffer += without_formatting(cell);
  }
  return buffer;
}

bool is_known(char cell) {
  return cell >= '0' && cell <= '2';
}

bool all_known(std::string_view cells) {
  // No early exit, so that the compiler uses vector instructions.
  unsigned char unknown = 0;
  for (const char cell : cells) {
    unknown |= static_cast<unsigned char>(!is_known(cell));
  }
  return unknown == 0;
}

/// Whether a line was meant as a row, even if it is a damaged one.
bool resembles_row(std::string_view cells) {
  const auto digits = std::ranges::count_if(cells, is_known);
  return 2 * static_cast<std::size_t>(digits) > cells.size();
}

/// Checks the rows that start at one place in a file, and what follows them.
class Survey {
 public:
  Survey(LineReader lines, std::size_t header_line, BoardRules rules)
      : lines_(lines), rules_(rules), last_line_(header_line) {
    while (rows_ < rules_.side && !error_) check_next_row();
    if (!error_) check_rest();
  }

  const std::optional<Diagnostic>& error() const { return error_; }
  const std::vector<Diagnostic>& warnings() const { return warnings_; }
  int good_rows() const { return rows_; }
  bool is_larger() const { return is_larger_; }

 private:
  std::size_t side() const { return static_cast<std::size_t>(rules_.side); }

  void check_next_row() {
    const auto line = lines_.next();
    if (!line) {
      error_ = {last_line_ + 1, "the file ends after " + counted(rows_, "row") + ", expected " +
                                    counted(side(), "row") + " of " + counted(side(), "cell")};
      return;
    }
    last_line_ = line->number;
    const std::string_view cells = cells_of(*line, buffer_);
    if (!all_known(cells.substr(0, side()))) {
      error_ = {last_line_, describe_unknown_cell(cells)};
    } else if (cells.size() < side() || (cells.size() > side() && rules_.is_answer)) {
      error_ = {last_line_, "row " + std::to_string(rows_ + 1) + " has " +
                                counted(cells.size(), "cell") + ", expected " +
                                std::to_string(side())};
    } else {
      if (cells.size() > side()) note_larger(last_line_);
      ++rows_;
    }
  }

  std::string describe_unknown_cell(std::string_view cells) const {
    std::size_t column = 0;
    while (is_known(cells[column])) ++column;
    const std::string_view cell = cells.substr(column, first_character(cells.substr(column)).size);
    return "unknown cell " + excerpt(cell) + " at " + to_string({rows_, static_cast<int>(column)}) +
           ", expected 0 (empty), 1 (lizard) or 2 (tree)";
  }

  void check_rest() {
    bool text_seen = false;
    while (const auto line = lines_.next()) {
      const std::string_view cells = cells_of(*line, buffer_);
      if (rules_.is_answer && (resembles_row(cells) || equals_ignoring_case(cells, "FAIL"))) {
        error_ = {line->number, "the answer goes on with " + excerpt(line->text) +
                                    ", expected exactly " + counted(side(), "row")};
        return;
      }
      if (all_known(cells)) {
        note_larger(line->number);
      } else if (!std::exchange(text_seen, true)) {
        warnings_.push_back(
            {line->number, "text after the grid is ignored: " + excerpt(line->text)});
        if (!rules_.is_answer) return;
      }
    }
  }

  void note_larger(std::size_t line) {
    if (std::exchange(is_larger_, true)) return;
    const std::string n = std::to_string(side());
    warnings_.push_back({line, "the grid is larger than n = " + n + ", so only its top-left " + n +
                                   "x" + n + " counts"});
  }

  LineReader lines_;
  BoardRules rules_;
  std::size_t last_line_;
  int rows_ = 0;
  bool is_larger_ = false;
  std::string buffer_;
  std::optional<Diagnostic> error_;
  std::vector<Diagnostic> warnings_;
};

/// The rows must have passed a survey.
Nursery fill_board(LineReader lines, int side) {
  Nursery board(side, side);
  std::string buffer;
  for (int row = 0; row < side; ++row) {
    const std::string_view cells = cells_of(lines.next().value_or(Line{}), buffer);
    std::ranges::transform(cells.substr(0, side), board.row(row).begin(),
                           [](char cell) { return static_cast<Cell>(cell - '0'); });
  }
  return board;
}

}  // namespace

Parsed<Nursery> read_board(LineReader lines, std::size_t header_line, BoardRules rules) {
  Parsed<Nursery> result;
  Survey survey(lines, header_line, rules);
  result.error = survey.error().value_or(Diagnostic{});

  // A first line that is no row is a title, if the grid is whole without it.
  std::vector<Diagnostic> titles;
  bool skipped_a_row = false;
  while (survey.good_rows() == 0 && titles.size() < kMostTitleLines) {
    const auto title = lines.next();
    if (!title) break;
    std::string buffer;
    skipped_a_row = skipped_a_row || resembles_row(cells_of(*title, buffer));
    titles.push_back(title_warning(*title, "grid"));
    survey = Survey(lines, title->number, rules);
  }
  // Skipping a damaged row of a larger grid would shift the board; in an answer, it is one too
  // many.
  if (survey.error() || (skipped_a_row && (survey.is_larger() || rules.is_answer))) return result;

  result = {.value = fill_board(lines, rules.side), .error = {}, .warnings = std::move(titles)};
  result.warnings.insert(result.warnings.end(), survey.warnings().begin(), survey.warnings().end());
  return result;
}

void append_board(std::string& text, const Nursery& board) {
  std::size_t start = text.size();
  const std::size_t line_size = static_cast<std::size_t>(board.columns()) + 1;
  text.resize(start + (line_size * board.rows()), '\n');
  for (int row = 0; row < board.rows(); ++row, start += line_size) {
    std::ranges::transform(board.row(row), &text[start], [](Cell cell) {
      return static_cast<char>('0' + static_cast<int>(cell));
    });
  }
}

Diagnostic title_warning(const Line& title, std::string_view above) {
  return {title.number, excerpt(title.text) + " is taken as a title above the " +
                            std::string(above) + ", and ignored"};
}

}  // namespace sightline::lizards
