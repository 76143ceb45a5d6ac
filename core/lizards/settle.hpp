#pragma once

// Settles the FAIL answers to one case. The page and the command line both judge FAIL here.

#include <cstdint>
#include <optional>

#include "core/lizards/search/driver.hpp"
#include "core/lizards/verify.hpp"

namespace sightline::lizards {

/// What is known of a case before any search.
struct Evidence {
  /// A placement that passed the judge, from an answer key or a student. A caller that has not
  /// kept the board may give an empty one.
  std::optional<Nursery> placement{};
  bool key_says_fail = false;
};

/// What a verdict on FAIL rests on.
enum class Basis : std::uint8_t {
  Nothing,    ///< Undecided.
  Placement,  ///< Wrong, by the placement in the evidence.
  Search,     ///< Wrong by a placement that was found, or right and proved.
  AnswerKey,  ///< Right, but not proved: the key says FAIL, and the search met a limit.
};

struct Settlement {
  Judgement judgement;  ///< Of every FAIL on the case.
  Basis basis = Basis::Nothing;
  Outcome truth;  ///< Impossible only if proved, and so Unknown on the word of an answer key.
};

/// Weighs the evidence, and how a search of the case ended if one was run. A placement counts
/// first, then the search, and the answer key last.
Settlement settle_fail(const Evidence& evidence, Outcome searched = {});

/// The same, after searching for as long as the evidence calls for: with `algorithm`, or else by
/// any means. A caller that cannot block advances a `Portfolio` itself, and calls the above.
Settlement settle_fail(const Task& task, const Evidence& evidence,
                       std::optional<Algorithm> algorithm, const SearchOptions& options,
                       RunControl control, const ProgressReport& report = {});

}  // namespace sightline::lizards
