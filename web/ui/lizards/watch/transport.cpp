#include <algorithm>
#include <cmath>

#include "web/model/wording.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {
namespace {

/// From this width in pixels, the buttons and both sliders fit in one row.
constexpr float kOneRowFrom = 660;
constexpr float kSpeedWidth = 210;

void draw_buttons(WatchedSearch& search) {
  const bool at_start = search.position() == 0;
  if (icon_button("To the start", Icon::First, Look::Quiet, !at_start) || typed('0'))
    search.go_to(0);
  ImGui::SameLine(0, 0);
  if (icon_button("Step back", Icon::Back, Look::Quiet, !at_start) || typed(','))
    search.step_by(-1);
  ImGui::SameLine(0, 2);
  const bool playing = search.playing();
  if (icon_button(playing ? "Pause" : "Run", playing ? Icon::Pause : Icon::Play, Look::Primary) ||
      typed('p')) {
    if (playing) {
      search.pause();
    } else {
      search.play();
    }
  }
  ImGui::SameLine(0, 2);
  if (icon_button("Step forward", Icon::Forward, Look::Quiet, !search.at_end()) || typed('.'))
    search.step_by(1);
  ImGui::SameLine(0, 0);
  if (icon_button("To the end", Icon::Last, Look::Quiet, !search.at_end()) || typed('9')) {
    search.run_to(Milestone::End);
  }
}

/// Text in a slot of its own, so that its neighbours stay put as it changes.
void label(std::string_view text, float width) {
  ImGui::Dummy({width, kControlHeight});
  draw_text_in(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), text, Type::Small,
               palette().muted);
}

void draw_scrubber(WatchedSearch& search, float width) {
  const Moment& moment = search.moment();
  const std::string length = abridged(moment.furthest) + (moment.end_known ? "" : "+");
  const float label_width = moment.furthest < 1000 ? 72 : 116;
  if (std::uint64_t step = search.position();
      slider("Step", step, moment.furthest, width - label_width - kGap)) {
    search.go_to(step);
  }
  mirror::last_control().set("aria-valuetext", std::to_string(moment.trace.step) + " of " + length);
  ImGui::SameLine();
  label(abridged(moment.trace.step) + " of " + length, label_width);
}

void draw_speed(std::uint64_t& speed, float width) {
  const bool roomy = width >= kSpeedWidth;
  const float label_width = roomy ? 68 : 46;
  if (typed('[') && speed > 0) --speed;
  if (typed(']') && speed + 1 < kSpeeds.size()) ++speed;
  slider("Speed", speed, kSpeeds.size() - 1, width - label_width - 2);
  ImGui::SameLine(0, 2);
  const std::uint64_t rate = kSpeeds.at(static_cast<std::size_t>(speed));
  const std::string steps = rate >= 1000 ? std::to_string(rate / 1000) + "k" : std::to_string(rate);
  const std::string_view unit = roomy && rate < 30 ? (rate == 1 ? " step/s" : " steps/s") : "/s";
  label(rate == kLastStep ? "Flat out" : std::string(steps).append(unit), label_width);
}

/// The room for the sentence about a step, which is the same for all, so that the board stays put.
float sentence_height(float width) {
  // The width in pixels of the longest sentence, on one line of `Type::Body`.
  constexpr float kLongestSentence = 1'650;
  return size_of(Type::Lead) * std::ceil(kLongestSentence / (width - (2 * kPadding)));
}

}  // namespace

float transport_height(float width) {
  // A phone's strip grows by itself.
  if (on_phone()) return 164;
  return sentence_height(width) + (width < kOneRowFrom ? 2 * kControlHeight : kControlHeight) + 24;
}

void draw_transport(WatchedSearch& search, std::uint64_t& speed) {
  const auto draw_sentence = [&search](Type type) {
    const mirror::Group why("group", "This step");
    paragraph(search.sentence(), type);
  };
  // On a phone the sentence comes last, since it has no room of a fixed height.
  if (!on_phone()) {
    const float room = sentence_height(ImGui::GetWindowWidth());
    const float top = ImGui::GetCursorPosY();
    const float wrap = ImGui::GetContentRegionAvail().x;
    draw_sentence(measure(search.sentence(), Type::Lead, wrap).y <= room ? Type::Lead : Type::Body);
    ImGui::SetCursorPosY(std::max(top + room + 4, ImGui::GetCursorPosY() - 4));
  }
  const bool one_row = ImGui::GetWindowWidth() >= kOneRowFrom;
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, one_row ? 4 : 0);
  draw_buttons(search);
  ImGui::SameLine();
  if (one_row) {
    draw_scrubber(search, ImGui::GetContentRegionAvail().x - kSpeedWidth - kGap);
    ImGui::SameLine();
    draw_speed(speed, kSpeedWidth);
  } else {
    draw_speed(speed, ImGui::GetContentRegionAvail().x);
    draw_scrubber(search, ImGui::GetContentRegionAvail().x);
  }
  if (on_phone()) draw_sentence(Type::Body);
  ImGui::PopStyleVar();
}

}  // namespace sightline::web::lizards_page
