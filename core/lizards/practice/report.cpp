#include "core/lizards/practice/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/lizards/marking/rubric.hpp"
#include "core/lizards/practice/practice_suite.hpp"
#include "core/text/phrases.hpp"

namespace sightline::lizards {

bool CaseResult::is_too_hard() const {
  const bool gave_up = mark.verdict == Verdict::Wrong && mark.says_fail && !is_tiny(task.nursery);
  return gave_up || mark.verdict == Verdict::Timeout;
}

std::vector<Fault> CaseResult::faults() const {
  return board ? verify_placement(task, *board).faults : std::vector<Fault>();
}

std::string Growth::time_in_words() const {
  return (timed_out ? "over " : "") + format_seconds(seconds);
}

std::string Growth::textbook_time_in_words() const {
  return (textbook_stopped ? "over " : "") + format_seconds(textbook_seconds);
}

std::size_t PracticeReport::right() const {
  return std::ranges::count_if(results, &CaseResult::is_right);
}

const CaseResult* PracticeReport::miss_to_show() const {
  if (smallest) return &*smallest;
  const auto first = std::ranges::find_if_not(results, &CaseResult::is_right);
  return first == results.end() ? nullptr : &*first;
}

Score PracticeReport::score(std::optional<Algorithm> algorithm) const {
  Score score;
  for (std::size_t index = 0; index < points.size(); ++index) {
    if (!algorithm || index == static_cast<std::size_t>(*algorithm))
      score.possible += points.at(index);
  }
  for (const CaseResult& result : results) {
    if (!algorithm || result.task.algorithm == algorithm) score.earned += result.earned;
  }
  return score;
}

std::string PracticeReport::headline() const {
  return fmt::format("{} of {} right", right(), counted(cases, "case"));
}

std::string PracticeReport::score_in_words() const {
  const auto words = [](const Score& part) {
    return format_points(part.earned) + " of " + format_points(part.possible);
  };
  std::string text = "Score " + words(score());
  const char* joint = ": ";
  for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::Dfs, Algorithm::Annealing}) {
    if (score(algorithm).possible == 0) continue;
    text += fmt::format("{}{} {}", joint, name_of(algorithm), words(score(algorithm)));
    joint = ", ";
  }
  return text + '.';
}

std::string format_seconds(double seconds) {
  if (seconds >= 1) return fmt::format("{:.1f} s", seconds);
  const double milliseconds = seconds * 1000;
  // A browser's clock tells no shorter time.
  if (milliseconds < 0.1) return "< 0.1 ms";
  return fmt::format("{:.{}f} ms", milliseconds, milliseconds < 1 ? 1 : 0);
}

}  // namespace sightline::lizards
