#pragma once

#include <string>
#include <string_view>

#include "core/lizards/search/outcome.hpp"
#include "web/model/host.hpp"

namespace sightline::web::nursery {

/// What the page has to say about the nursery.
struct Finding {
  Tone tone = Tone::Neutral;
  std::string word;  ///< "OK", "FAIL", "Searching", or nothing if no search has spoken.
  std::string title;
  std::string detail;

  /// For screen readers: the word comes first.
  std::string summary() const;
};

Finding searching(std::string detail);
Finding finding_of(const lizards::Outcome& outcome);
/// For a worker that died.
lizards::Outcome abandoned(std::string_view reason);

}  // namespace sightline::web::nursery
