#include "web/model/lizards/watch/experiments.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include "core/lizards/search/solver.hpp"
#include "web/model/lizards/document/setup.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::Status;

constexpr std::size_t kChoicesOfSwitches = std::size_t{1} << kPruningSwitches.size();
/// The work that one run of DFS may do, in the units of `Budget`: a fraction of a second.
constexpr std::int64_t kWorkOfDfs = 50'000'000;
/// The work that one run of annealing may do, in the units of `Budget`: about half a million moves.
constexpr std::int64_t kWorkOfAnnealing = 8'000'000;

/// Which of the runs of DFS has these switches. The index has a bit for each switch.
std::size_t index_of(const lizards::Pruning& pruning) {
  std::size_t index = 0;
  for (std::size_t bit = 0; bit < kPruningSwitches.size(); ++bit) {
    if (pruning.*kPruningSwitches[bit].on) index |= std::size_t{1} << bit;
  }
  return index;
}

class CurveRecorder : public lizards::Observer {
 public:
  void on(const lizards::Event& event) override {
    const auto* move = std::get_if<lizards::MoveTried>(&event);
    if (move == nullptr) return;
    sum_ += move->score;
    ++moves_;
    const std::uint64_t before = curve.empty() ? 0 : curve.back().moves;
    if (move->score == 0) {
      curve.push_back({moves_, 0});
    } else if (moves_ > before + (before / 8)) {
      curve.push_back({moves_, static_cast<double>(std::exchange(sum_, 0)) /
                                   static_cast<double>(moves_ - before)});
    }
  }

  std::vector<Run::Point> curve;

 private:
  std::uint64_t moves_ = 0;
  std::uint64_t sum_ = 0;
};

class ExperimentsWorker : public JobOf<ExperimentsJob> {
 public:
  explicit ExperimentsWorker(Experiments request) : request_(std::move(request)) {}

 private:
  Status advance(Budget& budget) override {
    if (runs_.size() == request_.options.size()) return Status::Solved;
    const bool annealing = request_.task.algorithm == Algorithm::Annealing;
    if (!solver_) {
      solver_.emplace(request_.task, request_.options[runs_.size()]);
      work_left_ = annealing ? kWorkOfAnnealing : kWorkOfDfs;
    }
    Budget slice(std::min(budget.left(), work_left_));
    const Status status = solver_->advance(slice, annealing ? &recorder_ : nullptr);
    budget.spend(slice.used());
    work_left_ -= slice.used();
    if (status != Status::Running || work_left_ <= 0) {
      runs_.push_back({status == Status::Running ? Status::Unknown : status,
                       solver_->statistics().nodes, std::exchange(recorder_, {}).curve});
      solver_.reset();
    }
    return Status::Running;
  }

  std::optional<std::vector<Run>> report() override {
    return done() ? std::optional(runs_) : std::nullopt;
  }

  Experiments request_;
  std::vector<Run> runs_;
  std::optional<lizards::Solver> solver_;
  CurveRecorder recorder_;
  std::int64_t work_left_ = 0;
};

}  // namespace

std::vector<AnnealingTrial> trials_of(const Setup& setup) {
  std::vector<AnnealingTrial> trials{{setup.watch.schedule, setup.seed}};
  for (const AnnealingTrial& kept : setup.watch.kept) {
    if (kept != trials.front()) trials.push_back(kept);
  }
  return trials;
}

Experiments experiments_on(const Setup& setup) {
  Experiments experiments{setup.task(), {}};
  if (!setup.watch.textbook) return experiments;
  const lizards::SearchOptions plain{.memory_limit_bytes = setup.options().memory_limit_bytes,
                                     .textbook = true};
  if (setup.algorithm == Algorithm::Dfs) {
    for (std::size_t index = 0; index < kChoicesOfSwitches; ++index) {
      lizards::Pruning& pruning = experiments.options.emplace_back(plain).pruning;
      for (std::size_t bit = 0; bit < kPruningSwitches.size(); ++bit) {
        pruning.*kPruningSwitches[bit].on = ((index >> bit) & 1) != 0;
      }
    }
  } else if (setup.algorithm == Algorithm::Annealing) {
    for (const AnnealingTrial& trial : trials_of(setup)) {
      lizards::SearchOptions& options = experiments.options.emplace_back(plain);
      options.schedule = trial.schedule;
      options.seed = trial.seed;
    }
  }
  return experiments;
}

std::string saving_of(const PruningSwitch& which, lizards::Pruning pruning,
                      const std::vector<Run>& runs) {
  if (runs.size() != kChoicesOfSwitches) return "Measuring…";
  const auto run_with = [&](bool on) -> const Run& {
    pruning.*which.on = on;
    return runs[index_of(pruning)];
  };
  const Run& with = run_with(true);
  const Run& without = run_with(false);
  if (with.status == Status::Unknown || without.status == Status::Unknown) {
    const auto nodes = [](const Run& run) {
      return (run.status == Status::Unknown ? "no end after " : "") + tally(run.nodes, "node");
    };
    return fmt::format("On: {}. Off: {}.", nodes(with), nodes(without));
  }
  const std::string all = tally(without.nodes, "node");
  if (with.nodes == without.nodes) return "Saves none of " + all + ".";
  if (with.nodes > without.nodes) {
    return fmt::format("Costs {} more than the {} without it.", grouped(with.nodes - without.nodes),
                       all);
  }
  return fmt::format("Saves {} of {}.", grouped(without.nodes - with.nodes), all);
}

std::string summary_of(const AnnealingTrial& trial, const Run& run) {
  return fmt::format("T {:g}, {:g} %, seed {}: {} {}", trial.schedule.temperature / 1000.0,
                     trial.schedule.cooling / 10.0, trial.seed,
                     run.status == Status::Solved ? "solved in" : "unsolved after",
                     tally(run.nodes, "move"));
}

std::unique_ptr<Job> ExperimentsJob::make(Request request) {
  return std::make_unique<ExperimentsWorker>(std::move(request));
}

}  // namespace sightline::web::lizards_page
