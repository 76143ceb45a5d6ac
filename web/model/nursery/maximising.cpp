#include "web/model/nursery/maximising.hpp"

#include <fmt/format.h>

#include "core/base/safe_text.hpp"
#include "web/model/nursery/cards.hpp"
#include "web/model/nursery/jobs.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::nursery {
namespace {

constexpr double kSeconds = 30;

}  // namespace

Maximising::Maximising(NurseryEditor& editor) : failure_(kCancelled), job_(editor.host()) {
  SearchRequest request{editor.setup().task(), editor.setup().options(), kSeconds};
  request.options.textbook = false;
  // Before any search: no lizards, and at most one on each free cell.
  progress_.push_back({0, 0,
                       static_cast<std::uint32_t>(request.task.nursery.cells().size() -
                                                  count_of(request.task.nursery, Cell::Tree))});
  job_.start<lizards::Maximum>(
      kMaximumJob, request,
      [this, &editor](lizards::Maximum maximum) {
        maximum.board == best_.board&& busy() ? editor.reword() : editor.restage();
        best_ = std::move(maximum);
        progress_.push_back({best_.seconds, best_.lizards, best_.upper_bound});
      },
      [this, &editor](std::string_view reason) {
        failure_ = reason;
        editor.reword();
      });
}

Card Maximising::card() const {
  const Bounds& now = progress_.back();
  const std::string best = grouped(now.best);
  const std::string upper = grouped(now.upper);
  if (busy()) return Card::searching(fmt::format("At least {} fit, and at most {}.", best, upper));
  if (progress_.size() == 1) return card_of(abandoned(failure_));
  if (now.best == now.upper) {
    return {Tone::Good, fmt::format("Exactly {} {}", best, pluralised(now.best, "fits", "fit")),
            "This is a best placement: one more lizard is proved impossible.", "OK"};
  }
  return {Tone::Warning, fmt::format("At least {} fit", best),
          fmt::format("More than {} is impossible. The search stopped before the two numbers met.",
                      upper),
          "OK"};
}

void Maximising::stage(Scene& scene) const {
  if (best_.lizards == 0) return;
  scene.board = best_.board;
  scene.lizards = best_.lizards;
  scene.answered = true;
  scene.full = best_.lizards == best_.upper_bound;
}

}  // namespace sightline::web::nursery
