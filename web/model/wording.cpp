#include "web/model/wording.hpp"

#include <fmt/format.h>

#include "core/text/phrases.hpp"

namespace sightline::web {

std::string grouped(std::uint64_t number) {
  return grouped_digits(std::to_string(number));
}

std::string grouped_digits(std::string digits) {
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string tally(std::uint64_t number, std::string_view noun, std::string_view plural) {
  return grouped(number) + ' ' + pluralised(number, noun, plural);
}

std::string abridged(std::uint64_t number) {
  const auto value = static_cast<double>(number);
  if (value < 1e4) return grouped(number);
  if (value < 1e6) return fmt::format("{:.1f} k", value / 1e3);
  if (value < 1e9) return fmt::format("{:.1f} M", value / 1e6);
  return fmt::format("{:.1f} G", value / 1e9);
}

std::string as_memory(std::uint64_t bytes) {
  const double kilobytes = static_cast<double>(bytes) / 1024;
  if (kilobytes < 1) return fmt::format("{} B", bytes);
  if (kilobytes < 1024) return fmt::format("{:.0f} KB", kilobytes);
  return fmt::format("{:.1f} MB", kilobytes / 1024);
}

std::string as_duration(double seconds) {
  if (seconds < 0.0001) return "< 0.1 ms";
  if (seconds < 0.01) return fmt::format("{:.1f} ms", seconds * 1000);
  if (seconds < 1) return fmt::format("{:.0f} ms", seconds * 1000);
  return fmt::format("{:.1f} s", seconds);
}

std::string as_sentence(std::string_view clause) {
  std::string sentence(clause);
  if (sentence.empty()) return sentence;
  if (sentence[0] >= 'a' && sentence[0] <= 'z') sentence[0] += 'A' - 'a';
  return sentence.ends_with('?') ? sentence : sentence + '.';
}

}  // namespace sightline::web
