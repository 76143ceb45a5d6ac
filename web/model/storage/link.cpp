#include "web/model/storage/link.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>

#include "core/base/random.hpp"

namespace sightline::web {
namespace {

namespace iterators = boost::archive::iterators;

/// The length in bytes of the checksum that ends a link's data.
constexpr std::size_t kChecksumSize = 4;

/// Base64 as addresses carry it: with - and _ for + and /, and no padding.
std::string to_base64url(const Bytes& bytes) {
  using Encoder = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  std::string text(Encoder(bytes.data()), Encoder(bytes.data() + bytes.size()));
  std::ranges::replace(text, '+', '-');
  std::ranges::replace(text, '/', '_');
  return text;
}

/// Decodes `text`, which must hold only the digits of base64url.
Bytes from_base64url(std::string text) {
  using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
  std::ranges::replace(text, '-', '+');
  std::ranges::replace(text, '_', '/');
  if (text.size() % 4 == 1) text.pop_back();  // A lone last digit is too short to make a byte.
  return {Decoder(text.data()), Decoder(text.data() + text.size())};
}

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
  return 'v' + std::to_string(link.version) + '.' + link.kind + '.' +
         to_base64url(link.state + checksum(link.state));
}

Parsed<Link> read_link(std::string_view text) {
  const int version = version_of(take_part(text));
  if (version > kNewestVersion) return refusal("comes from a newer version of Sightline");
  const std::string_view kind = take_part(text);
  const auto is_digit = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
  };
  text = {text.begin(), std::ranges::find_if_not(text, is_digit)};
  const Bytes bytes = from_base64url(std::string(text));
  if (version < 1 || bytes.size() < kChecksumSize) return refusal("is damaged");
  Bytes state = bytes.substr(0, bytes.size() - kChecksumSize);
  if (!bytes.ends_with(checksum(state))) return refusal("is damaged, or was cut short");
  return {.value = Link{std::string(kind), std::move(state), version}, .error = {}, .warnings = {}};
}

std::string fingerprint(std::string_view bytes) {
  std::uint64_t hash = bytes.size();
  for (const char byte : bytes) hash = scramble(hash + static_cast<std::uint8_t>(byte));
  return std::to_string(hash);
}

}  // namespace sightline::web
