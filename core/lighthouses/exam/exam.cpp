// A checker that is too lenient shows only on an entry whose one fault is the one that it misses.
// So most entries have a single fault and are otherwise correct: a checker that misses it names the
// entrant in part 6, which still shows if a second mistake puts the count right again. A checker
// that is too strict shows on the two correct entries.
//
// Lighthouses stand in the first and last squares. A fault there lies on two edges at once, so one
// entry shows both a row and a column that a loop leaves out.

#include "core/lighthouses/exam/exam.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "core/base/random.hpp"
#include "core/lighthouses/exam/fleet.hpp"
#include "core/lighthouses/exam/mistakes.hpp"
#include "core/lighthouses/rules/judge.hpp"
#include "core/lighthouses/rules/rules.hpp"

namespace sightline::lighthouses {
namespace {

constexpr int kLastLine = kUsualSide - 1;
constexpr Square kFirstSquare{0, 0};
constexpr Square kLastSquare{kLastLine, kLastLine};
/// How many lighthouses stand clear of the edges.
constexpr int kInnerLighthouses = 3;
/// How often an entry is started afresh before the puzzle is given up for another.
constexpr int kTriesForAnEntry = 30;

/// Each name has a space, and no two start with the same word.
constexpr std::array kBirds{"Arctic Tern",   "Barn Owl",        "Black Stork",   "Blue Tit",
                            "Carrion Crow",  "Common Eider",    "Crested Lark",  "Eurasian Wren",
                            "Golden Plover", "Grey Heron",      "Herring Gull",  "House Sparrow",
                            "Little Egret",  "Manx Shearwater", "Marsh Harrier", "Mute Swan",
                            "Pied Avocet",   "Northern Gannet", "Red Kite",      "Reed Bunting",
                            "Rock Pipit",    "Snow Goose",      "Song Thrush",   "Storm Petrel",
                            "Tufted Duck",   "Willow Warbler"};

/// One attempt at an exam. Each step returns false if this puzzle has no room for its entries.
class ExamDraft {
 public:
  explicit ExamDraft(Random& random) : random_(random) { random_.shuffle(birds_); }

  std::optional<Exam> make() {
    if (!(set_puzzle() && add_correct() && add_miscounted() && add_lighthouse_contacts() &&
          add_ship_contacts() && add_wrong_fleets() && add_other_puzzles())) {
      return std::nullopt;
    }
    return Exam{{sea_}, std::move(entries_)};
  }

 private:
  using Fleet = std::vector<Square>;

  /// Indices into `birds_` of the two names that three entrants each share: the correct entries
  /// with a faulty one, and two entries for another puzzle with one for this puzzle.
  static constexpr std::size_t kCorrectName = 0;
  static constexpr std::size_t kOtherPuzzleName = 1;

  int between(int least, int most) {
    return least + static_cast<int>(random_.below(most - least + 1));
  }

  /// A row or column that is clear of the edges and of what stands on them.
  int inner_line() { return between(2, kLastLine - 2); }

  /// Adds an entry, if there is a grid. It gets a name of its own unless `name` is given.
  bool add(std::optional<Sea> grid, std::optional<std::size_t> name = std::nullopt) {
    if (grid) entries_.push_back({birds_[name ? *name : next_name_++], std::move(*grid)});
    return grid.has_value();
  }

  /// A grid that satisfies the lighthouses of `sea`. It has the ships that `start` gives, which
  /// make exactly `touching` contacts, and nothing else in it touches.
  template <typename Start>
  std::optional<Sea> grid_from(const Sea& sea, std::size_t touching, const Start& start,
                               int ships = kUsualShips) {
    for (int tried = 0; tried < kTriesForAnEntry; ++tried) {
      if (std::optional<Sea> grid = try_grid(sea, touching, start(), ships)) return grid;
    }
    return std::nullopt;
  }

  std::optional<Sea> try_grid(const Sea& sea, std::size_t touching, const Fleet& fleet, int ships) {
    const Sea begun = with_ships(sea, fleet);
    const bool apart = std::cmp_equal(count_ships(begun), fleet.size());
    // Only the entry that is meant to may put a ship on a lighthouse.
    const bool on_water = std::ranges::all_of(
        fleet, [&](Square ship) { return sea[ship].is_water() || fleet == Fleet{kLastSquare}; });
    if (!apart || !on_water || contacts(begun).size() != touching) return std::nullopt;
    return complete_fleet(sea, fleet, ships, random_);
  }

  /// Two ships, the second `step` from the first.
  static Fleet pair_at(Square first, Square step) {
    return {first, {first.row + step.row, first.column + step.column}};
  }

  Fleet pair_anywhere(Square step) {
    return pair_at({between(0, kLastLine - 1), between(1, kLastLine - 1)}, step);
  }

  /// Places the lighthouses, and numbers them by the first correct entry. Its ships face each other
  /// and a lighthouse across the top and bottom edges, for an index that wraps round.
  bool set_puzzle() {
    top_lighthouse_ = {0, between(3, kLastLine - 2)};
    lighthouses_ = {kFirstSquare, kLastSquare, top_lighthouse_, {inner_line(), kLastLine}};
    for (int inner = 0; inner < kInnerLighthouses; ++inner) {
      lighthouses_.push_back({inner_line(), inner_line()});
    }
    for (const Square square : lighthouses_) {
      bool apart = sea_[square].is_water();
      for_each_around(sea_, square, [&](Square each) { apart &= sea_[each].is_water(); });
      if (!apart) return false;
      sea_[square] = Cell::lighthouse(0);
    }
    const int column = inner_line();
    std::optional<Sea> grid = scatter_ships(
        sea_, {{kLastLine, 0}, {0, column}, {kLastLine, column}}, kUsualShips, random_);
    if (column == top_lighthouse_.column || !grid || !contacts(*grid).empty()) return false;
    bool has_a_one = false;
    for (const Sighting& each : sightings(*grid)) {
      if (each.seen < 1 || each.seen >= kLargestUsualNumber) return false;
      has_a_one |= each.seen == 1;
      (*grid)[each.lighthouse] = Cell::lighthouse(each.seen);
    }
    sea_ = without_ships(*grid);
    return has_a_one && sea_[kFirstSquare] != sea_[top_lighthouse_] && add(grid, kCorrectName);
  }

  /// The second correct entry does the same across the left and right edges.
  bool add_correct() {
    const auto facing = [&] {
      const int row = inner_line();
      return Fleet{{0, kLastLine}, {row, 0}, {row, kLastLine}};
    };
    return add(grid_from(sea_, 0, facing), kCorrectName);
  }

  /// In one entry only the first lighthouse is wrong, and in another only the last. One of them
  /// sees a ship too many, and the other a ship too few.
  bool add_miscounted() {
    const auto add_seeing = [&](Square lighthouse, int extra) {
      Sea renumbered = sea_;
      renumbered[lighthouse] = Cell::lighthouse(sea_[lighthouse].number() + extra);
      std::optional<Sea> grid = grid_from(renumbered, 0, [] { return Fleet{}; });
      if (grid) (*grid)[lighthouse] = sea_[lighthouse];
      return add(grid);
    };
    const int extra = random_.chance(1, 2) ? 1 : -1;
    return add_seeing(kFirstSquare, extra) && add_seeing(kLastSquare, -extra);
  }

  /// An entry for each direction in which a ship can touch a lighthouse. The four straight contacts
  /// are at the corners, so one lies along each edge.
  bool add_lighthouse_contacts() {
    return std::ranges::all_of(kDirections, [&](Square step) {
      const auto beside = [&] {
        Square lighthouse = step.row + step.column > 0 ? kFirstSquare : kLastSquare;
        if (step.row != 0 && step.column != 0) {
          lighthouse = lighthouses_[lighthouses_.size() - between(1, kInnerLighthouses)];
        }
        return Fleet{pair_at(lighthouse, step).back()};
      };
      return add(grid_from(sea_, 1, beside));
    });
  }

  /// Ships touch along the last row, along the last column, and on the diagonal that a checker
  /// forgets if it looks only right and down. That entry has two pairs, to show a count of faults.
  bool add_ship_contacts() {
    const auto in_last_row = [&] {
      return pair_at({kLastLine, between(0, kLastLine - 3)}, {0, 1});
    };
    const auto in_last_column = [&] {
      return pair_at({between(0, kLastLine - 3), kLastLine}, {1, 0});
    };
    const auto two_diagonal_pairs = [&] {
      for (;;) {
        const Fleet upper = pair_anywhere({1, -1});
        const Fleet lower = pair_anywhere({1, -1});
        if (upper[0].row < lower[0].row) return Fleet{upper[0], upper[1], lower[0], lower[1]};
      }
    };
    return add(grid_from(sea_, 1, in_last_row)) && add(grid_from(sea_, 1, in_last_column)) &&
           add(grid_from(sea_, 2, two_diagonal_pairs), kCorrectName);
  }

  std::optional<Sea> grid_with_a_pair(int ships) {
    return grid_from(sea_, 1, [&] { return pair_anywhere({1, 1}); }, ships);
  }

  /// A ship too few, and a ship too many. The second also has a contact, which part 5 must ignore.
  bool add_wrong_fleets() {
    return add(grid_from(
               sea_, 0, [] { return Fleet{}; }, kUsualShips - 1)) &&
           add(grid_with_a_pair(kUsualShips + 1), kOtherPuzzleName);
  }

  /// Three entries for another puzzle, each of which a later part would count if it were let in.
  bool add_other_puzzles() {
    // For part 4: two numbers change places in the first row, and a ship is missing.
    std::optional<Sea> swapped = grid_with_a_pair(kUsualShips - 1);
    // For part 5: two extra lighthouses stand in the first column, and two ships touch.
    std::optional<Sea> extra = grid_with_a_pair(kUsualShips);
    // For part 6: a ship stands on the last lighthouse, and nothing else is wrong.
    const std::optional<Sea> covered = grid_from(sea_, 0, [] { return Fleet{kLastSquare}; });
    if (!swapped || !extra) return false;
    std::swap((*swapped)[kFirstSquare], (*swapped)[top_lighthouse_]);
    for (const int first_row : {2, kUsualSide / 2 + 1}) {
      Square square{first_row + between(0, 1), 0};
      while (square.row < kLastLine && !(*extra)[square].is_water()) ++square.row;
      if (!(*extra)[square].is_water()) return false;
      (*extra)[square] = Cell::lighthouse(kLargestUsualNumber);
    }
    return add(swapped, kOtherPuzzleName) && add(extra) && add(covered, kOtherPuzzleName);
  }

  Random& random_;
  std::array<const char*, kBirds.size()> birds_ = kBirds;
  std::size_t next_name_ = kOtherPuzzleName + 1;
  Sea sea_{kUsualSide, kUsualSide};
  std::vector<Square> lighthouses_;  ///< The inner ones come last.
  Square top_lighthouse_;            ///< The one that shares the first row with the first square's.
  std::vector<Entry> entries_;
};

/// Whether the order suits. The first and last entries, which a loop may skip, must be ones that an
/// answer names: a count that lacks one could be put right by another mistake. And an entry that
/// fails only in part 6 must come before a correct one, to show a verdict that is never reset.
bool is_well_ordered(const Exam& exam) {
  const auto has = [&](Verdict verdict) {
    return
        [&exam, verdict](const Entry& entry) { return verdict_of(exam.puzzle, entry) == verdict; };
  };
  const auto is_named = [&](const Entry& entry) {
    return has(Verdict::OtherPuzzle)(entry) || has(Verdict::Correct)(entry);
  };
  const std::vector<Entry>& entries = exam.entries;
  return is_named(entries.front()) && is_named(entries.back()) &&
         std::any_of(std::ranges::find_if(entries, has(Verdict::LighthouseCount)), entries.end(),
                     has(Verdict::Correct));
}

bool shows_every_mistake(const Exam& exam, std::span<const Mistake> mistakes) {
  const ExamAnswers right = answers_of({}, exam.puzzle, exam.entries);
  return std::ranges::none_of(mistakes, [&](const Mistake& mistake) {
    return answers_of(mistake.checker, exam.puzzle, exam.entries) == right;
  });
}

}  // namespace

Exam make_exam(std::uint64_t seed) {
  Random random(seed);
  const std::vector<Mistake> mistakes = known_mistakes();
  for (;;) {
    std::optional<Exam> exam = ExamDraft(random).make();
    if (!exam) continue;
    random.shuffle(exam->entries);
    while (!is_well_ordered(*exam)) random.shuffle(exam->entries);
    if (shows_every_mistake(*exam, mistakes)) return std::move(*exam);
  }
}

}  // namespace sightline::lighthouses
