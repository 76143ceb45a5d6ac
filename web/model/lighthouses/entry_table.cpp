#include "web/model/lighthouses/entry_table.hpp"

#include <algorithm>
#include <string_view>

#include "core/base/unicode.hpp"

namespace sightline::web::seas {
namespace {

/// The plain letter under each of U+00C0 to U+017F.
constexpr std::string_view kUnaccented =
    "aaaaaaaceeeeiiiidnooooo*ouuuuyts"
    "aaaaaaaceeeeiiiidnooooo/ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggg"
    "gggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooooorrrrrrssssss"
    "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
static_assert(kUnaccented.size() == 0x180 - 0xC0);

char32_t folded(char32_t code) {
  if (code >= 0xC0 && code < 0x180) return static_cast<unsigned char>(kUnaccented[code - 0xC0]);
  const bool capital = (code >= U'A' && code <= U'Z') || (code >= U'Α' && code <= U'Ω') ||
                       (code >= U'А' && code <= U'Я');
  return capital ? code + 0x20 : code;
}

/// Puts Ábel beside Abel and not after Zoltán, without a locale.
std::string sort_key(std::string_view name) {
  std::string key;
  while (!name.empty()) {
    const Character next = first_character(name);
    append_utf8(key, folded(next.code));
    name.remove_prefix(next.size);
  }
  return key;
}

}  // namespace

std::vector<std::size_t> table_rows(const lighthouses::Contest& contest, const TableQuery& query) {
  const std::string wanted = sort_key(query.text);
  const bool by_name = !wanted.empty() || query.sort_by == Column::Name;
  std::vector<std::string> keys(by_name ? contest.entries().size() : 0);
  std::vector<std::size_t> rows;
  for (std::size_t index = 0; index < contest.entries().size(); ++index) {
    if (query.verdict && contest.verdict(index) != query.verdict) continue;
    if (by_name) keys[index] = sort_key(contest.entries()[index].name);
    if (wanted.empty() || keys[index].find(wanted) != std::string::npos) rows.push_back(index);
  }
  std::ranges::stable_sort(rows, [&](std::size_t left, std::size_t right) {
    if (query.descending) std::swap(left, right);
    switch (query.sort_by) {
      case Column::Name: return keys[left] < keys[right];
      case Column::Verdict:
        return contest.verdict(left) > contest.verdict(right);  // Winners first.
      case Column::Place: break;
    }
    return left < right;
  });
  return rows;
}

}  // namespace sightline::web::seas
