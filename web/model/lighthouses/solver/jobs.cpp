#include "web/model/lighthouses/solver/jobs.hpp"

#include <utility>

#include "core/lighthouses/puzzle/hint.hpp"
#include "web/model/game/hint.hpp"
#include "web/model/jobs/job.hpp"
#include "web/model/lighthouses/solver/analyser.hpp"

namespace sightline::web::lighthouses_page {
namespace {

/// The work allowed for finding a hint or rating a puzzle's difficulty, in the units of `Budget`: a
/// second or two.
constexpr std::int64_t kShortWork = 200'000'000;

class AnalyseWorker : public JobOf<AnalyseJob> {
 public:
  explicit AnalyseWorker(lighthouses::Puzzle puzzle)
      : puzzle_(std::move(puzzle)), solver_(puzzle_) {
    set_time_limit(kAnalysisSeconds);
  }

 private:
  work::Status advance(Budget& budget) override {
    const work::Status status = solver_.advance(budget);
    if (status == work::Status::Running) return status;
    if (solver_.solutions().status == lighthouses::Status::Unique) {
      difficulty_ = difficulty_of(puzzle_, Budget(kShortWork));
    } else if (solver_.solutions().status == lighthouses::Status::None) {
      advice_ = advice_on_no_solution(puzzle_, Budget(kShortWork / 3));
    }
    return status;
  }

  std::optional<Analysis> report() override {
    return Analysis{solver_.solutions().status, solver_.solutions().found, difficulty_, advice_};
  }

  lighthouses::Puzzle puzzle_;
  lighthouses::Solver solver_;
  std::optional<Difficulty> difficulty_;
  std::vector<lighthouses::Advice> advice_;
};

game::Hint hint_for(const Position& position) {
  lighthouses::Hint hint = next_hint(position.puzzle, position.marks, Budget(kShortWork));
  if (hint.squares.empty() && quick_status(position.puzzle) == lighthouses::Status::None) {
    const auto advice = advice_on_no_solution(position.puzzle, Budget(kShortWork / 3));
    if (!advice.empty()) hint.reason += ' ' + in_words(advice);
  }
  game::Hint told{std::move(hint.steps)};
  if (told.steps.empty())
    told.steps.push_back(
        {HintStep::Kind::Conclusion, hint.reason, hint.squares, hint.mark, hint.evidence});
  return told;
}

}  // namespace

std::unique_ptr<Job> AnalyseJob::make(Request request) {
  return std::make_unique<AnalyseWorker>(std::move(request));
}

std::unique_ptr<Job> GenerateJob::make(Request request) {
  return make_one_step_job<GenerateJob>([request] { return lighthouses::generate(request); });
}

std::unique_ptr<Job> HintJob::make(Request request) {
  return make_one_step_job<HintJob>([request = std::move(request)] { return hint_for(request); });
}

}  // namespace sightline::web::lighthouses_page
