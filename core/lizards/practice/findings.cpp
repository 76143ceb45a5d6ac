#include "core/lizards/practice/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/run.hpp"
#include "core/lizards/marking/misses.hpp"
#include "core/lizards/practice/practice_suite.hpp"
#include "core/text/phrases.hpp"

namespace sightline::lizards {
namespace {

using Results = std::span<const CaseResult>;

/// The results of one algorithm that pass `test`, the smallest nursery first.
std::vector<const CaseResult*> those_of(Algorithm algorithm, Results results, const auto& test) {
  std::vector<const CaseResult*> found;
  for (const CaseResult& result : results) {
    if (result.task.algorithm == algorithm && test(result)) found.push_back(&result);
  }
  std::ranges::sort(
      found, {}, [](const CaseResult* each) { return std::pair(each->task.nursery.rows(), each); });
  return found;
}

/// Whether the algorithm is right on nearly all tiny nurseries. If not, it has a mistake that may
/// explain its other misses too. A few may be bad luck, for a search that watches the clock or
/// rolls dice.
bool is_sound_when_tiny(Algorithm algorithm, Results results) {
  constexpr std::size_t kCasesForEachMiss = 8;
  const auto tiny = those_of(algorithm, results,
                             [](const CaseResult& each) { return is_tiny(each.task.nursery); });
  const auto right = static_cast<std::size_t>(std::ranges::count_if(tiny, &CaseResult::is_right));
  return (tiny.size() - right) * kCasesForEachMiss <= tiny.size();
}

std::string on_stray_answers(Results results) {
  const auto is_stray = [](const CaseResult& each) { return !each.stray_place.empty(); };
  const auto first = std::ranges::find_if(results, is_stray);
  if (first == results.end()) return "";
  return fmt::format(
      "In {}, the program gave its answer {}. Only output.txt counts: of just that spelling, in "
      "the folder where the program starts.",
      counted(std::ranges::count_if(results, is_stray), "case"), first->stray_place);
}

std::string on_reading_the_keyboard(Results results) {
  const auto reads = [](const CaseResult& each) {
    return each.errors.find("EOFError") != std::string::npos;
  };
  if (std::ranges::none_of(results, reads)) return "";
  return "The program waits for something to be typed, but nobody types during a run. Take out any "
         "input().";
}

std::string on_slowness(Algorithm algorithm, Results results) {
  const auto late = those_of(algorithm, results, [](const CaseResult& each) {
    return each.mark.verdict == Verdict::Timeout;
  });
  if (late.empty()) return "";
  const int side = late.front()->task.nursery.rows();
  const std::string cases = counted(late.size(), "case");
  if (std::ranges::any_of(late,
                          [](const CaseResult* each) { return is_tiny(each->task.nursery); })) {
    return fmt::format(
        "{} ran out of time on {}, from side {} up. No search needs that long on a tiny nursery, "
        "so look for a loop that never ends.",
        name_of(algorithm), cases, side);
  }
  return fmt::format("{} is too slow: it ran out of time on {}, from side {} up.",
                     name_of(algorithm), cases, side);
}

std::string on_giving_up(Algorithm algorithm, Results results) {
  const auto wrong_fails = those_of(algorithm, results, [](const CaseResult& each) {
    return each.mark.says_fail && each.is_too_hard();
  });
  if (wrong_fails.empty() || !is_sound_when_tiny(algorithm, results)) return "";
  const double longest = std::ranges::max(wrong_fails, {}, &CaseResult::seconds)->seconds;
  return fmt::format(
      "{} seems to give up early: it said FAIL within {} on {} with a placement, from side {} up, "
      "though it solves tiny ones. Let it search for longer, or make it faster.",
      name_of(algorithm), format_seconds(longest), counted(wrong_fails.size(), "case"),
      wrong_fails.front()->task.nursery.rows());
}

std::string on_twins(Results results) {
  const auto unpaid = std::ranges::count_if(
      results, [](const CaseResult& each) { return each.is_right() && each.earned < each.points; });
  if (unpaid == 0) return "";
  return fmt::format(
      "{} earned nothing: a FAIL counts only if the program also solves the same nursery with as "
      "many lizards as fit.",
      counted(unpaid, "right FAIL"));
}

void run_textbook(const Task& task, Growth& row) {
  // The textbook search is stopped after this many seconds on a case, or with this many bytes.
  constexpr double kSeconds = 0.2;
  constexpr std::uint64_t kBytes = 64 << 20;
  const Stopwatch stopwatch;
  const auto search = make_search(task, {.memory_limit_bytes = kBytes, .textbook = true});
  const Status status = work::run([&](Budget& budget) { return search->advance(budget, nullptr); },
                                  [&] { return stopwatch.seconds() >= kSeconds; });
  row.textbook_seconds = std::max(row.textbook_seconds, stopwatch.seconds());
  row.textbook_nodes = std::max(row.textbook_nodes, search->statistics().nodes);
  row.textbook_stopped |= status != Status::Solved && status != Status::Impossible;
}

}  // namespace

std::vector<std::string> findings_of(const PracticeReport& report) {
  const Results results = report.results;
  std::vector<Attempted> attempts;
  for (const CaseResult& result : results) {
    attempts.push_back({result.task, result.mark, result.board ? &*result.board : nullptr});
  }
  std::vector<std::string> findings = what_misses_share(attempts);
  findings.insert(findings.begin(), {on_stray_answers(results), on_reading_the_keyboard(results)});
  for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::Dfs, Algorithm::Annealing}) {
    findings.push_back(on_slowness(algorithm, results));
    // A tiny wrong FAIL that came again is a mistake, which may explain the large ones too.
    const std::optional<CaseResult>& mistake = report.smallest;
    if (mistake && mistake->mark.says_fail && mistake->task.algorithm == algorithm) continue;
    findings.push_back(on_giving_up(algorithm, results));
  }
  findings.push_back(on_twins(results));
  std::erase(findings, "");
  return findings;
}

std::vector<Growth> growth_of(Results results) {
  std::vector<Growth> rows;
  for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::Dfs, Algorithm::Annealing}) {
    const auto own = those_of(algorithm, results, [](const CaseResult& /*any*/) { return true; });
    if (std::ranges::none_of(own, &CaseResult::is_too_hard) ||
        !is_sound_when_tiny(algorithm, results))
      continue;
    for (const CaseResult* result : own) {
      const int side = result->task.nursery.rows();
      if (result == own.front() || rows.back().side != side) rows.push_back({algorithm, side});
      Growth& row = rows.back();
      ++row.cases;
      row.right += result->is_right() ? 1 : 0;
      row.seconds = std::max(row.seconds, result->seconds);
      row.timed_out |= result->mark.verdict == Verdict::Timeout;
      run_textbook(result->task, row);
    }
  }
  return rows;
}

}  // namespace sightline::lizards
