#include "shell/grader/intake/names.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "core/text/unicode.hpp"

namespace sightline::grader {
namespace {

using Words = std::vector<std::string>;

/// Replaces an accented Latin letter in a name, and matches any spelling of that letter.
constexpr char kAccented = '?';
/// Overwrites the letters of a file's name that matched a word of the gradebook's name, so that any
/// unmatched letters stand out.
constexpr char kFound = ' ';

bool is_accented_latin(char32_t code) {
  return (code >= U'À' && code <= U'ɏ') || (code >= U'Ḁ' && code <= U'ỿ');
}

/// The words of a name, without case or accents. With `marks_accents`, each accented Latin letter
/// becomes `kAccented`.
Words words_of(std::string_view name, bool marks_accents = false) {
  // Only this many bytes of a name are compared, which is the most that a file's name can have.
  constexpr std::size_t kLongestName = 255;
  Words words(1);
  for (name = name.substr(0, kLongestName); !name.empty();) {
    std::string letter;
    const char32_t code = take_character(name);
    append_utf8(letter, code);
    if (marks_accents && is_accented_latin(code)) {
      words.back() += kAccented;
      continue;
    }
    for (const char byte : fold_for_search(letter)) {
      if ((byte & 0x80) != 0 || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
        words.back() += byte;
      } else if (byte != '\'') {
        words.emplace_back();
      }
    }
  }
  std::erase(words, "");
  return words;
}

std::string run_together(const Words& words) {
  std::string text;
  for (const std::string& word : words) text += word;
  return text;
}

/// The offsets in `text` at which a match of `word` that starts at `start` can end. `kAccented`
/// matches up to two letters, since "ß" is written "ss" or left out.
std::set<std::size_t> ends_of(std::string_view word, std::string_view text, std::size_t start) {
  std::set<std::size_t> ends{start};
  for (const char letter : word) {
    std::set<std::size_t> next;
    for (const std::size_t at : ends) {
      if (letter == kAccented) {
        next.insert({at, std::min(at + 1, text.size()), std::min(at + 2, text.size())});
      } else if (at < text.size() && text[at] == letter) {
        next.insert(at + 1);
      }
    }
    ends = std::move(next);
  }
  return ends;
}

}  // namespace

bool could_be_same_person(std::string_view in_download, std::string_view in_gradebook) {
  if (is_same_name(in_download, in_gradebook)) return true;
  const std::string text = run_together(words_of(in_download));
  Words words = words_of(in_gradebook, true);
  // Initials are dropped, since a single letter would be found in almost any name.
  if (std::ranges::any_of(words, [](const std::string& word) { return word.size() > 1; })) {
    std::erase_if(words, [](const std::string& word) { return word.size() == 1; });
  }
  std::string unexplained = text;
  std::size_t found = 0;
  for (const std::string& word : words) {
    for (std::size_t start = 0; start < text.size(); ++start) {
      const std::set<std::size_t> ends = ends_of(word, text, start);
      if (ends.empty()) continue;
      unexplained.replace(start, *ends.rbegin() - start, *ends.rbegin() - start, kFound);
      ++found;
      break;
    }
  }
  return found >= std::min<std::size_t>(2, words.size()) ||
         unexplained.find_first_not_of(kFound) == std::string::npos;
}

bool is_same_name(std::string_view one, std::string_view other) {
  const Words words = words_of(one);
  return !words.empty() && std::ranges::is_permutation(words, words_of(other));
}

bool is_run_together(std::string_view in_file_name, std::string_view name) {
  // Every order of the words is tried, so their number is limited: five have 120 orders.
  constexpr std::size_t kMostWords = 5;
  const std::string text = run_together(words_of(in_file_name));
  Words words = words_of(name);
  if (words.size() < 2 || words.size() > kMostWords) return false;
  std::ranges::sort(words);
  do {
    if (text == run_together(words)) return true;
  } while (std::ranges::next_permutation(words).found);
  return false;
}

std::string letters_and_digits(std::string_view name) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  std::string text;
  for (const std::string& word : words_of(name)) {
    text += (!text.empty() && is_digit(text.back()) && is_digit(word.front()) ? " " : "") + word;
  }
  return text;
}

}  // namespace sightline::grader
