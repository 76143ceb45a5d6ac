#include "web/model/lizards/solver/browsing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text/text_reader.hpp"
#include "web/model/lizards/document/cards.hpp"
#include "web/model/lizards/solver/jobs.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

/// The time limit for counting a nursery's placements.
constexpr double kCountSeconds = 60;
/// The highest number of a placement that the user can ask for. There is a limit because the worker
/// keeps every earlier placement in memory.
constexpr std::uint64_t kFurthest = 1'000'000;
/// If the number of placements has more digits than this, it is left out of the result's title.
constexpr std::size_t kMostDigitsInTitle = 9;
/// If the number of placements has more digits than this, the page says only how many digits.
constexpr std::size_t kMostDigitsShown = 300;

}  // namespace

Browsing::Browsing(NurseryEditor& editor)
    : editor_(&editor), lister_(editor.host()), counter_(editor.host()) {
  SearchRequest request{editor.setup().task(), editor.setup().options(), kCountSeconds};
  request.options.textbook = false;
  lister_.start<ListJob>(
      request,
      [this](Listed listed) {
        const bool same_board = listed.placement == listed_.placement && listed.found > 0;
        listed_ = std::move(listed);
        if (listed_.complete) {
          counter_.cancel();
          count_ = std::to_string(listed_.found);
        }
        if (!lists_on()) wanted_ = std::min(wanted_, std::max<std::uint64_t>(listed_.found, 1) - 1);
        if (same_board) return editor_->text_changed();
        editor_->scene_changed();
      },
      [this](std::string_view reason) {
        listed_.reason = reason;
        editor_->text_changed();
      });
  counter_.start<CountJob>(
      request,
      [this](std::string count) {
        count_ = std::move(count);
        editor_->text_changed();
      },
      [this](std::string_view /*reason*/) { editor_->text_changed(); });
}

bool Browsing::busy() const {
  return counter_.running() || seeking();
}

void Browsing::stop() {
  counter_.cancel();
  if (!seeking()) return;
  if (listed_.found > 0) return go_to(listed_.found);
  lister_.cancel();
  listed_.reason = kCancelled;
}

std::uint64_t Browsing::last() const {
  if (listed_.found == 0 || !lister_.running()) return 0;
  if (!lists_on()) return listed_.found;
  return count_.empty() ? kFurthest : std::min(whole_number(count_).value_or(kFurthest), kFurthest);
}

void Browsing::go_to(std::uint64_t number) {
  if (number == 0 || number > last()) return;
  wanted_ = number - 1;
  lister_.tell<ListJob>(wanted_);
  editor_->text_changed();
}

void Browsing::add_to(Scene& scene) const {
  if (listed_.found > 0) scene.show_search(listed_.placement);
  scene.impossible = listed_.complete && listed_.found == 0;
}

std::string Browsing::detail() const {
  const std::string lizards = tally(editor_->setup().lizards, "lizard");
  std::string text;
  if (count_ == "1") {
    text = fmt::format("There is one way to place {}.", lizards);
  } else if (count_.size() > kMostDigitsShown) {
    text = fmt::format("The number of ways to place {} has {} digits.", lizards,
                       grouped(count_.size()));
  } else if (!count_.empty()) {
    text = fmt::format("There are {} ways to place {}. Mirror images and turns count apart.",
                       grouped_digits(count_), lizards);
  } else {
    text = counter_.running() ? "Still counting." : "The count was not finished.";
  }
  if (!listed_.reason.empty()) text += fmt::format(" The list ends early: {}.", listed_.reason);
  return text;
}

Card Browsing::card() const {
  if (listed_.found == 0) {
    if (lists_on()) return Card::searching("Looking for a first placement.");
    lizards::Outcome outcome = abandoned(listed_.reason);
    if (listed_.complete) outcome.status = lizards::Status::Impossible;
    return card_of(outcome);
  }
  std::string title = "Placement " + grouped(listed_.index + 1);
  if (count_.empty()) {
    title += " of at least " + grouped(listed_.found);
  } else if (count_.size() <= kMostDigitsInTitle) {
    title += " of " + grouped_digits(count_);
  }
  return {Tone::Good, std::move(title), detail(), "OK"};
}

}  // namespace sightline::web::lizards_page
