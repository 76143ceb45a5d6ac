#include "web/model/nursery/finding.hpp"

#include "web/model/wording.hpp"

namespace sightline::web::nursery {
namespace {

constexpr std::string_view kSearching = "Searching";

}  // namespace

std::string Finding::summary() const {
  if (word == kSearching) return word;  // A screen reader would read out every change.
  return (word.empty() ? "" : word + " — ") + title + ". " + detail;
}

Finding searching(std::string detail) {
  return {Tone::Neutral, std::string(kSearching), "Searching…", std::move(detail)};
}

Finding finding_of(const lizards::Outcome& outcome) {
  const std::string reason = as_sentence(outcome.reason);
  switch (outcome.status) {
    case lizards::Status::Solved: return {Tone::Good, "OK", "Solved", reason};
    case lizards::Status::Impossible: return {Tone::Bad, "FAIL", "Impossible", reason};
    case lizards::Status::Unknown:
      return {Tone::Warning, "FAIL", "Gave up", reason + " A placement may still exist."};
    case lizards::Status::Running: break;
  }
  return searching("Looking for a placement, and for a proof that there is none.");
}

lizards::Outcome abandoned(std::string_view reason) {
  lizards::Outcome outcome;
  outcome.status = lizards::Status::Unknown;
  outcome.reason = reason;
  return outcome;
}

}  // namespace sightline::web::nursery
