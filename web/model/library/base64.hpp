#pragma once

// Base64 as addresses carry it: with - and _, and no padding.

#include <optional>
#include <string>
#include <string_view>

namespace sightline::web {

std::string to_base64url(std::string_view bytes);
/// Nothing if `text` holds any other character.
std::optional<std::string> from_base64url(std::string_view text);

}  // namespace sightline::web
