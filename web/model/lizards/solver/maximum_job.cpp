#include "web/model/lizards/solver/maximum_job.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/lizards/optimise/team_member.hpp"

namespace sightline::web::lizards_page {
namespace {

namespace team = lizards::team;

class MaximumWorker : public JobOf<MaximumJob> {
 public:
  explicit MaximumWorker(MaximumRequest request)
      : member_((request.leads ? team::make_leader : team::make_helper)(
            std::move(request.search.task.nursery), request.search.options, team::kPatience)) {
    set_time_limit(request.search.time_limit_seconds);
  }

 private:
  work::Status advance(Budget& budget) override { return member_->advance(budget); }
  bool has_urgent_report() const override { return member_->has_news(); }
  void receive(const team::Command& command) override { member_->obey(command); }

  std::optional<team::Report> report() override {
    if (!done() && !has_urgent_report() && seconds() < next_report_seconds_) return std::nullopt;
    // Reports get rarer, down to one a second, since the bounds change less and less often and each
    // redraw takes time from the workers.
    next_report_seconds_ = seconds() + std::min(seconds() / 2, 1.0);
    team::Report news = member_->report();
    news.best.seconds = seconds();
    return news;
  }

  std::unique_ptr<team::Member> member_;
  double next_report_seconds_ = 0;
};

}  // namespace

std::unique_ptr<Job> MaximumJob::make(Request request) {
  return std::make_unique<MaximumWorker>(std::move(request));
}

}  // namespace sightline::web::lizards_page
