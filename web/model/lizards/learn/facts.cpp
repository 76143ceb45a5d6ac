#include "web/model/lizards/learn/facts.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/text/text_reader.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {

void Facts::set(std::string name, std::uint64_t number) {
  facts_[std::move(name)] = {number, grouped(number)};
}

void Facts::set(std::string name, std::string text) {
  facts_[std::move(name)] = {0, std::move(text)};
}

const Facts::Fact& Facts::at(std::string_view name) const {
  const auto found = facts_.find(name);
  if (found == facts_.end()) throw std::logic_error("no fact is named " + std::string(name));
  return found->second;
}

std::uint64_t Facts::value_of(std::string_view word) const {
  const auto number = whole_number(word);
  return number ? *number : at(word).number;
}

bool Facts::passes(std::string_view test) const {
  const bool negated = test.starts_with('!');
  CellReader words(test.substr(negated ? 1 : 0));
  const std::uint64_t left = value_of(words.next());
  const std::string_view relation = words.next();
  if (relation.empty()) return (left != 0) != negated;
  const std::uint64_t right = value_of(words.next());
  if (relation == "<") return (left < right) != negated;
  if (relation == ">") return (left > right) != negated;
  if (relation == "=") return (left == right) != negated;
  throw std::logic_error("no relation is written " + std::string(relation));
}

bool Facts::hold(std::string_view condition) const {
  bool all = true;
  while (!condition.empty()) {
    const std::string_view test = condition.substr(0, condition.find(", "));
    all = passes(test) && all;
    condition.remove_prefix(std::min(condition.size(), test.size() + 2));
  }
  return all;
}

std::string Facts::fill(std::string_view text) const {
  std::string filled;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    filled += text.substr(0, open);
    const std::string_view inside = text.substr(open + 1, text.find('}', open) - open - 1);
    const std::string_view name = inside.substr(0, inside.find(' '));
    filled +=
        name == inside ? at(name).text : tally(at(name).number, inside.substr(name.size() + 1));
    text.remove_prefix(std::min(text.size(), open + inside.size() + 2));
  }
  return filled.append(text);
}

}  // namespace sightline::web::lizards_page
