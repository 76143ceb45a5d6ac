#pragma once

// A student's program with its last report, as a nursery's document keeps it.

#include <string>
#include <vector>

#include "core/lizards/practice/practice_suite.hpp"
#include "core/lizards/practice/report.hpp"
#include "web/model/lizards/document/setup.hpp"
#include "web/model/program/source.hpp"

namespace sightline::web {

void fields(auto& archive, lizards::CaseResult& result) {
  archive(result.task, result.placement, result.tier, result.points, result.earned);
  archive(result.mark.verdict, result.mark.reason, result.mark.says_fail);
  archive(result.seconds, result.board, result.errors, result.stray_place);
  archive.check(lizards_page::is_sound(result.task));
  archive.check(result.mark.verdict <= lizards::Verdict::BuildFailed);
  for (const auto* board : {&result.placement, &result.board}) {
    archive.check(!*board || (lizards_page::is_sound({{}, **board, 1}) &&
                              (*board)->rows() == result.task.nursery.rows()));
  }
}

void fields(auto& archive, lizards::Growth& row) {
  archive(row.algorithm, row.side, row.cases, row.right, row.seconds, row.timed_out);
  archive(row.textbook_seconds, row.textbook_nodes, row.textbook_stopped);
  archive.check(row.algorithm <= lizards::Algorithm::Annealing);
}

void fields(auto& archive, lizards::PracticeReport& report) {
  archive(report.cases, report.results, report.smallest, report.findings, report.growth);
  for (double& points : report.points) archive(points);
}

namespace lizards_page {

/// The most seconds a case that the page offers: the grader's default.
inline constexpr int kMostSecondsACase = 300;

struct RunSettings {
  lizards::Level level = lizards::Level::Course;
  int seconds = lizards::kPracticeSeconds;  ///< The time limit of each case.
};

struct TriedProgram {
  Source source;
  RunSettings settings{};
  lizards::PracticeReport report{};
  bool finished = false;  ///< Whether `report` is whole.
  /// The verdicts and the score of the last run that was finished before this one, at this level.
  std::vector<lizards::Verdict> verdicts_before{};
  double score_before = 0;
};

void fields(auto& archive, TriedProgram& program) {
  auto& [level, seconds] = program.settings;
  archive(program.source, level, seconds, program.report, program.finished);
  archive(program.verdicts_before, program.score_before);
  archive.check(level <= lizards::Level::Contest);
  archive.check(seconds >= 1 && seconds <= kMostSecondsACase);
}

}  // namespace lizards_page
}  // namespace sightline::web
