#include "core/text/phrases.hpp"

namespace sightline {

std::string pluralised(std::uint64_t count, std::string_view noun, std::string_view plural) {
  if (count == 1) return std::string(noun);
  return plural.empty() ? std::string(noun) + 's' : std::string(plural);
}

std::string capitalised(std::string text) {
  text.front() = static_cast<char>(text.front() - 'a' + 'A');
  return text;
}

std::string listed(std::span<const Square> cells, std::string_view last_joint) {
  std::string text;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (index > 0) text += index + 1 == cells.size() ? last_joint : ", ";
    text += to_string(cells[index]);
  }
  return text;
}

std::string counted(std::uint64_t count, std::string_view noun, std::string_view plural) {
  return std::to_string(count) + ' ' + pluralised(count, noun, plural);
}

}  // namespace sightline
