#pragma once

// The text that follows the # of a link: "v1.KIND.DATA", where KIND is `Link::kind`, and DATA is
// the bytes of `Link::state` and their checksum in base64url.

#include <string>
#include <string_view>
#include <utility>

#include "core/base/diagnostic.hpp"
#include "web/model/storage/archive.hpp"

namespace sightline::web {

struct Link {
  /// What the link holds: a puzzle's id, or a word such as "result".
  std::string kind;
  Bytes state;
  int version = 1;

  friend bool operator==(const Link&, const Link&) = default;
};

/// A link in the oldest version that holds all of `state`, so that older copies of the page can
/// open it.
template <typename State>
Link link_to(std::string_view kind, const State& state) {
  Bytes newest = encode(state);
  for (int version = 1; version < kNewestVersion; ++version) {
    Bytes older = encode(state, version);
    const auto read = decode<State>(older, version);
    if (read && encode(*read) == newest) return {std::string(kind), std::move(older), version};
  }
  return {std::string(kind), std::move(newest), kNewestVersion};
}

std::string write_link(const Link& link);

/// Parses the text after a link's #. It ignores whatever is stuck to the end, such as the full stop
/// of a sentence. An error's message completes a sentence that starts "This link ".
Parsed<Link> read_link(std::string_view text);

/// A hash of the bytes as a short text, which is the same in every browser.
std::string fingerprint(std::string_view bytes);

}  // namespace sightline::web
