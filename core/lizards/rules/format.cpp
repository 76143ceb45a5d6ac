#include "core/lizards/rules/format.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/base/diagnostic.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "core/text/phrases.hpp"
#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"
#include "core/text/unicode.hpp"

namespace sightline::lizards {
namespace {

/// Up to this many lines above a header or a grid are skipped as a title. A file with more is taken
/// to be some other kind of file.
constexpr int kMostTitleLines = 10;

struct BoardRules {
  int side = 0;
  /// True for an output file, which must have exactly `side` rows and columns. The grid of an input
  /// file may be larger than its n.
  bool is_answer = false;
};

/// Turns a cell that a spreadsheet wrote as 2.0 or 2.00E+00 back into "2". Text that is only digits
/// is left as it is, since each digit is a cell.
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

/// Checks whether a whole grid starts at some line of a file, and warns of what follows it.
class GridCheck {
 public:
  GridCheck(LineReader lines, std::size_t header_line, BoardRules rules)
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

/// Reads rows that a `GridCheck` has passed.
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

Diagnostic title_warning(const Line& title, std::string_view above) {
  return {title.number, excerpt(title.text) + " is taken as a title above the " +
                            std::string(above) + ", and ignored"};
}

/// Reads the rest of a file, whose header ended on `header_line`. Allocates the board only once
/// all of its rows have been seen.
Parsed<Nursery> read_board(LineReader lines, std::size_t header_line, BoardRules rules) {
  Parsed<Nursery> result;
  GridCheck check(lines, header_line, rules);
  result.error = check.error().value_or(Diagnostic{});

  // A first line that is no row is a title, if the grid is whole without it.
  std::vector<Diagnostic> titles;
  bool skipped_a_row = false;
  while (check.good_rows() == 0 && titles.size() < kMostTitleLines) {
    const auto title = lines.next();
    if (!title) break;
    std::string buffer;
    skipped_a_row = skipped_a_row || resembles_row(cells_of(*title, buffer));
    titles.push_back(title_warning(*title, "grid"));
    check = GridCheck(lines, title->number, rules);
  }
  // A damaged row is not skipped as a title if the grid is larger than n, since that would shift
  // the board, nor in an answer, which then has a row too many.
  if (check.error() || (skipped_a_row && (check.is_larger() || rules.is_answer))) return result;

  result = {.value = fill_board(lines, rules.side), .error = {}, .warnings = std::move(titles)};
  result.warnings.insert(result.warnings.end(), check.warnings().begin(), check.warnings().end());
  return result;
}

/// Appends the rows from `first` up to `end`.
void append_rows(std::string& text, const Nursery& board, int first, int end) {
  std::size_t start = text.size();
  const std::size_t line_size = static_cast<std::size_t>(board.columns()) + 1;
  text.resize(start + (line_size * (end - first)), '\n');
  for (int row = first; row < end; ++row, start += line_size) {
    std::ranges::transform(board.row(row), &text[start], [](Cell cell) {
      return static_cast<char>('0' + static_cast<int>(cell));
    });
  }
}

constexpr std::uint32_t kLargestNumber = std::numeric_limits<std::uint32_t>::max();

std::optional<Algorithm> algorithm_on(const Line& line) {
  for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::Dfs, Algorithm::Annealing}) {
    if (equals_ignoring_case(only_cell(line.text), name_of(algorithm))) return algorithm;
  }
  return std::nullopt;
}

bool says(const Line& line, std::string_view word) {
  return equals_ignoring_case(only_cell(line.text), word);
}

std::optional<std::uint64_t> number_on(const std::optional<Line>& line) {
  return line ? whole_number(only_cell(line->text)) : std::nullopt;
}

// Each `opens_` function tells whether `line` is the first line of a header. `rest` has the lines
// after it.

bool opens_task(const Line& line, LineReader rest) {
  return algorithm_on(line) && number_on(rest.next());
}

bool opens_task_with_bad_number(const Line& line, LineReader rest) {
  // A lighthouse contest file starts with its entrant's name, which may be "Sa". It differs from a
  // task in that two rows of several cells follow the name.
  const auto is_row = [](const auto& next) { return next && only_cell(next->text).empty(); };
  return algorithm_on(line) && !(is_row(rest.next()) && is_row(rest.next()));
}

bool opens_task_with_bad_algorithm(const Line& /*line*/, LineReader rest) {
  return number_on(rest.next()) && number_on(rest.next()) && number_on(rest.next());
}

bool opens_answer(const Line& line, LineReader /*rest*/) {
  return says(line, "OK") || says(line, "FAIL");
}

struct Header {
  Line first;
  LineReader rest;
  std::vector<Diagnostic> titles;
};

std::optional<Header> find_header(LineReader lines, bool (*opens)(const Line&, LineReader)) {
  std::vector<Diagnostic> titles;
  while (titles.size() <= kMostTitleLines) {
    const auto line = lines.next();
    if (!line) break;
    if (opens(*line, lines)) return Header{*line, lines, std::move(titles)};
    titles.push_back(title_warning(*line, "header"));
  }
  return std::nullopt;
}

/// Finds the header of an input file. A damaged one is found too, so that the error message can
/// name the line at fault.
std::optional<Header> find_task_header(LineReader lines) {
  for (const auto opens : {opens_task, opens_task_with_bad_number, opens_task_with_bad_algorithm}) {
    if (auto header = find_header(lines, opens)) return header;
  }
  return std::nullopt;
}

template <typename Value>
Parsed<Value> refused(std::size_t line, std::string message) {
  return {.value = {}, .error = {line, std::move(message)}, .warnings = {}};
}

/// Reads the next line as n or p, and moves `line_number` on to it.
Parsed<std::uint32_t> read_number(LineReader& lines, std::size_t& line_number,
                                  std::string_view meaning) {
  const auto line = lines.next();
  line_number = line ? line->number : line_number + 1;
  const std::uint64_t number = number_on(line).value_or(0);
  if (number == 0 || number > kLargestNumber) {
    return refused<std::uint32_t>(
        line_number, std::string(meaning) + " is " + (line ? excerpt(line->text) : "missing") +
                         ", expected a whole number from 1 to " + std::to_string(kLargestNumber));
  }
  return {.value = static_cast<std::uint32_t>(number), .error = {}, .warnings = {}};
}

/// Reads the grid under `header`, and returns `make(grid)` with the warnings, or else the error.
template <typename Value, typename Make>
Parsed<Value> finish(Header header, std::size_t header_line, BoardRules rules, Make make) {
  Parsed<Nursery> board = read_board(header.rest, header_line, rules);
  if (!board.value) return refused<Value>(board.error.line, std::move(board.error.message));
  header.titles.insert(header.titles.end(), board.warnings.begin(), board.warnings.end());
  return {
      .value = make(std::move(*board.value)), .error = {}, .warnings = std::move(header.titles)};
}

/// Whether the rows in `lines` have a cell "11", which is a ship. That tells a lighthouse contest
/// file, whose entrant may be called "Ok" or "Fail", from a lizards answer.
bool holds_a_ship(LineReader lines) {
  for (int rows = 0; rows < kProgramLimits.sea_side; ++rows) {
    const auto line = lines.next();
    if (!line || !only_cell(line->text).empty()) break;
    CellReader cells(line->text);
    for (auto cell = cells.next(); !cell.empty(); cell = cells.next()) {
      if (cell == "11") return true;
    }
  }
  return false;
}

}  // namespace

Parsed<Task> read_task(std::string_view text, const Limits& limits) {
  LineReader lines(text);
  auto header = find_task_header(lines);
  if (!header) {
    const auto first = lines.next();
    if (!first) return refused<Task>(1, "the file is empty, expected BFS, DFS or SA");
    header = Header{*first, lines, {}};
  }
  std::size_t line = header->first.number;
  const auto algorithm = algorithm_on(header->first);
  if (!algorithm) {
    return refused<Task>(
        line, "unknown algorithm " + excerpt(header->first.text) + ", expected BFS, DFS or SA");
  }
  const auto side = read_number(header->rest, line, "n, the side of the nursery,");
  if (!side.value) return refused<Task>(line, side.error.message);
  if (std::cmp_greater(*side.value, limits.nursery_side)) {
    return refused<Task>(line, "n is " + std::to_string(*side.value) + ", over the limit of " +
                                   std::to_string(limits.nursery_side) + " for a nursery's side");
  }
  const auto lizards = read_number(header->rest, line, "p, the number of lizards,");
  if (!lizards.value) return refused<Task>(line, lizards.error.message);
  return finish<Task>(std::move(*header), line, {.side = static_cast<int>(*side.value)},
                      [&, count = *lizards.value, how = *algorithm](Nursery nursery) {
                        return Task{how, std::move(nursery), count};
                      });
}

Parsed<Answer> read_answer(std::string_view text, int side) {
  LineReader lines(text);
  auto header = find_header(lines, opens_answer);
  if (!header) {
    const auto first = lines.next();
    if (!first) return refused<Answer>(1, "the file is empty, expected OK or FAIL");
    return refused<Answer>(
        first->number, "the answer starts with " + excerpt(first->text) + ", expected OK or FAIL");
  }
  if (says(header->first, "FAIL")) {
    return {.value = Answer{}, .error = {}, .warnings = std::move(header->titles)};
  }
  const std::size_t line = header->first.number;
  return finish<Answer>(std::move(*header), line, {.side = side, .is_answer = true},
                        [](Nursery board) { return Answer{std::move(board)}; });
}

std::string write_task_with_givens(const Task& task) {
  std::string text = std::string(name_of(task.algorithm)) + '\n' +
                     std::to_string(task.nursery.rows()) + '\n' + std::to_string(task.lizards) +
                     '\n';
  append_rows(text, task.nursery, 0, task.nursery.rows());
  return text;
}

std::string write_answer(const Nursery& board) {
  std::string text = "OK\n";
  append_rows(text, board, 0, board.rows());
  return text;
}

void write_answer(const Nursery& board, const std::function<void(std::string_view)>& sink) {
  constexpr int kRowsAtATime = 64;
  std::string text = "OK\n";
  for (int row = 0; row < board.rows(); row += kRowsAtATime, text.clear()) {
    append_rows(text, board, row, std::min(row + kRowsAtATime, board.rows()));
    sink(text);
  }
}

std::string write_answer(const Answer& answer) {
  return answer.board ? write_answer(*answer.board) : write_fail();
}

std::string write_fail() {
  return "FAIL\n";
}

FileKind kind_of(std::string_view text) {
  const LineReader lines(text);
  const auto task = find_task_header(lines);
  const auto answer = find_header(lines, opens_answer);
  // Only a header that names an algorithm makes a task for certain: an answer's rows also read as
  // numbers, and a task may have "FAIL" as a title or a note.
  if (task && algorithm_on(task->first)) return FileKind::Task;
  if (answer) return holds_a_ship(answer->rest) ? FileKind::Other : FileKind::Answer;
  return task ? FileKind::Task : FileKind::Other;
}

}  // namespace sightline::lizards
