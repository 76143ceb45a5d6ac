#include "web/model/lizards/learn/observed_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "web/model/lizards/watch/narration.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {

using lizards::Status;

ObservedRun::ObservedRun(lizards::Task task, const lizards::SearchOptions& options)
    : anneals_(task.algorithm == lizards::Algorithm::Annealing),
      schedule_(options.schedule),
      solver_(std::move(task), options) {}

void ObservedRun::run(const Lesson::Run& order) {
  order_ = order;
  reached_ = false;
  if (events_ >= kMostSteps || work_left_ <= 0) return;
  budget_ = Budget(work_left_);
  const Status status = solver_.advance(budget_, this);
  work_left_ -= budget_.used();
  ended_ = status != Status::Running && !reached_;
}

void ObservedRun::on(const lizards::Event& event) {
  if (const auto* placed = std::get_if<lizards::Placed>(&event)) {
    placed_ = *placed;
    cell_ = placed->square;
  } else if (const auto* lifted = std::get_if<lizards::Lifted>(&event)) {
    ++lifts_;
    cell_ = lifted->square;
  } else if (const auto* dead_end = std::get_if<lizards::DeadEnd>(&event)) {
    ++dead_ends_;
    dead_end_ = *dead_end;
  } else if (const auto* expanded = std::get_if<lizards::Expanded>(&event)) {
    expanded_ = *expanded;
  } else if (const auto* level = std::get_if<lizards::LevelBuilt>(&event)) {
    level_ = *level;
  } else if (const auto* move = std::get_if<lizards::MoveTried>(&event)) {
    move_ = *move;
    cell_ = move->square;
    worse_tried_ += move->worsening > 0 ? 1 : 0;
    worse_taken_ += move->worsening > 0 && move->accepted ? 1 : 0;
  }
  reached_ = --order_.steps == 0 || (order_.until != nullptr && order_.until(event));
  if (++events_ == kMostSteps || reached_) budget_.cancel();
}

/// How the search ended, as words that follow its name: "found a placement after 12 nodes".
std::string ObservedRun::ending() const {
  const std::string work = tally(solver_.statistics().nodes, anneals_ ? "move" : "node");
  switch (solver_.status()) {
    case Status::Solved: return "found a placement after " + work;
    case Status::Impossible: return "showed after " + work + " that there is no placement";
    case Status::Unknown: return "ran out of memory after " + work;
    case Status::Running: break;
  }
  return "was still searching after " + work + ", where the lesson stopped it";
}

void ObservedRun::tell(Facts& facts, const std::string& prefix) const {
  const auto number = [&](const char* name, std::uint64_t value) {
    facts.set(prefix + name, value);
  };
  const auto flag = [&](const char* name, bool holds) { number(name, holds ? 1 : 0); };
  const auto decimal = [&](const char* name, double value) {
    facts.set(prefix + name, fmt::format("{:.3g}", value));
  };
  const Status status = solver_.status();
  const lizards::Statistics statistics = solver_.statistics();
  flag("reached", reached_);
  flag("solved", status == Status::Solved);
  flag("impossible", status == Status::Impossible);
  flag("settled", status == Status::Solved || status == Status::Impossible);
  facts.set(prefix + "ending", ending());
  facts.set(prefix + "memory", as_memory(statistics.peak_bytes));
  facts.set(prefix + "cell", to_string(cell_));
  number("nodes", statistics.nodes);
  number("nodes-to-solve", status == Status::Solved ? statistics.nodes : UINT64_MAX);

  number("level", expanded_.level);
  number("children", expanded_.children);
  number("size", level_.size);
  std::uint64_t widest = statistics.unfinished_level;
  for (const std::uint64_t size : statistics.levels) widest = std::max(widest, size);
  number("widest", widest);

  number("depth", solver_.lizards().size());
  number("choices", placed_.choices);
  number("lifts", lifts_);
  number("dead-ends", dead_ends_);
  number("room", dead_end_.room);
  number("needed", dead_end_.needed);

  number("cost", move_.score);
  number("change", static_cast<std::uint64_t>(std::abs(move_.worsening)));
  flag("accepted", move_.accepted);
  decimal("temperature", move_.temperature);
  const Odds odds = odds_of(move_);
  facts.set(prefix + "chance", odds.chance);
  facts.set(prefix + "roll", odds.roll);
  const double start = schedule_.temperature / 1000.0;
  decimal("start", start);
  decimal("start-chance", std::exp(-1 / start));
  decimal("cooling", schedule_.cooling / 10.0);
  number("worse-tried", worse_tried_);
  number("worse-taken", worse_taken_);
  // The share of worse moves that were taken, as a whole number. It is scaled up so far that two
  // different shares never come out equal.
  number("worse-share",
         worse_taken_ * kMostSteps * kMostSteps / std::max<std::uint64_t>(worse_tried_, 1));
}

}  // namespace sightline::web::lizards_page
