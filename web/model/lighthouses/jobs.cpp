#include "web/model/lighthouses/jobs.hpp"

#include <utility>

#include "core/lighthouses/hint.hpp"
#include "web/model/lighthouses/analyser.hpp"
#include "web/model/lighthouses/handout.hpp"
#include "web/model/one_step_job.hpp"
#include "web/model/play/hint.hpp"

namespace sightline::web::seas {
namespace {

/// A second or two.
constexpr std::int64_t kShortWork = 200'000'000;

class AnalyseJob : public Job {
 public:
  using Request = lighthouses::Puzzle;

  explicit AnalyseJob(Request puzzle) : puzzle_(std::move(puzzle)), solver_(puzzle_) {}

  State advance(Budget& budget, double seconds) override {
    if (!solver_.advance(budget)) return seconds < kAnalysisSeconds ? State::Working : State::Done;
    if (solver_.solutions().status == lighthouses::Status::Unique) {
      difficulty_ = difficulty_of(puzzle_, Budget(kShortWork));
    } else if (solver_.solutions().status == lighthouses::Status::None) {
      advice_ = advice_on_no_solution(puzzle_, Budget(kShortWork / 3));
    }
    return State::Done;
  }

  Bytes report() override {
    return encode(
        Analysis{solver_.solutions().status, solver_.solutions().found, difficulty_, advice_});
  }

 private:
  lighthouses::Puzzle puzzle_;
  lighthouses::Solver solver_;
  std::optional<lighthouses::Difficulty> difficulty_;
  std::vector<lighthouses::Advice> advice_;
};

play::Hint hint_for(const Position& position) {
  lighthouses::Hint hint = next_hint(position.puzzle, position.marks, Budget(kShortWork));
  if (hint.squares.empty() && status_at_a_glance(position.puzzle) == lighthouses::Status::None) {
    const auto advice = advice_on_no_solution(position.puzzle, Budget(kShortWork / 3));
    if (!advice.empty()) hint.reason += ' ' + in_words(advice);
  }
  play::Hint told;
  for (const lighthouses::HintStep& step : hint.steps) {
    told.steps.push_back({static_cast<play::Step::Kind>(step.kind), step.reason, step.squares,
                          static_cast<play::Mark>(step.mark), step.evidence});
  }
  if (told.steps.empty()) {
    told.steps.push_back({play::Step::Kind::Conclusion, hint.reason, hint.squares,
                          static_cast<play::Mark>(hint.mark), hint.evidence});
  }
  return told;
}

}  // namespace

std::unique_ptr<Job> make_sea_job(std::string_view kind, std::string_view request) {
  if (kind == kAnalyseJob) return make_job_from<AnalyseJob>(request);
  if (kind == kHintJob) return make_job_from<OneStepJob<Position, hint_for>>(request);
  if (kind == kGenerateJob) {
    return make_job_from<OneStepJob<lighthouses::Request, lighthouses::generate>>(request);
  }
  if (kind == kPrintJob) return make_job_from<OneStepJob<PrintRequest, printed>>(request);
  return nullptr;
}

}  // namespace sightline::web::seas
