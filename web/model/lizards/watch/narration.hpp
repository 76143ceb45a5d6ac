#pragma once

// Why a search took each step, in words and as a line of pseudocode. Each sentence is made of the
// facts in its event.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/model/lizards/document/setup.hpp"
#include "web/model/lizards/watch/moment.hpp"

namespace sightline::web::lizards_page {

/// What a line of pseudocode does.
enum class Line : std::uint8_t {
  None,
  Start,
  Choose,
  Loop,
  Queue,
  NextLevel,
  TooFewSegments,
  ForwardCheck,
  Bound,
  Place,
  Lift,
  Skip,
  NoWorse,
  AcceptWorse,
  Stay,
  Cool,
  Success,
  Failure,
};

struct CodeLine {
  Line line;
  std::string_view text;
};

struct Narration {
  std::string sentence;
  Line line = Line::None;
};

/// The pseudocode of the setup's textbook algorithm, with the lines of the switches that are on.
std::vector<CodeLine> pseudocode(const Setup& setup);
Narration narrate(const Moment& moment, const Setup& setup);

/// The heading over the queue of BFS, with its length.
std::string queue_in_words(const Moment& moment);
/// The cells of the segment through `square`. For `direction`, see events.hpp.
std::vector<Square> segment_through(const Nursery& board, Square square, int direction);

/// The open cells that `square` is joined to by lines of sight, itself included.
std::vector<Square> part_through(const Setup& setup, Square square);
/// The given lizard in the segment that DFS passes over, if there is one.
std::optional<Square> given_in(const lizards::SegmentSkipped& skipped, const Setup& setup);
/// How many given lizards are on the board. The searches count only those that they add.
std::size_t given_count(const Setup& setup);
std::string why_stuck(const lizards::DeadEnd& dead_end, bool textbook);

/// The chance that an annealing move is accepted, and the random number drawn for it, with enough
/// digits to show which is the greater.
struct Odds {
  std::string chance;
  std::string roll;  ///< The random number that decided the move. Empty if none was drawn.
};
Odds odds_of(const lizards::MoveTried& move);
std::string as_temperature(double temperature);

}  // namespace sightline::web::lizards_page
