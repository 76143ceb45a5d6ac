#pragma once

// What a mode makes of a document. The canvas, its mirror in HTML, Save and Share all read this and
// the puzzle's scene, so they cannot disagree.

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "web/model/host.hpp"

namespace sightline::web {

/// The whole of the summary while a search runs.
inline constexpr std::string_view kSearching = "Searching";

/// The result that the page shows beside the board: a few words as a title, then a sentence or two.
struct Card {
  Tone tone = Tone::Neutral;
  std::string title{};
  std::string detail{};
  std::string word{};  ///< What the summary starts with: "OK", "FAIL", kSearching or nothing.

  static Card searching(std::string detail) {
    return {Tone::Neutral, "Searching…", std::move(detail), std::string(kSearching)};
  }

  /// The card as one line, for the summary.
  std::string text() const {
    if (word == kSearching) return word;  // A screen reader would read out every change.
    return (word.empty() ? "" : word + " — ") + title + ". " + detail;
  }
};

/// A row of the Save menu.
struct Download {
  std::string name;
  std::string detail;
  std::function<void()> save{};  ///< Empty if there is nothing to save, and `detail` says why.
};

struct View {
  Card card;
  std::string summary;  ///< For screen readers. It is the card's text unless a mode says more.
  std::vector<Download> downloads;
};

}  // namespace sightline::web
