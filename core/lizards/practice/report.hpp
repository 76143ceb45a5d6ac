#pragma once

// What a student is told of their own program. It is plain data, which `lizards test` prints and
// the page draws and stores.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/lizards/marking/case_marks.hpp"

namespace sightline::lizards {

/// How the program did on one case.
struct CaseResult {
  Task task;
  std::optional<Nursery> placement{};  ///< A right answer. Nothing if that is FAIL.
  std::string tier{};
  double points = 0;  ///< What the case is worth.
  double earned = 0;
  Mark mark{};
  double seconds = 0;
  std::optional<Nursery> board{};  ///< The board that the program answered with, if any.
  std::string errors{};            ///< The end of standard error, after a failure.
  /// Where the program put an answer, if not in output.txt: "in Output.txt".
  std::string stray_place{};

  bool is_right() const { return mark.verdict == Verdict::Right; }
  /// Whether the program ran out of time, or said a wrong FAIL on a nursery that is large enough to
  /// give up on. A smaller case would tell nothing about that.
  bool is_too_hard() const;
  /// The faults of the program's board.
  std::vector<Fault> faults() const;
};

/// The program's cases of one side and one algorithm, beside the textbook search on the same.
struct Growth {
  Algorithm algorithm = Algorithm::Dfs;
  int side = 0;
  std::uint32_t cases = 0;
  std::uint32_t right = 0;
  double seconds = 0;  ///< The program's longest time.
  bool timed_out = false;
  double textbook_seconds = 0;       ///< The textbook search's longest time.
  std::uint64_t textbook_nodes = 0;  ///< The most nodes that it took.
  bool textbook_stopped = false;     ///< Whether it was stopped on some case, short of an answer.

  /// "41 ms", or "over 10.0 s" for a run that was stopped.
  std::string time_in_words() const;
  std::string textbook_time_in_words() const;
};

struct Score {
  double earned = 0;
  double possible = 0;
};

struct PracticeReport {
  std::size_t cases = 0;            ///< How many cases the suite has.
  std::vector<CaseResult> results;  ///< The cases that have been run, in the suite's order.
  /// What all of the suite's cases are worth, for each `Algorithm`.
  std::array<double, 3> points{};
  /// The first mistake, shrunk. Nothing if every miss `is_too_hard`, or was bad luck.
  std::optional<CaseResult> smallest;
  /// What a tutor would say of the misses, a few sentences each.
  std::vector<std::string> findings;
  /// For each algorithm with a case that was too hard, a row for each side.
  std::vector<Growth> growth;

  std::size_t right() const;
  /// `smallest`, or else the first case that was missed. Null if none was.
  const CaseResult* miss_to_show() const;
  /// The points so far, of one algorithm's cases or of all.
  Score score(std::optional<Algorithm> algorithm = {}) const;
  /// "72 of 81 cases right".
  std::string headline() const;
  /// "Score 66 of 100: BFS 16 of 16, DFS 21 of 55, SA 29 of 29."
  std::string score_in_words() const;
};

/// A time to two digits or so: "0.3 ms", "41 ms", "2.5 s".
std::string format_seconds(double seconds);

}  // namespace sightline::lizards
