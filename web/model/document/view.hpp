#pragma once

// A `View` is the words and the downloads that a mode (Play, Judge and so on) shows beside the
// board. The canvas and the HTML for screen readers read the same `View`, so they cannot disagree.

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "web/model/host.hpp"

namespace sightline::web {

/// All that a screen reader is told while a search runs.
inline constexpr std::string_view kSearching = "Searching";

/// The result that the page shows beside the board: a few words as a title, then a sentence or two.
struct Card {
  Tone tone = Tone::Neutral;
  std::string title{};
  std::string detail{};
  std::string word{};  ///< The first word of `text`: "OK", "FAIL", `kSearching` or nothing.

  static Card searching(std::string detail) {
    return {Tone::Neutral, "Searching…", std::move(detail), std::string(kSearching)};
  }

  /// The card as one line of text, for screen readers.
  std::string text() const {
    // Without the detail, or a screen reader would read out every change in it.
    if (word == kSearching) return word;
    return (word.empty() ? "" : word + " — ") + title + ". " + detail;
  }
};

/// A row of the Save menu.
struct Download {
  std::string name;
  std::string detail;
  /// Saves the file. Empty if there is nothing to save, and then `detail` says why.
  std::function<void()> save{};
};

struct View {
  Card card;
  /// What a screen reader is told. It is `card.text()` unless the mode sets it.
  std::string summary;
  std::vector<Download> downloads;
};

}  // namespace sightline::web
