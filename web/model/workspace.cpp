#include "web/model/workspace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text/encoding.hpp"
#include "core/text/safe_text.hpp"
#include "web/model/wording.hpp"

namespace sightline::web {
namespace {

/// The `Link::kind` of the text in which a browser tab remembers its open documents.
constexpr std::string_view kPlaceKind = "place";

struct Locations {
  std::size_t active = 0;
  std::vector<OpenDocument::Location> open_documents;
};

void fields(auto& archive, Locations& locations) {
  archive(locations.active, locations.open_documents);
}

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

}  // namespace

Workspace::Workspace(Host& host) : host_(&host), library_(host) {
  library_.refresh();
  const auto kept = read_link(host.recall_place()).value;
  Locations locations = decode<Locations>(kept ? kept->state : "").value_or(Locations{});
  locations.open_documents.resize(puzzle_types().size());
  active_ = std::min(locations.active, puzzle_types().size() - 1);
  std::vector<std::string> problems;
  for (const PuzzleType& type : puzzle_types()) {
    const std::size_t index = open_documents_.size();
    OpenDocument& opened = open_documents_.emplace_back(host, library_, type);
    if (!kept && host.first_release_text("tab") == type.id) active_ = index;
    if (take_over_first_release(opened, problems) || opened.resume(locations.open_documents[index]))
      continue;
    opened.add_to_library(type.example(opened.context()));
    if (!opened.return_to(locations.open_documents[index]))
      opened.open(type.starter(opened.context()));
  }
  refresh();
  if (!problems.empty()) refuse(join(problems, problems.size()), true);
}

/// The text that Sightline's first release saved stays in the browser. A flag in the Library
/// records that it has been imported.
bool Workspace::take_over_first_release(OpenDocument& opened, std::vector<std::string>& problems) {
  const std::string text = host_->first_release_text(opened.type().id);
  const Library::Key flag = "taken " + fingerprint(text);
  if (text.empty() || library_.has_flag(flag)) return false;
  const Parsed<Link> saved = read_link(text);
  auto draft = saved.value ? opened.type().from_first_release(opened.context(), saved.value->state)
                           : std::nullopt;
  if (draft) {
    if (library_.latest_with(draft->id)) draft->id.clear();
    opened.open(std::move(*draft));
  } else {
    problems.push_back(fmt::format("The work saved in the {} tab {}, so it could not be opened.",
                                   opened.type().id,
                                   saved.value ? "is damaged" : saved.error.message));
  }
  library_.set_flag(flag);
  return draft.has_value();
}

void Workspace::save() {
  Locations locations{active_, {}};
  for (OpenDocument& opened : open_documents_) {
    opened.editor().mode().set_seen(&opened == &active_document() && !host_->hidden());
    opened.save();
    opened.discard_closed();
    locations.open_documents.push_back(opened.location());
  }
  const std::string place = write_link({std::string(kPlaceKind), encode(locations)});
  if (std::exchange(remembered_place_, place) != place) host_->remember_place(place);
}

void Workspace::refresh() {
  save();
  library_.refresh();
  for (OpenDocument& opened : open_documents_) opened.follow();
  save();
}

void Workspace::open(std::vector<File> files, std::vector<std::string> unread) {
  const std::size_t count = files.size() + unread.size();
  OpenReport report{.errors = std::move(unread), .warnings = {}};
  std::vector<File> puzzle_files;
  for (File& file : files) {
    const Limits& limits = file.name.ends_with(kFileEnding) ? kProgramLimits : kPageLimits;
    Parsed<std::string> decoded = decode_text(std::move(file.text), {}, limits);
    if (!report.note(file, decoded)) continue;
    file.text = std::move(*decoded.value);
    if (!open_own_file(file, report)) puzzle_files.push_back(std::move(file));
  }
  open_puzzle_files(std::move(puzzle_files), report);
  refusal_ = {};
  if (!report.errors.empty()) {
    refuse(join(report.errors, 20), report.errors.size() >= count);
  } else if (!report.warnings.empty()) {
    host_->notify(Tone::Warning, join(report.warnings, 4));
  }
}

bool Workspace::open_own_file(const File& file, OpenReport& report) {
  if (Library::is_export(file.text)) {
    save();
    const std::size_t added = library_.import_all(file, report);
    host_->notify(Tone::Good, added == 0 ? "The file holds no document that the Library lacks."
                                         : tally(added, "document") + " added to the Library.");
    return true;
  }
  if (!file.name.ends_with(kFileEnding)) return false;
  if (const auto problem = open_link(file.text)) report.refuse(file, {0, "the file " + *problem});
  return true;
}

void Workspace::open_puzzle_files(std::vector<File> files, OpenReport& report) {
  const std::vector<std::size_t> owners = owners_of(files, active_);
  for (std::size_t index = 0; index < open_documents_.size(); ++index) {
    std::vector<File> own;
    for (std::size_t file = 0; file < files.size(); ++file) {
      if (owners[file] == index) own.push_back(std::move(files[file]));
    }
    if (own.empty()) continue;
    OpenDocument& opened = open_documents_[index];
    const std::size_t earlier_errors = report.errors.size();
    std::vector<Draft> drafts = opened.type().open_files(own, opened.editor(), report);
    for (; drafts.size() > 1; drafts.pop_back()) opened.add_to_library(drafts.back());
    if (!drafts.empty()) opened.open(std::move(drafts.front()));
    if (report.errors.size() - earlier_errors < own.size()) activate(index);
  }
}

std::optional<std::string> Workspace::open_link(std::string_view text) {
  for (std::size_t index = 0; index < open_documents_.size(); ++index) {
    const auto go_to = open_documents_[index].type().go_to;
    if (go_to == nullptr || !go_to(open_documents_[index].editor(), text)) continue;
    activate(index);
    return std::nullopt;
  }
  const Parsed<Link> link = read_link(text);
  if (!link.value) return link.error.message;
  for (std::size_t index = 0; index < open_documents_.size(); ++index) {
    OpenDocument& opened = open_documents_[index];
    if (opened.type().id != link.value->kind) continue;
    auto draft = opened.type().from_link(opened.context(), *link.value);
    if (!draft) break;
    opened.open(std::move(*draft));
    activate(index);
    return std::nullopt;
  }
  return "is damaged";
}

bool Workspace::follow(std::string_view fragment) {
  refusal_ = {};
  const auto problem = open_link(fragment);
  if (problem) refuse(fmt::format("This link {}. The board is as you left it.", *problem), true);
  return !problem;
}

Library::Key Workspace::saved(const Library::Key& key) {
  Library::Key newest = key;
  for (OpenDocument& opened : open_documents_) {
    const bool holds_it = opened.location().key == key;
    opened.save();
    if (holds_it) newest = opened.location().key;
  }
  return newest;
}

void Workspace::create(std::size_t puzzle) {
  OpenDocument& opened = open_documents_[puzzle];
  opened.open(opened.type().blank(opened.context()));
  activate(puzzle);
}

void Workspace::open_document(const Library::Key& key) {
  const Library::Key newest = saved(key);
  for (std::size_t index = 0; index < open_documents_.size(); ++index) {
    if (!open_documents_[index].open(newest)) continue;
    open_documents_[index].follow();
    return activate(index);
  }
  refuse("That document is damaged, or comes from a newer version of Sightline.", true);
}

void Workspace::rename(const Library::Key& key, std::string_view name) {
  const Library::Key newest = saved(key);
  const Record* record = library_.find(newest);
  if (record == nullptr || name.find_first_not_of(' ') == std::string_view::npos) return;
  Record renamed = *record;
  renamed.name = printable(name);
  // With an ordinary id, a renamed game is never dropped as an old one.
  if (game::is_game_id(renamed.id)) renamed.id = host_->fresh_key();
  const Library::Key successor = library_.put(std::move(renamed), newest);
  for (OpenDocument& opened : open_documents_) {
    if (opened.location().key == newest) opened.adopt_record(successor);
  }
}

void Workspace::duplicate(const Library::Key& key) {
  const Record* record = library_.find(saved(key));
  if (record == nullptr) return;
  Record copy = *record;
  copy.modified = host_->now();
  library_.put_as_new(std::move(copy));
}

void Workspace::remove(const Library::Key& key) {
  const Library::Key newest = saved(key);
  library_.remove(newest);
  for (OpenDocument& opened : open_documents_) {
    if (opened.location().key == newest && !opened.resume({})) opened.start_afresh();
  }
}

void Workspace::export_library() {
  for (OpenDocument& opened : open_documents_) opened.save();
  host_->download("library" + std::string(kFileEnding), library_.export_all());
}

void Workspace::refuse(std::string message, bool of_everything) {
  host_->notify(Tone::Bad, message);
  refusal_ = {std::move(message), of_everything, &active(), active().steps(),
              active().view().summary};
}

std::string Workspace::summary() {
  if (!refusal_.message.empty() &&
      (refusal_.editor != &active() || refusal_.steps != active().steps())) {
    refusal_ = {};
    host_->dismiss_notice();
  }
  const std::string& result = active().view().summary;
  if (refusal_.message.empty()) return result;
  if (refusal_.of_everything) return result == refusal_.summary ? refusal_.message : result;
  return result == kSearching ? result : result + '\n' + refusal_.message;
}

}  // namespace sightline::web
