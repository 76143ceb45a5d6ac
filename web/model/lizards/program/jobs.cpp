#include "web/model/lizards/program/jobs.hpp"

#include <utility>

#include "core/lizards/practice/practice.hpp"
#include "core/lizards/search/search.hpp"

namespace sightline::web::lizards_page {
namespace {

class Practising : public JobOf<PracticeJob> {
 public:
  explicit Practising(lizards::TieredSuite suite) : practice_(std::move(suite)) {}

 private:
  work::Status advance(Budget& /*budget*/) override {
    if (!std::exchange(waiting_, true)) {
      next_ = practice_.next();
      has_news_ = true;
    }
    return work::Status::Solved;
  }
  bool waits_for_commands() const override { return next_.has_value(); }

  void receive(const PracticeRun& told) override {
    practice_.take(told.run, told.answer);
    if (told.skips_the_rest) practice_.skip_the_rest();
    waiting_ = false;
  }
  std::optional<PracticeStep> report() override {
    if (!std::exchange(has_news_, false)) return std::nullopt;
    return PracticeStep{practice_.report(), next_};
  }

  lizards::Practice practice_;
  std::optional<lizards::Task> next_;
  bool waiting_ = false;  ///< Whether the run on `next_` has been asked for.
  bool has_news_ = false;
};

}  // namespace

std::unique_ptr<Job> SuiteJob::make(Request request) {
  return make_one_step_job<SuiteJob>([request] {
    return lizards::practice_suite({request, {}, lizards::SearchOptions().seed}, {});
  });
}

std::unique_ptr<Job> PracticeJob::make(Request request) {
  return std::make_unique<Practising>(std::move(request));
}

}  // namespace sightline::web::lizards_page
