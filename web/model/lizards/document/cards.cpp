#include "web/model/lizards/document/cards.hpp"

#include <fmt/format.h>

#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {

Card card_of(const Scene& scene) {
  const std::string wanted = tally(scene.setup.lizards, "lizard");
  if (!scene.clashes.empty()) {
    const lizards::Clash& clash = scene.clashes.front();
    return {Tone::Bad, "Not safe",
            fmt::format("The lizards on {} and {} can eat each other{}.", to_string(clash.first),
                        to_string(clash.second),
                        scene.clashes.size() > 1 ? ", and so can others" : "")};
  }
  if (scene.solved) {
    return {Tone::Good, "Solved", wanted + " placed, and none can eat another.", "OK"};
  }
  if (scene.lizard_count == 0) {
    return {Tone::Neutral, "Place " + wanted,
            "None may see another along a row, column or diagonal. Trees block the view."};
  }
  return {Tone::Neutral, fmt::format("{} of {}", grouped(scene.lizard_count), wanted),
          scene.lizard_count > scene.setup.lizards
              ? "All are safe, which is more than was asked for."
              : "All are safe so far."};
}

Card card_of(const lizards::Outcome& outcome) {
  const std::string reason = as_sentence(outcome.reason);
  switch (outcome.status) {
    case lizards::Status::Solved: return {Tone::Good, "Solved", reason, "OK"};
    case lizards::Status::Impossible: return {Tone::Bad, "Impossible", reason, "FAIL"};
    case lizards::Status::Unknown:
      if (outcome.reason == kCancelled) return {Tone::Warning, "Cancelled", reason};
      return {Tone::Warning, "Gave up", reason + " A placement may still exist.", "FAIL"};
    case lizards::Status::Running: break;
  }
  return Card::searching("Looking for a placement, and for a proof that there is none.");
}

Card card_of(const lizards::Outcome& outcome, const Scene& scene) {
  Card card = card_of(outcome);
  if (outcome.status == lizards::Status::Impossible && !scene.why.empty()) card.detail = scene.why;
  return card;
}

lizards::Outcome abandoned(std::string_view reason) {
  lizards::Outcome outcome;
  outcome.status = lizards::Status::Unknown;
  outcome.reason = reason;
  return outcome;
}

}  // namespace sightline::web::lizards_page
