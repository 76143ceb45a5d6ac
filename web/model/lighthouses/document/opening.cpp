#include "web/model/lighthouses/document/opening.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "core/lighthouses/format/format.hpp"
#include "core/text/text_reader.hpp"
#include "web/model/lighthouses/document/editor.hpp"
#include "web/model/lighthouses/document/sample.hpp"
#include "web/model/lighthouses/play/games.hpp"
#include "web/model/lighthouses/solver/analyser.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lighthouses_page {
namespace {

using Context = Editor::Context;
using lighthouses::kind_of_text;
using lighthouses::TextKind;

/// A contest as Sightline's first release saved it in the browser.
struct Saved {
  Shared link;
  Document document;
};

void fields(auto& archive, Saved& saved) {
  archive(saved.link, saved.document.preferences, saved.document.sample, saved.document.entries);
  archive.check(saved.document.entries->size() <= kPageLimits.entries);
}

Document with_position(Document document, const Shared& link) {
  document.puzzle = link.position.puzzle;
  document.marks = link.position.marks;
  document.guest = link.contest;
  return document;
}

/// The id of the document that a contest link opens, so that a player who comes back by the link
/// finds their marks.
std::string id_of_contest(const Puzzle& puzzle) {
  return "contest " + fingerprint_of(puzzle);
}

/// A contest that files are being opened into.
struct Batch {
  std::string name;
  Document document;
  std::vector<Entry> entries{};
};

/// Whether the puzzle has a line of text above it and the usual number of ships. Such a file looks
/// just like an entry on which no ship was placed.
bool has_title(const Parsed<Puzzle>& puzzle, const File& file) {
  return puzzle.value && puzzle.value->ships == lighthouses::kUsualShips &&
         !puzzle.warnings.empty() &&
         puzzle.warnings.front().line == LineReader(file.text).next()->number;
}

bool is_shipless_entry(const File& file, const Sea& sea, const SeaEditor& on_screen) {
  if (file.named_like("puzzle")) return false;
  return file.named_like("entry") || sea == on_screen.puzzle().sea ||
         (file.name == kPastedText && on_screen.mode_index() == JudgeMode &&
          !on_screen.document().sample);
}

/// Adds a new contest to `batches` for each puzzle file, and returns the other files in the order
/// that they came.
std::vector<const File*> take_puzzles(std::span<const File> files, const SeaEditor& on_screen,
                                      std::vector<Batch>& batches, OpenReport& report) {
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
                    (has_bare_puzzle || is_shipless_entry(file, puzzle->value->sea, on_screen)))) {
      others.push_back(&file);
    } else if (report.note(file, *puzzle)) {
      batches.push_back({file.name, on_screen.new_contest(std::move(*puzzle->value))});
    }
  }
  return others;
}

bool mostly_answer(const std::vector<Entry>& entries, const Sea& sea) {
  const auto answers = [&](const Entry& entry) { return without_ships(entry.sea) == sea; };
  return 2 * std::ranges::count_if(entries, answers) > std::ssize(entries);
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

/// Adds a file's entries to the contest in `batches` whose puzzle they answer, or else to the first
/// contest. Returns whether the file holds a whole week's entries.
bool take_entries(const File& file, std::span<Batch> batches, OpenReport& report) {
  const auto read_for = [&](const Batch& batch) {
    return read_entries(file.text, batch.document.puzzle.sea, kPageLimits);
  };
  Batch* batch = &batches.front();
  auto parsed = read_for(*batch);
  for (Batch& other : batches.subspan(1)) {
    if (!parsed.value || !mostly_answer(*parsed.value, other.document.puzzle.sea)) continue;
    batch = &other;
    parsed = read_for(other);
    break;
  }
  if (parsed.value) append_damage_warnings(*parsed.value, parsed.warnings);
  if (!report.note(file, parsed)) return false;
  if (batch->entries.size() + parsed.value->size() > kPageLimits.entries) {
    report.refuse(file,
                  {0, fmt::format("with this file the contest is over the limit of {} entries",
                                  grouped(kPageLimits.entries))});
    return false;
  }
  const bool whole = is_whole_week(file, *parsed.value);
  std::ranges::move(*parsed.value, std::back_inserter(batch->entries));
  return whole;
}

Draft draft_of(Batch batch, const SeaEditor& on_screen) {
  // The user did not choose Play mode for the tutorial, so a file opened over it does not keep that
  // mode.
  const bool first_look = on_screen.game() != nullptr && on_screen.game()->deal.is_tutorial() &&
                          on_screen.mode_index() == PlayMode;
  const int mode = batch.entries.empty() && !first_look ? on_screen.mode_index() : JudgeMode;
  if (!batch.entries.empty()) batch.document.entries = shared(std::move(batch.entries));
  return SeaEditor::draft(on_screen.context(), batch.name, std::move(batch.document), mode);
}

std::vector<Draft> open_entries(std::span<const File* const> files, SeaEditor& editor,
                                OpenReport& report) {
  const Document& document = editor.document();
  Batch batch{files.front()->name, editor.new_contest(document.puzzle)};
  batch.document.guest = document.guest;
  const std::size_t earlier_errors = report.errors.size();
  bool whole = false;
  for (const File* file : files) whole |= take_entries(*file, {&batch, 1}, report);
  if (report.errors.size() - earlier_errors == files.size()) return {};

  const std::size_t in_all = document.entries->size() + batch.entries.size();
  if (!whole && !document.sample && in_all > kPageLimits.entries) {
    report.warn(*files.front(), {0, fmt::format("a contest holds up to {} entries, so these are "
                                                "in a new one",
                                                grouped(kPageLimits.entries))});
  }
  std::vector<Draft> drafts;
  if (document.sample || editor.game() != nullptr || (whole && !document.entries->empty()) ||
      in_all > kPageLimits.entries) {
    drafts.push_back(draft_of(std::move(batch), editor));
    drafts.back().mode = JudgeMode;
    return drafts;
  }
  batch.entries.insert(batch.entries.begin(), document.entries->begin(), document.entries->end());
  editor.change([&](Document& changed) { changed.entries = shared(std::move(batch.entries)); });
  if (editor.mode_index() != JudgeMode) editor.set_mode(JudgeMode);
  return drafts;
}

}  // namespace

Draft example_document(const Context& context) {
  Draft draft = SeaEditor::draft(context, "Sample contest", sample_contest(), JudgeMode);
  draft.id = "example contest";
  return draft;
}

Draft blank_document(const Context& context) {
  const Puzzle puzzle{Sea(lighthouses::kUsualSide, lighthouses::kUsualSide)};
  return SeaEditor::draft(context, "New contest", {puzzle}, SetMode);
}

std::unique_ptr<Editor> from_content(const Context& context, std::string_view content,
                                     int version) {
  auto document = decode<Document>(content, version);
  return document ? std::make_unique<SeaEditor>(context, std::move(*document)) : nullptr;
}

std::optional<Draft> from_link(const Context& context, const Link& link) {
  const auto held = decode<Shared>(link.state, link.version);
  if (!held) return std::nullopt;
  const auto& [puzzle, marks] = held->position;
  if (held->deal) return game_draft(context, puzzle, *held->deal);
  Draft draft = SeaEditor::draft(context, "Shared contest", with_position(Document(), *held),
                                 held->mode == SetMode ? SetMode : PlayMode);
  if (held->contest && marks == Marks(marks.rows(), marks.columns())) {
    draft.id = id_of_contest(puzzle);
  }
  return draft;
}

std::optional<Draft> from_first_release(const Context& context, std::string_view state) {
  auto saved = decode<Saved>(state, 1);
  if (!saved) return std::nullopt;
  const Shared& link = saved->link;
  Draft draft = SeaEditor::draft(context, link.contest ? "Shared contest" : "My contest",
                                 with_position(std::move(saved->document), link), link.mode);
  if (link.contest) draft.id = id_of_contest(link.position.puzzle);
  return draft;
}

Likeness recognise(const File& file) {
  switch (kind_of_text(file.text)) {
    case TextKind::Entries: return Likeness::Certain;
    case TextKind::Other: return Likeness::None;
    case TextKind::Puzzle: break;
  }
  return lighthouses::read_puzzle(file.text, kPageLimits).value ? Likeness::Reads : Likeness::Faint;
}

std::vector<Draft> open_files(std::span<const File> files, Editor& on_screen, OpenReport& report) {
  auto& editor = dynamic_cast<SeaEditor&>(on_screen);
  std::vector<Batch> batches;
  const std::vector<const File*> entry_files = take_puzzles(files, editor, batches, report);
  if (batches.empty() && !entry_files.empty()) return open_entries(entry_files, editor, report);

  for (const File* file : entry_files) take_entries(*file, batches, report);
  std::vector<Draft> drafts;
  const Document& shown = editor.document();
  for (Batch& batch : batches) {
    // The entries may have been opened before their puzzle.
    if (entry_files.empty() && !shown.sample &&
        mostly_answer(*shown.entries, batch.document.puzzle.sea)) {
      batch.document.entries = shown.entries;
    }
    const Puzzle puzzle = batch.document.puzzle;
    Draft& draft = drafts.emplace_back(draft_of(std::move(batch), editor));
    // A puzzle with no solution opens in Set mode, which suggests other rules. In Play mode the
    // user would try in vain.
    if (draft.mode == PlayMode && quick_status(puzzle) == lighthouses::Status::None) {
      draft.mode = SetMode;
    }
  }
  return drafts;
}

}  // namespace sightline::web::lighthouses_page
