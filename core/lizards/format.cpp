#include "core/lizards/format.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/base/safe_text.hpp"
#include "core/base/text_reader.hpp"
#include "core/lizards/board_text.hpp"

namespace sightline::lizards {
namespace {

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

// Ways to know the first line of a header, given that line and the lines after it.

bool opens_task(const Line& line, LineReader rest) {
  return algorithm_on(line) && number_on(rest.next());
}

bool opens_task_with_bad_number(const Line& line, LineReader rest) {
  // A contest entrant may be called "Sa", but then two rows of several cells follow.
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

/// A damaged header is found too, so that the message can name the line at fault.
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

/// Reads the grid under a header, and has `make` turn it into the value.
template <typename Value, typename Make>
Parsed<Value> finish(Header header, std::size_t header_line, BoardRules rules, Make make) {
  Parsed<Nursery> board = read_board(header.rest, header_line, rules);
  if (!board.value) return refused<Value>(board.error.line, std::move(board.error.message));
  header.titles.insert(header.titles.end(), board.warnings.begin(), board.warnings.end());
  return {
      .value = make(std::move(*board.value)), .error = {}, .warnings = std::move(header.titles)};
}

/// A contest entrant may be called "Ok" or "Fail", but only a sea has 11, a ship, among its cells.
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
  append_board(text, task.nursery);
  return text;
}

std::string write_task(const Task& task) {
  std::string text = write_task_with_givens(task);
  const std::ptrdiff_t grid_size = std::ssize(task.nursery.cells()) + task.nursery.rows();
  std::replace(text.end() - grid_size, text.end(), '1', '0');
  return text;
}

std::string write_answer(const Nursery& board) {
  std::string text = "OK\n";
  append_board(text, board);
  return text;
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
  // The rows of an answer pass for numbers, and a case may have "FAIL" as a title or a note.
  if (task && algorithm_on(task->first)) return FileKind::Task;
  if (answer) return holds_a_ship(answer->rest) ? FileKind::Other : FileKind::Answer;
  return task ? FileKind::Task : FileKind::Other;
}

}  // namespace sightline::lizards
