#include "web/model/library/base64.hpp"

#include <algorithm>
#include <boost/beast/core/detail/base64.hpp>

namespace sightline::web {

namespace base64 = boost::beast::detail::base64;

std::string to_base64url(std::string_view bytes) {
  std::string text(base64::encoded_size(bytes.size()), '\0');
  base64::encode(text.data(), bytes.data(), bytes.size());
  std::erase(text, '=');
  std::ranges::replace(text, '+', '-');
  std::ranges::replace(text, '/', '_');
  return text;
}

std::optional<std::string> from_base64url(std::string_view text) {
  std::string standard(text);
  std::ranges::replace(standard, '-', '+');
  std::ranges::replace(standard, '_', '/');
  std::string bytes(text.size(), '\0');
  const auto [written, read] = base64::decode(bytes.data(), standard.data(), standard.size());
  if (read != text.size()) return std::nullopt;
  bytes.resize(written);
  return bytes;
}

}  // namespace sightline::web
