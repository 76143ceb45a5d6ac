#pragma once

// The text that follows the # of a link: "v1.TAB.DATA", where DATA is a puzzle's bytes and their
// checksum in base64url.

#include <string>
#include <string_view>

#include "core/base/diagnostic.hpp"
#include "web/model/archive.hpp"

namespace sightline::web {

struct Link {
  std::string tab;
  Bytes state;
  int version = 1;

  friend bool operator==(const Link&, const Link&) = default;
};

std::string write_link(const Link& link);

/// Ignores whatever is stuck to the end, such as the full stop of a sentence.
/// The error completes a sentence that starts "This link ".
Parsed<Link> read_link(std::string_view text);

/// A short name that the same bytes, and no others by accident, get in every browser.
std::string fingerprint(std::string_view bytes);

}  // namespace sightline::web
