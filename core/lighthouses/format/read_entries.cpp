// Reads contest entries, each a line with a name and then the rows of a grid. The hard part is
// keeping one damaged row from passing for a name, which would cut its entry in two, and "Agent 7"
// from passing for a damaged row.

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "core/lighthouses/format/format.hpp"
#include "core/lighthouses/format/rows.hpp"
#include "core/text/phrases.hpp"
#include "core/text/safe_text.hpp"

namespace sightline::lighthouses {
namespace {

class EntriesReader {
 public:
  EntriesReader(std::string_view text, const Sea& expected, const Limits& limits)
      : lines_(text),
        height_(expected.rows()),
        width_(expected.columns()),
        most_entries_(limits.entries),
        builder_(limits.sea_side) {}

  Parsed<std::vector<Entry>> read() {
    for (auto line = lines_.next(); line && !too_many(); line = lines_.next()) {
      take(*line);
      if (ignored_.too_many()) return {std::nullopt, ignored_.refusal(), {}};
    }
    close_entry();
    if (too_many()) return refusal(entries_.back().line, over_the_limit());
    // A line with no grid under it may be an entrant's name or stray text. That can be decided only
    // now that all the entries have been counted.
    settle_lines_without_grids();
    if (ignored_.too_many()) return {std::nullopt, ignored_.refusal(), {}};
    if (entries_.empty() && claimed_ != 0U) {
      return refusal(1, "no entries; expected a name, and under it rows such as \"0 11 0 3\"");
    }
    check_count();
    std::ranges::stable_sort(warnings_, {}, &Diagnostic::line);
    return {std::move(entries_), {}, std::move(warnings_)};
  }

 private:
  static Parsed<std::vector<Entry>> refusal(std::size_t line, std::string message) {
    return {std::nullopt, {line, std::move(message)}, {}};
  }

  bool too_many() const { return entries_.size() > most_entries_; }

  std::string over_the_limit() const {
    return fmt::format("the contest is over the limit of {} entries", most_entries_);
  }

  void take(const Line& line) {
    const LineShape shape = shape_of(line.text);
    if (!is_divider(shape) && (shape.is_row() || is_damaged_row(shape))) {
      if (builder_.rows() == 0) first_row_ = line.number;
      builder_.add(line, shape);
    } else {
      close_entry();
      name_ = line;
    }
  }

  bool is_divider(const LineShape& shape) const {
    const bool whole = builder_.rows() == height_ && !builder_.is_dotted();
    if (whole && shape.dots == shape.cells) return true;
    // A line straight under a name, with as many cells as the sea is wide, is a row and no divider.
    if (builder_.rows() == 0 && name_ && shape.cells == width_) return false;
    return builder_.is_ruled_off_by(shape, lines_);
  }

  bool is_damaged_row(const LineShape& shape) const {
    const int rows = builder_.rows();
    if (rows == 0 && (!name_ || shape.cells < 2)) return false;
    if (rows == height_ && builder_.width() == width_) {
      return shape.cells == width_ && shape.is_mostly_known() && !shape.has_word;
    }
    const Run ahead = run_ahead(lines_, height_ + 1);
    const int width = rows > 0 ? builder_.width() : ahead.width;
    const bool whole_grid_follows = ahead.rows == height_ && ahead.width == width_;
    if (whole_grid_follows && (shape.has_word || !shape.is_mostly_known())) return false;
    if (shape.resembles_row(width)) return true;
    const bool fills_the_gap = width == width_ && rows + 1 + ahead.rows == height_;
    return fills_the_gap && (rows > 0 || shape.cells == width) &&
           (shape.known > 0 || !shape.has_word) && (ahead.rows > 0 || !shape.has_letter);
  }

  void close_entry() {
    if (builder_.rows() > 0) {
      entries_.push_back(built_entry());
    } else if (name_) {
      take_line_without_grid(*name_);
    }
    builder_.clear();
    name_.reset();
  }

  Entry built_entry() {
    Entry entry{std::string(kNoName), {}, builder_.damage(), name_ ? name_->number : first_row_};
    if (name_) {
      entry.name = line_as_text(name_->text);
    } else {
      warnings_.push_back({first_row_, "a grid with no name; expected one on the line above it"});
    }
    if (entry.damage) {
      entry.damage->rows = builder_.text();
    } else {
      entry.sea = builder_.sea();
    }
    return entry;
  }

  void take_line_without_grid(const Line& line) {
    const auto number = whole_number(only_cell(line.text));
    if (entries_.empty() && number) {
      // A lone number before the first entry is the count of entries. Any line above it was a
      // title.
      if (count_line_) ignored_.add(*count_line_, "a title above the entries");
      for (const Line& title : without_grid_) ignored_.add(title, "a title above the entries");
      without_grid_.clear();
      count_line_ = line;
      claimed_ = number;
    } else if (without_grid_.size() < most_entries_) {
      without_grid_.push_back(line);
    } else {
      ignored_.add(line, "text with no grid under it");
    }
  }

  /// Decides what the lines with no grid under them are. They are entrants who sent no grid if that
  /// makes the file's count of entries right, and otherwise stray text.
  void settle_lines_without_grids() {
    const std::size_t with_grid = entries_.size();
    const std::size_t in_all = with_grid + without_grid_.size();
    const bool entrants = claimed_ == in_all && in_all <= most_entries_;
    for (const Line& line : without_grid_) {
      if (entrants) {
        const Diagnostic cause{line.number, "a name with no grid; expected rows under it"};
        entries_.push_back({line_as_text(line.text), {}, Damage{cause, {}, {}}, line.number});
      } else {
        const bool above = with_grid == 0 || line.number < entries_.front().line;
        ignored_.add(line, above ? "a title above the entries" : "text after a grid");
      }
    }
    if (entries_.size() > with_grid) std::ranges::sort(entries_, {}, &Entry::line);
    ignored_.report(warnings_);
  }

  void check_count() {
    if (!count_line_) return;
    if (claimed_ != entries_.size()) {
      warnings_.push_back({count_line_->number,
                           fmt::format("the count says {}, but the file has {}; all were judged",
                                       excerpt(only_cell(count_line_->text)),
                                       counted(entries_.size(), "entry", "entries"))});
    } else if (entries_.size() > kMostUsualEntries) {
      warnings_.push_back(
          {count_line_->number,
           fmt::format("the count of {} entries is over the usual {}; all were judged",
                       entries_.size(), kMostUsualEntries)});
    }
  }

  LineReader lines_;
  int height_;
  int width_;
  std::size_t most_entries_;

  std::optional<Line> name_;
  std::size_t first_row_ = 0;
  SeaBuilder builder_;

  std::vector<Entry> entries_;
  std::optional<Line> count_line_;
  std::optional<std::uint64_t> claimed_;
  std::vector<Line> without_grid_;
  IgnoredLines ignored_;
  std::vector<Diagnostic> warnings_;
};

}  // namespace

Parsed<std::vector<Entry>> read_entries(std::string_view text, const Sea& expected,
                                        const Limits& limits) {
  return EntriesReader(text, expected, limits).read();
}

void append_damage_warnings(std::span<const Entry> entries, std::vector<Diagnostic>& warnings) {
  for (const Entry& entry : entries) {
    if (!entry.damage) continue;
    const auto& [line, cause] = entry.damage->cause;
    warnings.push_back(
        {line, fmt::format("the entry of {} is unreadable: {}", excerpt(entry.name), cause)});
  }
}

}  // namespace sightline::lighthouses
