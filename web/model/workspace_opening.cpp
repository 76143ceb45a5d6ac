// The parts of `Workspace` that open files and links.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text/encoding.hpp"
#include "core/text/safe_text.hpp"
#include "web/model/wording.hpp"
#include "web/model/workspace.hpp"

namespace sightline::web {
namespace {

/// The first `most` messages, one a line, and a count of the rest.
std::string join(const std::vector<std::string>& messages, std::size_t most) {
  std::string text;
  for (std::size_t index = 0; index < std::min(messages.size(), most); ++index) {
    text += (index == 0 ? "" : "\n") + messages[index];
  }
  if (messages.size() > most) text += fmt::format("\nand {} more", messages.size() - most);
  return text;
}

/// The index of the puzzle that each file belongs to. Files that come together are most likely of
/// one puzzle, so a doubtful file goes to the puzzle that has the most files that are certainly its
/// own.
std::vector<std::size_t> owners_of(std::span<const File> files, std::size_t on_screen) {
  const auto types = puzzle_types();
  std::vector<std::vector<Likeness>> likenesses;
  std::vector<int> certain(types.size());
  std::vector<int> readable(types.size());
  for (const File& file : files) {
    auto& likeness = likenesses.emplace_back(types.size());
    for (std::size_t type = 0; type < types.size(); ++type) {
      likeness[type] = types[type].recognise(file);
      if (likeness[type] == Likeness::Reads) ++readable[type];
      if (likeness[type] != Likeness::Certain) continue;
      ++certain[type];
      break;
    }
  }
  std::vector<std::size_t> owners;
  for (const auto& likeness : likenesses) {
    const auto claim = [&](std::size_t type) {
      const bool leads = certain[type] > 0 && certain[type] == std::ranges::max(certain);
      return std::tuple(likeness[type] == Likeness::Certain,
                        static_cast<int>(likeness[type]) + (leads ? 1 : 0), leads, readable[type],
                        type == on_screen);
    };
    std::size_t owner = 0;
    for (std::size_t type = 1; type < types.size(); ++type) {
      if (claim(type) > claim(owner)) owner = type;
    }
    owners.push_back(owner);
  }
  return owners;
}

/// A file that is certainly a puzzle's own is no program, whatever its text may look like.
SourceKind source_kind_of(const File& file) {
  if (const SourceKind named = source_kind_by_name(file); named != SourceKind::None) return named;
  const SourceKind guessed = source_kind_by_text(file);
  const auto owns = [&](const PuzzleType& type) {
    return type.recognise(file) == Likeness::Certain;
  };
  return guessed == SourceKind::None || std::ranges::any_of(puzzle_types(), owns) ? SourceKind::None
                                                                                  : guessed;
}

}  // namespace

/// The text that Sightline's first release saved stays in the browser. A flag in the Library
/// records that it has been imported.
void Workspace::take_over_first_release(bool chooses_screen) {
  std::vector<std::string> problems;
  for (std::size_t puzzle = 0; puzzle < puzzle_types().size(); ++puzzle) {
    OpenDocument& opened = open_documents_[puzzle];
    const std::string_view id = opened.type().id;
    const std::string text = host_->first_release_text(id);
    const Library::Key flag = "taken " + fingerprint(text);
    if (text.empty() || library_.has_flag(flag)) continue;
    const Parsed<Link> saved = read_link(text);
    auto draft = saved.value
                     ? opened.type().from_first_release(opened.context(), saved.value->state)
                     : std::nullopt;
    if (draft) {
      if (library_.latest_with(draft->id)) draft->id.clear();
      opened.open(std::move(*draft));
      if (chooses_screen && (at_home_ || host_->first_release_text("tab") == id)) activate(puzzle);
    } else {
      problems.push_back(fmt::format("The work saved in the {} tab {}, so it could not be opened.",
                                     id, saved.value ? "is damaged" : saved.error.message));
    }
    library_.set_flag(flag);
  }
  if (!problems.empty()) refuse(join(problems, problems.size()), true);
}

void Workspace::open(std::vector<File> files, std::vector<std::string> unread) {
  save_documents();  // A file may belong to a document in the Library, so that must be up to date.
  const std::size_t count = files.size() + unread.size();
  OpenReport report{.errors = std::move(unread)};
  std::vector<File> puzzle_files;
  std::vector<File> sources;
  for (File& file : files) {
    if (source_kind_of(file) != SourceKind::None) {
      sources.push_back(std::move(file));
      continue;
    }
    const Limits& limits = file.name.ends_with(kFileEnding) ? kProgramLimits : kPageLimits;
    Parsed<std::string> decoded =
        decode_text(std::move(file.text), {.name = "", .has_option = false}, limits);
    if (!report.note(file, decoded)) continue;
    file.text = std::move(*decoded.value);
    if (!open_own_file(file, report)) puzzle_files.push_back(std::move(file));
  }
  open_puzzle_files(std::move(puzzle_files), report);
  open_sources(std::move(sources), report);
  refusal_ = {};
  if (!report.errors.empty()) {
    refuse(join(report.errors, 20), report.errors.size() >= count);
  } else if (!report.warnings.empty()) {
    report.warnings.insert(report.warnings.begin(), report.notes.begin(), report.notes.end());
    host_->notify(Tone::Warning, join(report.warnings, 4));
  } else if (!report.notes.empty()) {
    host_->notify(Tone::Neutral, join(report.notes, 4));
  }
}

bool Workspace::open_own_file(const File& file, OpenReport& report) {
  if (Library::is_export(file.text)) {
    const auto same_content = [this](const Record& one, const Record& other) {
      if (one.version == other.version) return one.content == other.content;
      const auto first = editor_of(one);
      const auto second = editor_of(other);
      return first && second && first->content() == second->content();
    };
    const std::size_t added = library_.import_all(file, report, same_content);
    for (OpenDocument& opened : open_documents_) opened.follow();
    host_->notify(Tone::Good, added == 0 ? "The file holds no document that the Library lacks."
                                         : tally(added, "document") + " added to the Library.");
    return true;
  }
  if (!file.name.ends_with(kFileEnding)) return false;
  if (const auto problem = open_link(file.text)) report.refuse(file, {0, "the file " + *problem});
  return true;
}

void Workspace::open_puzzle_files(std::vector<File> files, OpenReport& report) {
  const std::size_t puzzles = puzzle_types().size();
  const std::vector<std::size_t> owners = owners_of(files, active_ % puzzles);
  const Place from = place();
  for (std::size_t puzzle = 0; puzzle < puzzles; ++puzzle) {
    std::vector<File> own;
    for (std::size_t file = 0; file < files.size(); ++file) {
      if (owners[file] == puzzle) own.push_back(std::move(files[file]));
    }
    if (own.empty()) continue;
    OpenDocument& opened = open_documents_[puzzle];
    std::vector<Draft> drafts = opened.type().open_files(own, opened.editor(), from, report);
    for (; drafts.size() > 1; drafts.pop_back()) {
      // A draft with an id stands for a document in the Library, to which its `start` adds.
      if (drafts.back().id.empty()) {
        opened.add_to_library(drafts.back());
      } else {
        opened.open(std::move(drafts.back()));
      }
    }
    if (!drafts.empty()) show(puzzle, std::move(drafts.front()));
  }
}

void Workspace::open_sources(std::vector<File> files, OpenReport& report) {
  const bool on_contest = place() == Place::Contest;
  std::erase_if(files, [&](const File& file) {
    if (source_kind_of(file) == SourceKind::Python) return false;
    const std::string advice =
        on_contest ? "run this on your own computer, with the files that Save gives"
                   : "try this on your own computer, with lizards test " +
                         (file.name == kPastedText ? "homework.cpp" : printable(file.name));
    report.refuse(file, {0, "the page runs only Python; " + advice});
    return true;
  });
  if (files.empty()) return;
  const std::size_t puzzle = on_contest ? active_ : 0;
  const OpenDocument& opened = open_documents_[puzzle];
  show(puzzle, opened.type().open_program(Source::of(std::move(files)), opened.editor()));
}

std::optional<std::string> Workspace::open_link(std::string_view text) {
  const auto types = puzzle_types();
  for (std::size_t puzzle = 0; puzzle < types.size(); ++puzzle) {
    const auto go_to = types[puzzle].go_to;
    if (go_to == nullptr || !go_to(open_documents_[puzzle].editor(), text)) continue;
    activate(puzzle);
    return std::nullopt;
  }
  const Parsed<Link> link = read_link(text);
  if (!link.value) return link.error.message;
  for (std::size_t puzzle = 0; puzzle < types.size(); ++puzzle) {
    if (types[puzzle].id != link.value->kind) continue;
    auto draft = types[puzzle].from_link(open_documents_[puzzle].context(), *link.value);
    if (!draft) break;
    show(puzzle, std::move(*draft));
    return std::nullopt;
  }
  return "is damaged";
}

bool Workspace::follow(std::string_view fragment) {
  save_documents();
  refusal_ = {};
  const auto problem = open_link(fragment);
  if (problem) refuse(fmt::format("This link {}. Your work is as you left it.", *problem), true);
  return !problem;
}

void Workspace::refuse(std::string message, bool of_everything) {
  host_->notify(Tone::Bad, message);
  refusal_ = {std::move(message), of_everything, screen(), active().steps(), result()};
}

std::string Workspace::summary() {
  if (!refusal_.message.empty() &&
      (refusal_.screen != screen() || refusal_.steps != active().steps())) {
    refusal_ = {};
    host_->dismiss_notice();
  }
  std::string shown = result();
  if (refusal_.message.empty()) return shown;
  if (refusal_.of_everything) return shown == refusal_.summary ? refusal_.message : shown;
  return shown == kSearching ? shown : shown + '\n' + refusal_.message;
}

}  // namespace sightline::web
