#include "web/model/lighthouses/document/opening_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <iterator>
#include <tuple>
#include <utility>

#include "core/lighthouses/format/format.hpp"
#include "core/text/text_reader.hpp"
#include "web/model/lighthouses/document/editor.hpp"
#include "web/model/lighthouses/document/entries.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lighthouses_page {
namespace {

using lighthouses::kind_of_text;
using lighthouses::TextKind;

/// A contest that files are being opened into.
struct Target {
  std::string name;
  Document document;  ///< The contest as it is, without the files.
  std::string id{};   ///< Empty if the contest is new.
  /// The puzzle of a file, if the contest was someone else's, or had to do without one.
  std::optional<Puzzle> puzzle_to_take{};
  Assumed assumed = Assumed::Nothing;  ///< What `puzzle_to_take` leaves unsaid.
  std::vector<Entry> arriving{};
  bool whole_week = false;  ///< Whether a whole solution.txt is among the files.

  const Sea& sea() const { return puzzle_to_take ? puzzle_to_take->sea : document.puzzle.sea; }
};

/// Whether the puzzle has a line of text above it and states no number of ships. Such a file looks
/// just like an entry on which no ship was placed.
bool has_title(const Parsed<Puzzle>& puzzle, const File& file) {
  return puzzle.value && !lighthouses::states_number_of_ships(file.text) &&
         !puzzle.warnings.empty() &&
         puzzle.warnings.front().line == LineReader(file.text).next()->number;
}

/// Whether a file holds a whole week's entries, under a line that counts them, and not just a few
/// to add. A number alone proves little: it may be a name, or the number of the week.
bool is_whole_week(const File& file, const std::vector<Entry>& entries) {
  const Line first = *LineReader(file.text).next();
  const auto count = whole_number(only_cell(first.text));
  if (!count || entries.empty() || entries.front().line == first.number) return false;
  const bool matches = count == entries.size();
  const bool several = entries.size() > 1;
  return file.named_like("solution") ? matches || several : matches && several;
}

/// The lighthouses that more entries have than any others. Nothing if no entry can be read.
std::optional<Sea> commonest_sea(std::span<const Entry> entries) {
  // Only the first entries are compared, each with each. The rest would seldom outvote them.
  constexpr std::size_t kMostCompared = 50;
  std::vector<Sea> seas;
  for (const Entry& entry : entries) {
    if (!entry.damage && seas.size() < kMostCompared) seas.push_back(without_ships(entry.sea));
  }
  if (seas.empty()) return std::nullopt;
  return *std::ranges::max_element(seas, {},
                                   [&](const Sea& sea) { return std::ranges::count(seas, sea); });
}

/// Sorts the files that came together into the contests that they belong to.
class FileSorter {
 public:
  FileSorter(const SeaEditor& open, Place from, OpenReport& report)
      : open_(&open), from_(from), report_(&report) {}

  std::vector<Draft> sort(std::span<const File> files) {
    const std::vector<const File*> entry_files = take_puzzles(files);
    came_with_puzzle_ = !targets_.empty();
    for (const File* file : entry_files) take_entries(*file);
    if (entry_files.empty()) adopt_entries_opened_earlier();
    std::vector<Draft> drafts;
    for (Target& target : targets_) drafts.push_back(draft_of(std::move(target)));
    if (moves_open_entries_) drafts.push_back(open_contest_emptied());
    return drafts;
  }

 private:
  const Library& library() const { return *open_->context().library; }

  Target open_contest() const {
    const auto key = library().latest_with(open_->id());
    return {key ? library().find(*key)->name : "Contest", open_->document(), open_->id()};
  }

  Target new_contest(std::string name, Puzzle puzzle, Assumed assumed) const {
    Target target{std::move(name), open_->new_contest(std::move(puzzle))};
    // Whoever opens a puzzle's file may mean to solve it.
    target.document.preferences.show_solution = false;
    target.document.preferences.assumed = assumed;
    return target;
  }

  /// The contest in the Library to which files about `sea` belong. If a file states the `rules`, a
  /// contest with others is about another puzzle.
  std::optional<Target> known_contest(const Sea& sea, std::optional<Rules> rules = {}) const {
    std::vector<StoredContest> contests = contests_on(sea, library());
    std::erase_if(contests, [&](const StoredContest& each) {
      return rules && Rules::of(each.document.puzzle) != rules &&
             each.document.preferences.assumed != Assumed::Puzzle;
    });
    if (contests.empty()) return std::nullopt;
    const auto is_published = [](const StoredContest& each) {
      return !each.document.guest && each.document.preferences.frozen;
    };
    // The open contest decides between different rules, and entries between copies of one contest.
    const auto claim = [&](const StoredContest& each) {
      const bool has_open_rules =
          open_->frozen() && !open_->document().guest && each.document.puzzle == open_->puzzle();
      return std::tuple(is_published(each), is_published(each) && has_open_rules,
                        !each.document.entries->empty(), each.id == open_->id());
    };
    StoredContest& best = *std::ranges::max_element(contests, {}, claim);
    return Target{std::move(best.name), std::move(best.document), std::move(best.id)};
  }

  /// Makes a target of each puzzle file, and returns the other files in the order that they came.
  std::vector<const File*> take_puzzles(std::span<const File> files) {
    std::vector<std::optional<Parsed<Puzzle>>> puzzles;
    bool has_bare_puzzle = false;
    for (const File& file : files) {
      auto& puzzle = puzzles.emplace_back();
      if (kind_of_text(file.text) == TextKind::Entries) continue;
      puzzle = lighthouses::read_puzzle(file.text, kPageLimits);
      has_bare_puzzle |= puzzle->value && !has_title(*puzzle, file);
    }
    std::vector<const File*> others;
    for (std::size_t index = 0; const File& file : files) {
      auto& puzzle = puzzles[index++];
      if (!puzzle || (has_title(*puzzle, file) &&
                      (has_bare_puzzle || is_shipless_entry(file, puzzle->value->sea)))) {
        others.push_back(&file);
      } else if (report_->note(file, *puzzle)) {
        take_puzzle(file, std::move(*puzzle->value));
      }
    }
    return others;
  }

  bool is_shipless_entry(const File& file, const Sea& sea) const {
    if (file.named_like("puzzle") || file.name == kPastedText) return false;
    return file.named_like("entry") || sea == open_->puzzle().sea;
  }

  /// Whether the open contest's puzzle was taken from its entries, and as many of them answer
  /// `sea`.
  bool is_better_guess(const Sea& sea) const {
    const std::vector<Entry>& entries = *open_->document().entries;
    return open_->preferences().assumed == Assumed::Puzzle && any_answers(entries, sea) &&
           answers_to(entries, sea) >= answers_to(entries, open_->puzzle().sea);
  }

  void take_puzzle(const File& file, Puzzle puzzle) {
    const bool states_ships = lighthouses::states_number_of_ships(file.text);
    const Assumed assumed = states_ships ? Assumed::Nothing : Assumed::Ships;
    const bool states_rules = states_ships || puzzle.lit;
    std::optional<Target> known =
        known_contest(puzzle.sea, states_rules ? std::optional(Rules::of(puzzle)) : std::nullopt);
    if (!known && targets_.empty() && is_better_guess(puzzle.sea)) known = open_contest();
    if (!known) return targets_.push_back(new_contest(file.name, std::move(puzzle), assumed));
    const Document& had = known->document;
    if (had.guest || had.preferences.assumed == Assumed::Puzzle) {
      // A file that states no rules leaves those of a link.
      known->puzzle_to_take = states_rules ? puzzle : Rules::of(had.puzzle).on(puzzle.sea);
      known->assumed = had.guest || known->puzzle_to_take != puzzle ? Assumed::Nothing : assumed;
    }
    add(std::move(*known));
  }

  /// Adds `target`, unless that contest is a target already. Returns the one that is in the list.
  Target& add(Target target) {
    const auto same = std::ranges::find(targets_, target.id, &Target::id);
    if (!target.id.empty() && same != targets_.end()) return *same;
    return targets_.emplace_back(std::move(target));
  }

  void point_to_deleted_contest(const File& file, const Sea& sea) const {
    for (const Library::Key& key : library().deleted_keys()) {
      const Deleted& deleted = *library().find_deleted(key);
      if (!deleted.part.empty() || !is_contest_on(sea, deleted.record)) continue;
      const std::string advice = fmt::format(
          "it answers “{}”, which is under Recently deleted; restore that, and open this again",
          deleted.record.name);
      return report_->warn(file, {0, advice});
    }
  }

  Target& target_of(const File& file, const std::vector<Entry>& entries) {
    for (Target& target : targets_) {
      if (most_answer(entries, target.sea())) return target;
    }
    if (came_with_puzzle_) return targets_.front();
    const Document& open = open_->document();
    const bool whole = is_whole_week(file, entries);
    // The user's own contest, on screen and with no entries yet, expects a whole file. It takes one
    // in which even a single entry answers it, or whose puzzle the Library lacks.
    const bool expects_whole =
        !open.sample && !open.guest && open.entries->empty() && from_ == Place::Contest;
    if (whole && expects_whole && any_answers(entries, open.puzzle.sea)) return add(open_contest());
    const std::optional<Sea> sea = commonest_sea(entries);
    if (auto known = sea ? known_contest(*sea) : std::nullopt) return add(std::move(*known));
    if (sea) point_to_deleted_contest(file, *sea);
    if (!targets_.empty()) return targets_.front();
    if (!open.sample && (!whole || expects_whole || !sea)) return add(open_contest());
    return add(new_contest(file.name, {sea.value_or(open.puzzle.sea)}, Assumed::Puzzle));
  }

  void take_entries(const File& file) {
    const auto read_for = [&](const Sea& sea) { return read_entries(file.text, sea, kPageLimits); };
    // The size of the sea only helps to tell a damaged row from a name.
    const Sea expected = targets_.empty() ? open_->puzzle().sea : targets_.front().sea();
    auto parsed = read_for(expected);
    if (!parsed.value) return report_->refuse(file, parsed.error);
    Target& target = target_of(file, *parsed.value);
    if (target.sea() != expected) parsed = read_for(target.sea());
    if (parsed.value) append_damage_warnings(*parsed.value, parsed.warnings);
    if (!report_->note(file, parsed)) return;
    if (target.arriving.size() + parsed.value->size() > kPageLimits.entries) {
      return report_->refuse(
          file, {0, fmt::format("with this file the contest is over the limit of {} entries",
                                grouped(kPageLimits.entries))});
    }
    target.whole_week |= is_whole_week(file, *parsed.value);
    std::ranges::move(*parsed.value, std::back_inserter(target.arriving));
  }

  /// Entries that were opened before their puzzle may have gone to the contest that was open. They
  /// are copied to the puzzle's new contest, and moved there if none answers the open one.
  void adopt_entries_opened_earlier() {
    const Document& open = open_->document();
    const bool guessed = open.preferences.assumed == Assumed::Puzzle;
    for (Target& target : targets_) {
      if (!target.id.empty() || open.sample || target.sea() == open.puzzle.sea) continue;
      if (!(guessed ? any_answers : most_answer)(*open.entries, target.sea())) continue;
      target.arriving = *open.entries;
      moves_open_entries_ = !any_answers(*open.entries, open.puzzle.sea);
    }
  }

  Draft open_contest_emptied() const {
    Target open = open_contest();
    report_->notes.push_back(
        fmt::format("The entries in “{}” answer this puzzle, so they were moved.", open.name));
    Draft draft = SeaEditor::draft(open_->context(), open.name, open.document, open_->mode_index());
    draft.id = open.id;
    draft.start = [](Editor& opened) {
      const auto empty = [](Document& changed) { changed.entries = shared({}); };
      dynamic_cast<SeaEditor&>(opened).change(empty, UndoStep::Same);
    };
    return draft;
  }

  /// Whether the arriving entries can join those that the contest has.
  bool can_join(const Target& target) const {
    const std::vector<Entry>& before = *target.document.entries;
    if (target.whole_week) return entries_missing_from(target.arriving, before).empty();
    if (before.size() + target.arriving.size() <= kPageLimits.entries) return true;
    report_->warnings.push_back(
        fmt::format("A contest holds up to {} entries, so these are in a new one.",
                    grouped(kPageLimits.entries)));
    return false;
  }

  int mode_for(const Target& target) const {
    if (!target.arriving.empty() || !came_with_puzzle_) return JudgeMode;
    if (from_ == Place::Play) return PlayMode;
    return from_ == Place::Contest && target.document.entries->empty() ? open_->mode_index()
                                                                       : JudgeMode;
  }

  Draft draft_of(Target target) const {
    // An entrant may get the puzzle's file as well as its link. Only a judge has entries too.
    if (target.document.guest && target.arriving.empty() && target.document.entries->empty()) {
      target.puzzle_to_take.reset();
    }
    const int mode = mode_for(target);
    std::vector<Entry> arriving = target.arriving;
    if (!can_join(target)) {
      const Document had = std::move(target.document);
      target = new_contest(target.name, target.puzzle_to_take.value_or(had.puzzle),
                           target.puzzle_to_take ? target.assumed : had.preferences.assumed);
      target.document.guest = had.guest && !came_with_puzzle_;
    }
    if (target.id.empty()) {
      target.document.preferences.frozen = any_answers(arriving, target.sea());
      target.document.entries = shared(std::move(arriving));
      return SeaEditor::draft(open_->context(), target.name, std::move(target.document), mode);
    }
    if (target.id != open_->id()) {
      report_->notes.push_back(
          fmt::format("“{}” in the Library is on the same puzzle, so {}.", target.name,
                      target.arriving.empty() ? "it was opened" : "the entries went there"));
    }
    Draft draft = SeaEditor::draft(open_->context(), target.name, target.document, mode);
    draft.id = target.id;
    draft.start = [puzzle = target.puzzle_to_take, assumed = target.assumed,
                   whole = target.whole_week, arriving = std::move(arriving)](Editor& opened) {
      auto& editor = dynamic_cast<SeaEditor&>(opened);
      if (puzzle) editor.take_puzzle_file(*puzzle, assumed);
      if (arriving.empty()) return;
      // A whole file may repeat entries that are here, and gives them its own order.
      const std::vector<Entry>& before = *editor.document().entries;
      editor.receive(whole ? joined(arriving, entries_missing_from(arriving, before))
                           : joined(before, arriving));
    };
    return draft;
  }

  const SeaEditor* open_;
  Place from_;
  OpenReport* report_;
  std::deque<Target> targets_;
  bool came_with_puzzle_ = false;
  bool moves_open_entries_ = false;
};

}  // namespace

Likeness recognise(const File& file) {
  switch (kind_of_text(file.text)) {
    case TextKind::Entries: return Likeness::Certain;
    case TextKind::Other: return Likeness::None;
    case TextKind::Puzzle: break;
  }
  return lighthouses::read_puzzle(file.text, kPageLimits).value ? Likeness::Reads : Likeness::Faint;
}

std::vector<Draft> open_files(std::span<const File> files, Editor& open, Place from,
                              OpenReport& report) {
  return FileSorter(dynamic_cast<const SeaEditor&>(open), from, report).sort(files);
}

}  // namespace sightline::web::lighthouses_page
