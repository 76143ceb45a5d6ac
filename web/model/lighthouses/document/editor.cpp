#include "web/model/lighthouses/document/editor.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/lighthouses/format/format.hpp"
#include "web/model/lighthouses/document/entries.hpp"
#include "web/model/lighthouses/exam/exam.hpp"
#include "web/model/lighthouses/judge/judge.hpp"
#include "web/model/lighthouses/judge/rule_change.hpp"
#include "web/model/lighthouses/play/play.hpp"
#include "web/model/lighthouses/publish/publish.hpp"
#include "web/model/lighthouses/set/set.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lighthouses_page {

std::string fingerprint_of(const Puzzle& puzzle) {
  return fingerprint(link_to(kPuzzleId, puzzle).state);
}

Draft SeaEditor::draft(const Context& context, std::string name, Document document, int mode) {
  return {std::move(name), std::make_unique<SeaEditor>(context, std::move(document)), mode};
}

Document SeaEditor::new_contest(Puzzle other) const {
  const Preferences& own = preferences();
  return {.puzzle = std::move(other),
          .preferences = {
              .player = own.player,
              .shade_forbidden = own.shade_forbidden,
              .next = own.next,
              .announcement = {.send_to = document().guest ? "" : own.announcement.send_to}}};
}

std::vector<ModeChoice> SeaEditor::modes() const {
  constexpr ModeChoice kEnter{PlayMode, "Enter", Place::Contest};
  constexpr ModeChoice kJudge{JudgeMode, "Judge", Place::Contest};
  if (game() != nullptr) return {{PlayMode, "Play", Place::Play}};
  if (preferences().exam) return {{ExamMode, "My program", Place::Contest}, kJudge};
  if (document().guest) {
    // Judge stays while it is on screen, so that Undo can bring back its last entry.
    if (document().entries->empty() && mode_index() != JudgeMode) return {kEnter};
    return {kEnter, kJudge};
  }
  return {{SetMode, "Set", Place::Contest},
          {PublishMode, "Publish", Place::Contest},
          {PlayMode, "Try it", Place::Contest},
          kJudge};
}

void SeaEditor::set_mode(int index) {
  // Or one Undo too many among the player's marks would take out entries.
  if (frozen() && (index == PlayMode || mode_index() == PlayMode)) forget_history();
  proposal_.reset();
  EditorOf::set_mode(index);
}

const game::Game* SeaEditor::game() const {
  return preferences().game ? &*preferences().game : nullptr;
}

Link SeaEditor::game_link() const {
  return link_to(kPuzzleId, Shared{{puzzle(), no_marks()}, PlayMode, false, game()->deal});
}

void SeaEditor::edit_preferences(const std::function<void(Preferences&)>& edit) {
  Preferences changed = preferences();
  edit(changed);
  prefer(std::move(changed));
}

void SeaEditor::mark_as_published() {
  freeze();
  // A puzzle that players have is no longer a guess, for a puzzle file to overrule.
  if (preferences().assumed != Assumed::Puzzle) return;
  edit_preferences([](Preferences& changed) { changed.assumed = Assumed::Nothing; });
}

void SeaEditor::freeze() {
  if (frozen()) return;
  forget_history();
  edit_preferences([](Preferences& changed) { changed.frozen = true; });
}

void SeaEditor::freeze_if_answered() {
  if (any_answers(*document().entries, puzzle().sea)) freeze();
}

void SeaEditor::freeze_for_file() {
  if (!frozen()) {
    host().notify(Tone::Neutral, "The puzzle is now frozen, as saved. Set has Edit a copy.");
  }
  mark_as_published();
}

void SeaEditor::edit_a_copy() const {
  Document copy = new_contest(puzzle());
  copy.preferences.show_solution = preferences().show_solution;
  context().open(draft(context(), "New contest", std::move(copy), SetMode));
}

void SeaEditor::take_puzzle_file(Puzzle stated, Assumed assumed) {
  if (!document().guest && preferences().assumed != Assumed::Puzzle) return;
  change([&](Document& changed) {
    if (stated.sea != changed.puzzle.sea) changed.marks = {stated.sea.rows(), stated.sea.columns()};
    changed.puzzle = std::move(stated);
    changed.guest = false;
    changed.preferences.frozen = true;
    changed.preferences.show_solution = false;
    changed.preferences.assumed = assumed;
  });
  forget_history();
}

void SeaEditor::receive(std::vector<Entry> entries) {
  if (any_answers(entries, puzzle().sea)) freeze();
  if (mode_index() != JudgeMode && has_mode(JudgeMode)) set_mode(JudgeMode);
  change([&](Document& changed) { changed.entries = shared(std::move(entries)); });
  // Someone else's contest has no Judge until it has entries.
  if (mode_index() != JudgeMode) set_mode(JudgeMode);
}

void SeaEditor::follow_step(const Document& before, Document& after) {
  proposal_.reset();
  // A program's output is of the files as they were.
  if (after.preferences.exam) after.preferences.exam->has_run = false;
  if (after.entries->size() >= before.entries->size()) return;
  Document removed = new_contest(before.puzzle);
  const std::vector<Entry> gone = entries_missing_from(*after.entries, *before.entries);
  // Their duplicates are kept with them, so that `take_back` knows how many of each there were.
  removed.entries = shared(entries_equal_to_any(gone, *before.entries));
  removed.preferences.frozen = true;
  const std::string part = tally(gone.size(), "entry", "entries");
  context().keep_removed(SeaEditor(context(), std::move(removed)), part);
}

void SeaEditor::keep_puzzle() const {
  context().keep_removed(SeaEditor(context(), new_contest(puzzle())), "The lighthouses");
}

bool SeaEditor::take_back(const Editor& removed) {
  const Document& kept = dynamic_cast<const SeaEditor&>(removed).document();
  const Sea cleared(kept.puzzle.sea.rows(), kept.puzzle.sea.columns());
  if (puzzle().sea == cleared && kept.puzzle.sea != cleared && !frozen() && kept.entries->empty() &&
      document().marks == no_marks()) {
    change([&](Document& changed) { changed.puzzle.sea = kept.puzzle.sea; });
  }
  if (kept.puzzle.sea != puzzle().sea) return false;
  if (!kept.entries->empty()) {
    const std::vector<Entry>& own = *document().entries;
    std::vector<Entry> all = joined(own, entries_missing_from(own, *kept.entries));
    if (all.size() > kPageLimits.entries) return false;
    receive(std::move(all));
    return true;
  }
  if (document().marks != no_marks() && document().marks != kept.marks) return false;
  change([&](Document& changed) { changed.marks = kept.marks; });
  return true;
}

void SeaEditor::propose(Rules rules) {
  if (document().guest || game() != nullptr) return;
  proposal_ = {rules, effect_of_rules(rules, document())};
}

void SeaEditor::accept_proposal() {
  if (!proposal_) return;
  change([rules = proposal_->rules](Document& changed) {
    changed.puzzle = rules.on(changed.puzzle.sea);
    changed.preferences.assumed = Assumed::Nothing;
  });
  proposal_.reset();
  // Undo would change the verdicts back without saying whose.
  if (frozen()) forget_history();
}

Preview SeaEditor::preview() const {
  const Sea& sea = puzzle().sea;
  const auto dot_at = [&](Square cell) {
    if (sea[cell].is_lighthouse()) return Dot::Fixture;
    return document().marks[cell] == kShip ? Dot::Piece : Dot::Ground;
  };
  const std::size_t entries = document().entries->size();
  if (game() != nullptr)
    return {thumbnail_of(sea.rows(), sea.columns(), dot_at), game()->caption()};
  if (preferences().exam)
    return {thumbnail_of(sea.rows(), sea.columns(), dot_at), "A practice exam"};
  const std::string_view whose = document().guest ? "Someone else's" : "Your";
  return {
      thumbnail_of(sea.rows(), sea.columns(), dot_at),
      fmt::format("{} {} × {} contest{}", document().sample ? "A sample" : whose, sea.rows(),
                  sea.columns(), entries == 0 ? "" : ", " + tally(entries, "entry", "entries"))};
}

std::unique_ptr<ModeOf<Scene>> SeaEditor::make_mode() {
  switch (mode_index()) {
    case PublishMode: return std::make_unique<Publish>(*this);
    case PlayMode: return std::make_unique<Play>(*this);
    case ExamMode: return std::make_unique<Exam>(*this);
    case JudgeMode: return std::make_unique<Judge>(*this);
    default: return std::make_unique<Set>(*this);
  }
}

std::vector<Download> SeaEditor::downloads() {
  if (game() != nullptr) return {};
  return {{"puzzle.txt", "The lighthouses alone", [this] {
             freeze_for_file();
             download_puzzle();
           }}};
}

void SeaEditor::download_puzzle() const {
  host().download("puzzle.txt", write_puzzle(puzzle()));
}

std::optional<Card> SeaEditor::warning_before_publishing() const {
  using lighthouses::Status;
  if (document().guest) return std::nullopt;
  Status status = Status::Unknown;
  if (const auto* set = in<Set>()) status = set->analysis().status;
  if (const auto* publish = in<Publish>()) status = publish->analysis().status;
  // A browser lets the page copy a link only during the press, so this cannot wait for a worker.
  if (status == Status::Unknown) status = quick_status(puzzle());
  switch (status) {
    case Status::Unique: return std::nullopt;
    case Status::None:
      return Card{Tone::Bad, "This puzzle has no solution", "No entry could be correct."};
    case Status::Multiple:
      return Card{Tone::Warning, "This puzzle has several solutions",
                  "Players would have to guess. Each of the solutions would be judged correct."};
    case Status::Unknown: break;
  }
  return Card{Tone::Warning, "Its solutions have not been counted",
              "This puzzle may have none, or several. Set and Publish count them."};
}

Link SeaEditor::contest_link(bool with_marks) const {
  const Position position{puzzle(), with_marks ? document().marks : no_marks()};
  return link_to(kPuzzleId, Shared{position, PlayMode, true, {}, preferences().announcement});
}

void SeaEditor::share() {
  if (game() != nullptr) return Editor::share(game_link(), "Link (the puzzle alone)");
  publish([this] { Editor::share(contest_link(false), "Contest link (the puzzle alone)"); });
}

void SeaEditor::share_with_marks() {
  mark_as_published();
  const Shared link{
      {puzzle(), document().marks}, PlayMode, document().guest, {}, preferences().announcement};
  Editor::share(link_to(kPuzzleId, link), "Link with your marks");
}

void SeaEditor::share_with_solution() {
  if (document().guest) return share();
  const Shared link{{puzzle(), no_marks()}, SetMode, false, {}, preferences().announcement};
  Editor::share(link_to(kPuzzleId, link), "Link with the solution");
}

}  // namespace sightline::web::lighthouses_page
