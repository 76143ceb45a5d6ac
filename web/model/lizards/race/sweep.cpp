#include "web/model/lizards/race/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/lizards/rules/nursery.hpp"
#include "core/lizards/search/solver.hpp"
#include "core/text/csv.hpp"
#include "web/model/lizards/document/cards.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::Outcome;
using lizards::Status;

/// A sweep tries at most this many sizes of nursery. Over a wider range, they are evenly spaced.
constexpr int kMostSizes = 32;

class SweepWorker : public JobOf<SweepJob> {
 public:
  explicit SweepWorker(SweepRequest request)
      : solver_(std::move(request.search.task), request.search.options), work_left_(request.work) {}

 private:
  Status advance(Budget& budget) override {
    const Status status = solver_.advance(budget);
    work_left_ -= budget.used();
    return status == Status::Running && work_left_ <= 0 ? Status::Unknown : status;
  }

  std::optional<Outcome> report() override {
    if (!done()) return std::nullopt;
    Outcome outcome = solver_.outcome();
    outcome.seconds = seconds();
    if (outcome.status == Status::Running) {
      outcome.status = Status::Unknown;
      outcome.reason = "the limit of work was reached";
    }
    return outcome;
  }

  lizards::Solver solver_;
  std::int64_t work_left_;
};

std::string_view result_of(const Outcome& outcome) {
  if (settled(outcome)) return name_of(outcome.status);
  return outcome.reason == kCancelled ? "cancelled" : "gave up";
}

}  // namespace

std::unique_ptr<Job> SweepJob::make(Request request) {
  return std::make_unique<SweepWorker>(std::move(request));
}

lizards::SearchOptions race_options(const Setup& setup) {
  lizards::SearchOptions options = setup.options();
  options.textbook = setup.watch.textbook;
  return options;
}

std::string csv_of(std::span<const SizeResults> sizes) {
  using Row = std::vector<std::string>;
  using std::to_string;
  CsvWriter csv;
  csv.add_row(Row{"n", "lizards", "trees", "search", "version", "seed", "result", "nodes",
                  "peak_bytes", "seconds", "reason"});
  for (const auto& [setup, runs] : sizes) {
    for (std::size_t racer = 0; racer < kRacers.size(); ++racer) {
      const std::optional<Outcome>& run = runs[racer];
      if (!run || run->status == Status::Running) continue;
      csv.add_row(Row{
          to_string(setup.side()), to_string(setup.lizards),
          to_string(count_of(setup.board, Cell::Tree)), std::string(name_of(kRacers[racer])),
          setup.watch.textbook ? "textbook" : "tuned", to_string(setup.seed),
          std::string(result_of(*run)), to_string(run->statistics.nodes),
          to_string(run->statistics.peak_bytes), fmt::format("{:.4f}", run->seconds), run->reason});
    }
  }
  return csv.text();
}

Sweep::Sweep(Host& host, const Setup& settings, Plan plan, std::function<void()> on_news)
    : plan_(plan), on_news_(std::move(on_news)) {
  const int count = std::min(plan.largest - kSmallest + 1, kMostSizes);
  for (int index = 0; index < count; ++index) {
    const int side = kSmallest + (index * (plan.largest - kSmallest) / std::max(count - 1, 1));
    Setup& setup = sizes_.emplace_back().setup;
    setup.board = lizards::random_trees(side, plan.tree_percent, settings.seed);
    setup.lizards = static_cast<std::uint32_t>(side);
    setup.watch.textbook = settings.watch.textbook;
    setup.seed = settings.seed;
  }
  const std::uint64_t room = settings.options().memory_limit_bytes / kMemoryOfRun;
  while (workers_.size() < std::min<std::uint64_t>(host.cores(), room)) workers_.emplace_back(host);
  fill_workers();
}

/// A search starts on a size only once it has answered one of the `kMostFailures` sizes before it.
/// So which runs are made does not depend on which worker is quicker.
bool Sweep::is_due(std::size_t size, std::size_t racer) const {
  if (sizes_[size].runs[racer]) return false;
  if (size < kMostFailures) return true;
  return std::ranges::any_of(std::span(sizes_).subspan(size - kMostFailures, kMostFailures),
                             [racer](const SizeResults& before) {
                               return before.runs[racer] && settled(*before.runs[racer]);
                             });
}

void Sweep::fill_workers() {
  for (std::size_t size = 0; size < sizes_.size(); ++size) {
    for (std::size_t racer = 0; racer < kRacers.size(); ++racer) {
      const auto idle = std::ranges::find(workers_, false, &JobSlot::running);
      if (idle == workers_.end()) return;
      if (is_due(size, racer)) start(*idle, size, racer);
    }
  }
}

void Sweep::start(JobSlot& worker, std::size_t size, std::size_t racer) {
  const Setup& setup = sizes_[size].setup;
  SweepRequest request{{setup.task(), race_options(setup)}, plan_.work};
  request.search.task.algorithm = kRacers[racer];
  request.search.options.memory_limit_bytes = kMemoryOfRun;
  const auto end = [this, &run = sizes_[size].runs[racer].emplace()](Outcome outcome) {
    run = std::move(outcome);
    fill_workers();
    on_news_();
  };
  worker.start<SweepJob>(request, end, [end](std::string_view reason) { end(abandoned(reason)); });
}

bool Sweep::busy() const {
  return std::ranges::any_of(workers_, &JobSlot::running);
}

void Sweep::stop() {
  cancelled_ = cancelled_ || busy();
  for (JobSlot& worker : workers_) worker.cancel();
  for (SizeResults& size : sizes_) {
    for (std::optional<Outcome>& run : size.runs) {
      if (run && run->status == Status::Running) run.reset();
    }
  }
}

}  // namespace sightline::web::lizards_page
