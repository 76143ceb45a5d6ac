#include "web/model/link.hpp"

#include <charconv>
#include <optional>

#include "web/model/base64.hpp"

namespace sightline::web {
namespace {

constexpr int kVersion = 1;
constexpr std::size_t kChecksumSize = 4;

/// FNV-1a, lowest byte first. It catches accidents, such as a link cut short by a mail program.
Bytes checksum(std::string_view bytes) {
  std::uint32_t hash = 2166136261U;
  for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619U;
  Bytes sum;
  for (; sum.size() < kChecksumSize; hash >>= 8) sum += static_cast<char>(hash);
  return sum;
}

/// Removes and returns what comes before the next full stop.
std::string_view take_part(std::string_view& text) {
  const std::string_view part = text.substr(0, text.find('.'));
  text.remove_prefix(std::min(text.size(), part.size() + 1));
  return part;
}

int version_of(std::string_view part) {
  int version = 0;
  if (part.starts_with('v')) std::from_chars(part.data() + 1, part.data() + part.size(), version);
  return version;
}

Parsed<Link> refusal(std::string message) {
  return {.value = std::nullopt, .error = {0, std::move(message)}, .warnings = {}};
}

}  // namespace

std::string write_link(const Link& link) {
  return 'v' + std::to_string(kVersion) + '.' + link.tab + '.' +
         to_base64url(link.state + checksum(link.state));
}

Parsed<Link> read_link(std::string_view text) {
  const int version = version_of(take_part(text));
  if (version > kVersion) return refusal("comes from a newer version of Sightline");
  const std::string_view tab = take_part(text);
  const Bytes bytes = from_base64url(text).value_or("");
  if (version != kVersion || bytes.size() < kChecksumSize) return refusal("is damaged");
  Bytes state = bytes.substr(0, bytes.size() - kChecksumSize);
  if (!bytes.ends_with(checksum(state))) return refusal("is damaged, or was cut short");
  return {.value = Link{std::string(tab), std::move(state)}, .error = {}, .warnings = {}};
}

}  // namespace sightline::web
