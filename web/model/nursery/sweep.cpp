#include "web/model/nursery/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/csv.hpp"
#include "core/base/run_control.hpp"
#include "core/lizards/random_trees.hpp"
#include "core/lizards/search/solver.hpp"
#include "web/model/nursery/cards.hpp"

namespace sightline::web::nursery {
namespace {

using lizards::Outcome;
using lizards::Status;

constexpr int kMostSizes = 32;

class SweepJob : public Job {
 public:
  using Request = SweepRequest;
  explicit SweepJob(Request request)
      : solver_(std::move(request.search.task), request.search.options), work_left_(request.work) {}

  State advance(Budget& budget, double seconds) override {
    const Stopwatch slice;
    const bool running = solver_.advance(budget) == Status::Running;
    seconds_ = seconds + slice.seconds();
    work_left_ -= budget.used();
    done_ = !running || work_left_ <= 0;
    return done_ ? State::Done : State::Working;
  }

  Bytes report() override {
    if (!done_) return {};
    Outcome outcome = solver_.outcome();
    outcome.seconds = seconds_;
    if (outcome.status == Status::Running) {
      outcome.status = Status::Unknown;
      outcome.reason = "the limit of work was reached";
    }
    return encode(outcome);
  }

 private:
  lizards::Solver solver_;
  std::int64_t work_left_;
  double seconds_ = 0;
  bool done_ = false;
};

std::string_view result_of(const Outcome& outcome) {
  if (settled(outcome)) return name_of(outcome.status);
  return outcome.reason == kCancelled ? "cancelled" : "gave up";
}

}  // namespace

std::unique_ptr<Job> make_sweep_job(std::string_view request) {
  return make_job_from<SweepJob>(request);
}

std::string csv_of(std::span<const Heat> heats) {
  using Row = std::vector<std::string>;
  using std::to_string;
  CsvWriter csv;
  csv.add_row(Row{"n", "lizards", "trees", "search", "version", "seed", "result", "nodes",
                  "peak_bytes", "seconds", "reason"});
  for (const auto& [setup, runs] : heats) {
    for (std::size_t racer = 0; racer < kRacers.size(); ++racer) {
      const std::optional<Outcome>& run = runs[racer];
      if (!run || run->status == Status::Running) continue;
      csv.add_row(Row{to_string(setup.side()), to_string(setup.lizards),
                      to_string(count_of(setup.board, Cell::Tree)),
                      std::string(name_of(kRacers[racer])), setup.textbook ? "textbook" : "tuned",
                      to_string(setup.seed), std::string(result_of(*run)),
                      to_string(run->statistics.nodes), to_string(run->statistics.peak_bytes),
                      fmt::format("{:.4f}", run->seconds), run->reason});
    }
  }
  return csv.text();
}

Sweep::Sweep(Host& host, const Setup& settings, Plan plan, std::function<void()> on_news)
    : work_(plan.work), on_news_(std::move(on_news)) {
  const int sizes = std::min(plan.largest - kSmallest + 1, kMostSizes);
  for (int index = 0; index < sizes; ++index) {
    const int side = kSmallest + (index * (plan.largest - kSmallest) / std::max(sizes - 1, 1));
    Setup& setup = heats_.emplace_back().setup;
    setup.board = lizards::random_trees(side, plan.tree_percent, settings.seed);
    setup.lizards = static_cast<std::uint32_t>(side);
    setup.textbook = settings.textbook;
    setup.seed = settings.seed;
  }
  const std::uint64_t room = settings.options().memory_limit_bytes / kMemoryOfRun;
  while (workers_.size() < std::min<std::uint64_t>(host.cores(), room)) workers_.emplace_back(host);
  fill_workers();
}

/// A run waits while those before it could still make up the failures that rule it out. So which
/// runs are made does not depend on which worker is quicker.
bool Sweep::is_due(std::size_t heat, std::size_t racer) const {
  if (heats_[heat].runs[racer]) return false;
  if (heat < kMostFailures) return true;
  return std::ranges::any_of(
      std::span(heats_).subspan(heat - kMostFailures, kMostFailures),
      [racer](const Heat& before) { return before.runs[racer] && settled(*before.runs[racer]); });
}

void Sweep::fill_workers() {
  for (std::size_t heat = 0; heat < heats_.size(); ++heat) {
    for (std::size_t racer = 0; racer < kRacers.size(); ++racer) {
      const auto idle = std::ranges::find(workers_, false, &JobSlot::running);
      if (idle == workers_.end()) return;
      if (is_due(heat, racer)) start(*idle, heat, racer);
    }
  }
}

void Sweep::start(JobSlot& worker, std::size_t heat, std::size_t racer) {
  const Setup& setup = heats_[heat].setup;
  SweepRequest request{{setup.task(), setup.options()}, work_};
  request.search.task.algorithm = kRacers[racer];
  request.search.options.memory_limit_bytes = kMemoryOfRun;
  const auto end = [this, &run = heats_[heat].runs[racer].emplace()](Outcome outcome) {
    run = std::move(outcome);
    fill_workers();
    on_news_();
  };
  worker.start<Outcome>(kSweepJob, request, end,
                        [end](std::string_view reason) { end(abandoned(reason)); });
}

bool Sweep::busy() const {
  return std::ranges::any_of(workers_, &JobSlot::running);
}

void Sweep::stop() {
  cancelled_ = cancelled_ || busy();
  for (JobSlot& worker : workers_) worker.cancel();
  for (Heat& heat : heats_) {
    for (std::optional<Outcome>& run : heat.runs) {
      if (run && run->status == Status::Running) run.reset();
    }
  }
}

}  // namespace sightline::web::nursery
