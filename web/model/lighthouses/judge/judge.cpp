#include "web/model/lighthouses/judge/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/lighthouses/contest/report.hpp"
#include "core/lighthouses/format/format.hpp"
#include "core/text/safe_text.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lighthouses_page {
namespace {

/// The index of the entry that `after` has more than `before`, if there is just one.
std::optional<std::size_t> only_new_entry(std::span<const Entry> before,
                                          std::span<const Entry> after) {
  if (after.size() != before.size() + 1) return std::nullopt;
  const auto same = [](const Entry& one, const Entry& other) {
    return one.name == other.name && one.sea == other.sea;
  };
  return std::ranges::mismatch(before, after, same).in1 - before.begin();
}

/// Whether the contest has no title, closing date or marks.
bool has_only_entries(const Document& contest) {
  const Announcement& announced = contest.preferences.announcement;
  return announced.title.empty() && !announced.closing_date &&
         contest.marks == Marks(contest.marks.rows(), contest.marks.columns());
}

}  // namespace

std::string_view label_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::Unreadable: return "Unreadable";
    case Verdict::OtherPuzzle: return "Other puzzle";
    case Verdict::ShipCount: return "Ship count";
    case Verdict::Adjacency: return "Adjacency";
    case Verdict::LighthouseCount: return "Lighthouse count";
    case Verdict::Correct: return "Correct";
    case Verdict::Unlit: return "Unlit";
  }
  return {};
}

Tone tone_of(Verdict verdict) {
  if (verdict == Verdict::Correct) return Tone::Good;
  return verdict <= Verdict::OtherPuzzle ? Tone::Warning : Tone::Bad;
}

Judge::Judge(SeaEditor& editor) : editor_(&editor), analyser_(editor) {
  judge_all();
}

void Judge::document_changed() {
  judge_all();
}

void Judge::judge_all() {
  const Document& document = editor_->document();
  if (judged_ == document.entries && contest_.puzzle() == document.puzzle) return;
  if (std::exchange(judged_, document.entries) == document.entries) {
    contest_.set_puzzle(document.puzzle);
  } else {
    const std::optional<std::size_t> added = only_new_entry(contest_.entries(), *document.entries);
    contest_ = lighthouses::Contest(document.puzzle, *document.entries);
    duplicates_ = lighthouses::find_duplicates(*document.entries);
    query_ = {};
    chosen_ = added;
  }
  look_for_entries_elsewhere();
  their_puzzle_ = contest_.puzzle_of_the_majority();
  // Entries with another number of ships are simply wrong, unless that number was a guess of ours.
  const bool guessed = document.preferences.assumed != Assumed::Nothing;
  fleet_advice_ = guessed ? advice_on_ship_count(contest_) : std::nullopt;
  if (contest_.count(Verdict::Correct) == 0) analyser_.follow();
  set_query(query_);
  choose(chosen_);
}

std::vector<StoredContest> Judge::twins() const {
  if (editor_->document().sample) return {};
  const Puzzle& puzzle = editor_->puzzle();
  auto others = contests_on(puzzle.sea, *editor_->context().library, editor_->id());
  std::erase_if(others, [&](const StoredContest& other) {
    const bool rules_known = other.document.preferences.assumed != Assumed::Puzzle;
    return other.document.entries->empty() || (rules_known && other.document.puzzle != puzzle);
  });
  return others;
}

void Judge::look_for_entries_elsewhere() {
  elsewhere_.clear();
  for (const StoredContest& other : twins()) {
    const std::vector<Entry> lacking = entries_missing_from(*judged_, *other.document.entries);
    elsewhere_ = joined(elsewhere_, entries_missing_from(elsewhere_, lacking));
  }
}

void Judge::bring_in_entries() {
  look_for_entries_elsewhere();
  if (judged_->size() + elsewhere_.size() > kPageLimits.entries) {
    return editor_->host().notify(
        Tone::Bad, fmt::format("A contest holds up to {} entries.", grouped(kPageLimits.entries)));
  }
  std::string notice = "Brought in " + tally(elsewhere_.size(), "entry", "entries") + '.';
  for (const StoredContest& other : twins()) {
    if (!has_only_entries(other.document)) continue;
    editor_->context().library->remove(other.key);
    notice += fmt::format(" “{}” had nothing else, and is under Recently deleted.", other.name);
  }
  editor_->host().notify(Tone::Neutral, notice);
  editor_->receive(joined(*judged_, elsewhere_));
}

void Judge::set_query(TableQuery query) {
  query_ = std::move(query);
  if (query_.verdict && contest_.count(*query_.verdict) == 0) query_.verdict.reset();
  query_.only_duplicates &= !duplicates_.empty();
  rows_ = table_rows(contest_, duplicates_, query_);
}

void Judge::choose(std::optional<std::size_t> entry) {
  chosen_ = entry;
  faults_.clear();
  if (entry) faults_ = faults_of(contest_.puzzle(), contest_.entries()[*entry]);
  trial_.square.reset();
  editor_->scene_changed();
}

void Judge::choose_next(int step) {
  if (rows_.empty()) return;
  const std::ptrdiff_t count = std::ssize(rows_);
  std::ptrdiff_t row = std::find(rows_.begin(), rows_.end(), chosen_) - rows_.begin();
  if (row == count && step > 0) row = -1;
  row = (row + step + count) % count;
  choose(rows_[row]);
}

void Judge::set_trial(Trial trial) {
  if (trial.square && !sea_on_board().contains(*trial.square)) trial.square.reset();
  trial_ = trial;
  editor_->scene_changed();
}

std::string Judge::trial_difficulty() const {
  return lighthouses::difficulty_report(trial_.number);
}

std::string Judge::trial_squares() const {
  return trial_.square ? forbidden_report(sea_on_board(), *trial_.square) : "";
}

const Sea& Judge::sea_on_board() const {
  if (!chosen_ || contest_.entries()[*chosen_].damage) return contest_.puzzle().sea;
  return contest_.entries()[*chosen_].sea;
}

void Judge::show_faults(Scene& scene) const {
  const Sea& sea = sea_on_board();
  const Verdict verdict = contest_.verdict(*chosen_);
  if (verdict == Verdict::Adjacency) scene.show_contacts(sea);
  if (verdict >= Verdict::LighthouseCount) scene.show_sightings(sea, true);
  int ships = 0;
  for (const Fault& fault : faults_) {
    for (const Square square : fault.squares) {
      if (!sea.contains(square)) continue;
      DrawnCell& drawn = scene.board[square];
      if (verdict == Verdict::ShipCount) {
        drawn.ordinal = ++ships;
      } else {
        drawn.fault = true;
      }
      if (verdict == Verdict::OtherPuzzle && drawn.cell.is_water()) drawn.ghost = Ghost::Lighthouse;
      if (verdict != Verdict::LighthouseCount) continue;
      for (const Square ship : ships_seen_from(sea, square)) scene.board[ship].highlighted = true;
    }
  }
}

Scene Judge::scene() const {
  Scene scene(sea_on_board());
  if (chosen_) show_faults(scene);
  if (trial_.square) scene.show_trial(sea_on_board(), *trial_.square, trial_.number);
  return scene;
}

Card Judge::card() const {
  const std::size_t entries = contest_.entries().size();
  const std::vector<Advice> rules = advice();
  const bool unsolvable = analyser_.analysis().status == lighthouses::Status::None;
  if (entries == 0 && unsolvable) return {Tone::Warning, "No solution", analyser_.card().detail};
  if (entries == 0) {
    return {Tone::Neutral, "No entries yet",
            "Open, drop or paste a solution.txt, or any number of single entries. They never "
            "leave this browser."};
  }
  if (their_puzzle_) {
    return {Tone::Warning, "Is this the right puzzle?",
            "Most entries answer another puzzle than the one on screen."};
  }
  const std::size_t correct = contest_.count(Verdict::Correct);
  std::string detail;
  const auto add = [&detail](std::string_view line) {
    if (!line.empty()) detail.append(detail.empty() ? "" : "\n").append(line);
  };
  if (editor_->document().sample && !editor_->preferences().exam)
    add("This is a sample. Open your own puzzle.txt and solution.txt.");
  if (correct == 0 && unsolvable) add("With these rules, the puzzle has no solution.");
  add(in_words(rules));
  add(note_on_duplicates());
  if (!elsewhere_.empty()) {
    add(fmt::format("The Library has {} for this puzzle, in another contest.",
                    tally(elsewhere_.size(), "more entry", "more entries")));
  }
  return {correct > 0 ? Tone::Good : Tone::Neutral,
          fmt::format("{} correct of {}", grouped(correct), grouped(entries)), detail};
}

std::string Judge::summary() const {
  std::string text;
  if (trial_.square) {
    text = fmt::format("Exercise 1\n{}Exercise 2\n{}", trial_difficulty(), trial_squares());
  }
  if (contest_.entries().empty()) return text + card().text();
  text += contest_report(contest_);
  if (const std::size_t count = contest_.count(Verdict::Unreadable); count > 0) {
    text += fmt::format("Unreadable, and counted in no part: {}\n", count);
  }
  if (const std::string detail = card().detail; !detail.empty() && !editor_->document().sample) {
    text += detail + '\n';
  }
  if (editor_->preferences().assumed == Assumed::Puzzle) {
    text += assumption_about(editor_->document()) + '\n';
  }
  if (chosen_) {
    const Entry& entry = contest_.entries()[*chosen_];
    text += fmt::format(
        "On the board: {}. {}. {}", printable(entry.name), label_of(contest_.verdict(*chosen_)),
        faults_.empty() ? "" : as_sentence(reasons_in_brief(editor_->puzzle(), entry)));
  }
  return text;
}

void Judge::describe(const Scene& /*scene*/, View& view) const {
  view.card = card();
  view.summary = summary();
  if (contest_.entries().empty()) return;
  view.downloads.push_back({"solution.txt", "All the entries", [this] { download_entries(); }});
  view.downloads.push_back({"winners.txt", "The correct ones", [this] { download_winners(); }});
  view.downloads.push_back({"results.csv", "Every verdict", [this] { download_table(); }});
}

void Judge::use_their_puzzle() const {
  if (!their_puzzle_) return;
  const Editor::Context& context = editor_->context();
  Document theirs = editor_->new_contest(*their_puzzle_);
  theirs.entries = judged_;
  theirs.preferences.frozen = true;
  theirs.preferences.assumed = Assumed::Puzzle;
  Draft draft = SeaEditor::draft(context, "The entries' own puzzle", std::move(theirs), JudgeMode);
  if (const auto known = contests_on(their_puzzle_->sea, *context.library); !known.empty()) {
    draft.id = known.front().id;
    draft.start = [entries = judged_](Editor& opened) {
      auto& editor = dynamic_cast<SeaEditor&>(opened);
      std::vector<Entry> theirs_only = *entries;
      std::erase_if(theirs_only, [&](const Entry& entry) {
        return without_ships(entry.sea) != editor.puzzle().sea;
      });
      const std::vector<Entry>& own = *editor.document().entries;
      editor.receive(joined(own, entries_missing_from(own, theirs_only)));
    };
  }
  context.open(std::move(draft));
}

std::vector<Advice> Judge::advice() const {
  if (their_puzzle_ || contest_.count(Verdict::Correct) > 0) return {};
  const Analysis& analysis = analyser_.analysis();
  // A puzzle that has just one solution by its present rules was surely meant to have those.
  const bool in_doubt = !analyser_.running() && analysis.status != lighthouses::Status::Unique;
  return fleet_advice_ && in_doubt ? std::vector{*fleet_advice_} : analysis.advice;
}

const Duplicate* Judge::duplicate_at(std::size_t entry) const {
  const auto found = std::ranges::lower_bound(duplicates_, entry, {}, &Duplicate::entry);
  return found != duplicates_.end() && found->entry == entry ? &*found : nullptr;
}

std::size_t Judge::copies() const {
  return std::ranges::count(duplicates_, true, &Duplicate::same_grid);
}

std::string Judge::note_on_duplicates() const {
  std::string note;
  const auto add = [&](std::size_t count, std::string_view one, std::string_view many) {
    if (count > 0) note += (note.empty() ? "" : " ") + tally(count, one, many);
  };
  add(copies(), "entry is a duplicate of an earlier one.",
      "entries are duplicates of earlier ones.");
  add(duplicates_.size() - copies(), "entry has the same name as an earlier one, but another grid.",
      "entries have the same name as earlier ones, but other grids.");
  return note;
}

void Judge::set_entries(std::vector<Entry> entries, std::optional<std::size_t> chosen) {
  const TableQuery query = query_;
  editor_->change([&](Document& document) { document.entries = shared(std::move(entries)); });
  set_query(query);
  choose(chosen);
}

void Judge::remove(std::size_t entry) {
  std::vector<Entry> entries = *judged_;
  editor_->host().notify(
      Tone::Neutral, fmt::format("Removed {}. Undo brings it back.", excerpt(entries[entry].name)));
  entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(entry));
  set_entries(std::move(entries), std::nullopt);
}

void Judge::remove_copies() {
  std::vector<Entry> entries;
  for (std::size_t index = 0; index < judged_->size(); ++index) {
    const Duplicate* duplicate = duplicate_at(index);
    if (duplicate == nullptr || !duplicate->same_grid) entries.push_back((*judged_)[index]);
  }
  set_entries(std::move(entries), std::nullopt);
}

void Judge::replace(const Duplicate& duplicate) {
  std::vector<Entry> entries = *judged_;
  entries[duplicate.earlier] = entries[duplicate.entry];
  entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(duplicate.entry));
  set_entries(std::move(entries), duplicate.earlier);
}

void Judge::clear_entries() {
  set_entries({}, std::nullopt);
}

void Judge::download_winners() const {
  editor_->host().download("winners.txt", winners_report(contest_));
}

void Judge::download_table() const {
  editor_->host().download("results.csv", contest_csv(contest_));
}

void Judge::download_entries() const {
  editor_->host().download("solution.txt", lighthouses::write_entries(contest_.entries()));
}

}  // namespace sightline::web::lighthouses_page
