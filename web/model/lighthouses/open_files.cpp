// What opening files does to the lighthouse tab. A puzzle replaces the puzzle, and a solution.txt
// the entries; single entries join those already there, as they trickle in through the week.

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "core/base/text_reader.hpp"
#include "core/lighthouses/format.hpp"
#include "web/model/lighthouses/sea_document.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::seas {
namespace {

using lighthouses::kind_of_text;
using lighthouses::TextKind;

struct Batch {
  std::optional<Puzzle> puzzle;
  std::vector<Entry> entries;
  bool replaces_entries = false;
};

void take_puzzle(const File& file, Batch& batch, OpenReport& report) {
  Parsed<Puzzle> parsed = lighthouses::read_puzzle(file.text, kPageLimits);
  if (parsed.value && batch.puzzle) {
    report.refuse(file, {0, "a second puzzle; expected one at a time"});
  } else if (report.note(file, parsed)) {
    batch.puzzle = std::move(parsed.value);
  }
}

void take_entries(const File& file, const Work& work, Batch& batch, OpenReport& report) {
  auto parsed = read_entries(file.text, batch.puzzle.value_or(work.puzzle).sea, kPageLimits);
  if (parsed.value) append_damage_warnings(*parsed.value, parsed.warnings);
  if (!report.note(file, parsed)) return;
  std::vector<Entry>& entries = *parsed.value;
  const bool counted = whole_number(only_cell(LineReader(file.text).next()->text)).has_value();
  const bool single = entries.size() == 1 && (!counted || whole_number(entries.front().name));
  const bool replaces = batch.replaces_entries || !single;
  const std::size_t kept = replaces ? 0 : work.entries->size();
  if (kept + batch.entries.size() + entries.size() > kPageLimits.entries) {
    report.refuse(file,
                  {0, fmt::format("with this file the contest is over the limit of {} entries",
                                  grouped(kPageLimits.entries))});
    return;
  }
  batch.replaces_entries = replaces;
  std::ranges::move(entries, std::back_inserter(batch.entries));
}

/// A puzzle under a title, or an entry on which no ship was placed: they look the same.
bool has_title(const File& file) {
  return !lighthouses::read_puzzle(file.text, kPageLimits).warnings.empty();
}

/// Leaves the puzzles in `puzzles`, and returns the rest in the order that they came.
std::vector<const File*> sort_out(std::span<const File> files, std::vector<const File*>& puzzles) {
  const auto is_puzzle = [](const File& file) {
    return kind_of_text(file.text) != TextKind::Entries;
  };
  const bool has_bare_puzzle = std::ranges::any_of(
      files, [&](const File& file) { return is_puzzle(file) && !has_title(file); });
  std::vector<const File*> entries;
  for (const File& file : files) {
    const bool doubtful = has_bare_puzzle || file.name.starts_with("entry");
    (is_puzzle(file) && !(doubtful && has_title(file)) ? puzzles : entries).push_back(&file);
  }
  return entries;
}

}  // namespace

Likeness SeaDocument::recognise(const File& file) const {
  switch (kind_of_text(file.text)) {
    case TextKind::Entries: return Likeness::Certain;
    case TextKind::Other: return Likeness::None;
    case TextKind::Puzzle: break;
  }
  return lighthouses::read_puzzle(file.text, kPageLimits).value ? Likeness::Reads : Likeness::Faint;
}

void SeaDocument::open(std::span<const File> files, OpenReport& report) {
  Batch batch{.puzzle = {}, .entries = {}, .replaces_entries = desk_.work().sample_entries};
  std::vector<const File*> puzzle_files;
  const std::vector<const File*> entry_files = sort_out(files, puzzle_files);
  for (const File* file : puzzle_files) take_puzzle(*file, batch, report);
  if (batch.puzzle && batch.puzzle != desk_.puzzle()) batch.replaces_entries = true;
  const std::size_t refused_before = report.errors.size();
  for (const File* file : entry_files) take_entries(*file, desk_.work(), batch, report);
  const bool has_entries = report.errors.size() - refused_before < entry_files.size();
  if (!batch.puzzle && !has_entries) return;

  desk_.change([&](Work& work) {
    if (batch.puzzle) work.replace_puzzle(std::move(*batch.puzzle));
    if (!has_entries) return;
    if (!batch.replaces_entries) {
      batch.entries.insert(batch.entries.begin(), work.entries->begin(), work.entries->end());
    }
    work.entries = share(std::move(batch.entries));
    work.sample_entries = false;
    work.mode = Mode::Judge;
  });
}

}  // namespace sightline::web::seas
