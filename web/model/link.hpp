#pragma once

// The text that follows the # of a link, and that keeps work in the browser's storage:
// "v1.TAB.DATA", where DATA is a tab's bytes and their checksum in base64url.

#include <string>
#include <string_view>

#include "core/base/diagnostic.hpp"
#include "web/model/archive.hpp"

namespace sightline::web {

struct Link {
  std::string tab;
  Bytes state;

  friend bool operator==(const Link&, const Link&) = default;
};

std::string write_link(const Link& link);

/// The error completes a sentence that starts "This link ".
Parsed<Link> read_link(std::string_view text);

}  // namespace sightline::web
