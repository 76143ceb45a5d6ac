#include "web/model/nursery/maximising.hpp"

#include <fmt/format.h>

#include "web/model/nursery/jobs.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::nursery {
namespace {

constexpr double kSeconds = 30;

}  // namespace

Maximising::Maximising(Context context) : context_(std::move(context)), job_(*context_.host) {
  SearchRequest request{context_.setup->task(), context_.setup->options(), kSeconds};
  request.options.textbook = false;
  // Before any search: no lizards, and at most one on each free cell.
  progress_.push_back(
      {0, 0, static_cast<std::uint32_t>(count_of(request.task.nursery, Cell::Empty))});
  job_.start<lizards::Maximum>(
      kMaximumJob, request,
      [this](lizards::Maximum maximum) {
        if (maximum.board != best_.board) context_.restage();
        best_ = std::move(maximum);
        progress_.push_back({best_.seconds, best_.lizards, best_.upper_bound});
      },
      [this](std::string_view reason) { failure_ = reason; });
}

Finding Maximising::finding() const {
  const Bounds& now = progress_.back();
  const std::string best = grouped(now.best);
  const std::string upper = grouped(now.upper);
  if (busy()) return searching(fmt::format("At least {} fit, and at most {}.", best, upper));
  if (progress_.size() == 1) return finding_of(abandoned(failure_));
  if (now.best == now.upper) {
    return {Tone::Good, "OK", fmt::format("Exactly {} fit{}", best, now.best == 1 ? "s" : ""),
            "This is a best placement: one more lizard is proved impossible."};
  }
  return {Tone::Warning, "OK", fmt::format("At least {} fit", best),
          fmt::format("More than {} is impossible. The search stopped before the two numbers met.",
                      upper)};
}

void Maximising::stage(Scene& scene) const {
  if (best_.board.rows() > 0) scene.board = best_.board;
}

}  // namespace sightline::web::nursery
