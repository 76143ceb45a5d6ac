#include "web/model/workspace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text/safe_text.hpp"
#include "web/model/game/session.hpp"

namespace sightline::web {
namespace {

/// The `Link::kind` of the text in which a browser tab remembers its open documents.
constexpr std::string_view kPlaceKind = "place";
/// The `Link::kind` of an entry in the browser's history.
constexpr std::string_view kScreenKind = "screen";

/// What a browser tab remembers over a reload.
struct Locations {
  std::size_t active = 0;
  std::vector<OpenDocument::Location> open_documents;
  bool at_home = false;
  Day day = 0;  ///< The date on which the document on screen was last used.
};

void fields(auto& archive, Locations& locations) {
  archive(locations.active, locations.open_documents);
  if (archive.version() >= 4) archive(locations.at_home, locations.day);
}

/// An entry in the browser's history. That of Play's list of puzzles has an empty `id`.
struct Screen {
  std::size_t active = 0;
  std::string id{};
  int mode = 0;
  std::string section{};
};

void fields(auto& archive, Screen& screen) {
  archive(screen.active, screen.id, screen.mode, screen.section);
}

template <typename Value>
std::optional<Value> read_as(std::string_view text) {
  const auto link = read_link(text).value;
  return link ? decode<Value>(link->state, link->version) : std::nullopt;
}

}  // namespace

Workspace::Workspace(Host& host) : host_(&host), library_(host) {
  library_.refresh();
  library_.forget_old_deletions();
  const auto types = puzzle_types();
  const auto kept = read_as<Locations>(host.recall_place());
  Locations locations = kept.value_or(Locations{.open_documents = {}, .at_home = true});
  locations.open_documents.resize(2 * types.size());
  for (std::size_t index = 0; index < locations.open_documents.size(); ++index) {
    const std::size_t puzzle = index % types.size();
    open_documents_.emplace_back(context_for(puzzle), types[puzzle], index >= types.size())
        .resume(locations.open_documents[index]);
  }
  active_ = std::min(locations.active, open_documents_.size() - 1);
  // A player who comes back, in a new tab or on a new day, is shown what there is to play. Releases
  // before version 4 remembered a game among the other documents.
  const bool was_playing =
      active_document().holds_games() || game::is_game_id(locations.open_documents[active_].id);
  const bool comes_back = host.is_new_tab() || locations.day != today(host);
  if (!locations.at_home && !(was_playing && comes_back)) activate(active_);
  take_over_first_release(!kept);
  refresh();
}

std::size_t Workspace::index_of(std::size_t puzzle, bool game) {
  return puzzle + (game ? puzzle_types().size() : 0);
}

Editor::Context Workspace::context_for(std::size_t puzzle) {
  return {host_, [this, puzzle](Draft draft) { show(puzzle, std::move(draft)); }, &library_,
          [this, puzzle](const Editor& removed, std::string_view part) {
            open_documents_[index_of(puzzle, removed.game() != nullptr)].keep_removed(removed,
                                                                                      part);
          }};
}

game::Session& Workspace::session_of(std::size_t puzzle) const {
  return *open_documents_[index_of(puzzle, true)].editor().mode().session();
}

void Workspace::activate(std::size_t index) {
  active_ = index;
  at_home_ = false;
  used_on_ = today(*host_);
  // A puzzle that is still being made would take the screen from what the user has chosen since.
  for (std::size_t puzzle = 0; puzzle < puzzle_types().size(); ++puzzle) {
    if (session_of(puzzle).dealing()) session_of(puzzle).stop_dealing();
  }
  if (active_document().holds_games()) active().mode().session()->start_clock();
}

void Workspace::show(std::size_t puzzle, Draft draft) {
  const std::size_t index = index_of(puzzle, draft.editor->game() != nullptr);
  open_documents_[index].open(std::move(draft));
  activate(index);
}

bool Workspace::show(const Library::Key& key) {
  for (std::size_t index = 0; index < open_documents_.size(); ++index) {
    if (!open_documents_[index].open(key)) continue;
    open_documents_[index].follow();
    activate(index);
    return true;
  }
  return false;
}

void Workspace::go_to(Place place) {
  at_home_ |= place == Place::Play;
  for (std::size_t puzzle = 0; puzzle < puzzle_types().size(); ++puzzle) {
    Editor& editor = open_documents_[puzzle].editor();
    const std::vector<ModeChoice> modes = editor.modes();
    const auto first = std::ranges::find(modes, place, &ModeChoice::place);
    if (first == modes.end()) continue;
    if (editor.place() != place) {
      last_modes_.at(static_cast<std::size_t>(editor.place())) = editor.mode_index();
      editor.set_mode(last_modes_.at(static_cast<std::size_t>(place)).value_or(first->index));
    }
    return activate(puzzle);
  }
}

std::string Workspace::screen() const {
  const Screen shown =
      at_home_ ? Screen{}
               : Screen{active_, active().id(), active().mode_index(), active().section()};
  return write_link({std::string(kScreenKind), encode(shown), kNewestVersion});
}

void Workspace::return_to(std::string_view screen) {
  const auto wanted = read_as<Screen>(screen);
  if (!wanted || wanted->active >= open_documents_.size()) return;
  if (wanted->id.empty()) {
    at_home_ = true;
  } else {
    if (open_documents_[wanted->active].return_to({"", wanted->id, wanted->mode})) {
      open_documents_[wanted->active].editor().show_section(wanted->section);
    } else {
      host_->notify(Tone::Neutral, "That document is no longer in the Library.");
    }
    activate(wanted->active);
  }
  screen_in_history_ = this->screen();
}

void Workspace::save_documents() {
  for (OpenDocument& opened : open_documents_) {
    opened.editor().mode().set_seen(!at_home_ && &opened == &active_document() && !host_->hidden());
    opened.save();
  }
}

void Workspace::follow_the_date() {
  if (std::exchange(steps_when_used_, active().steps()) != active().steps())
    used_on_ = today(*host_);
  const bool comes_back = std::exchange(was_hidden_, host_->hidden()) && !host_->hidden();
  const game::Game* game = active().game();
  at_home_ |= comes_back && used_on_ != today(*host_) && game != nullptr && game->solved;
}

void Workspace::save() {
  follow_the_date();
  save_documents();
  Locations locations{active_, {}, at_home_, used_on_};
  for (OpenDocument& opened : open_documents_) {
    opened.discard_closed();
    locations.open_documents.push_back(opened.location());
  }
  const std::string place =
      write_link({std::string(kPlaceKind), encode(locations), kNewestVersion});
  if (std::exchange(remembered_place_, place) != place) host_->remember_place(place);
  if (const std::string shown = screen(); std::exchange(screen_in_history_, shown) != shown) {
    host_->add_to_history(shown);
  }
  const std::string title =
      at_home_ ? "Sightline"
               : fmt::format("{} · {} · Sightline", active_document().name(),
                             kPlaceNames.at(static_cast<std::size_t>(this->place())));
  if (std::exchange(title_, title) != title) host_->set_title(title);
}

void Workspace::refresh() {
  save();
  library_.refresh();
  for (OpenDocument& opened : open_documents_) opened.follow();
  save();
}

std::string Workspace::result() {
  if (!at_home_) return active().view().summary;
  std::string text = "Today's puzzles.";
  for (std::size_t puzzle = 0; puzzle < puzzle_types().size(); ++puzzle) {
    const game::Session& session = session_of(puzzle);
    if (session.dealing()) return std::string(kSearching);
    const bool solved = session.scores().find(game::Deal::daily(today(*host_))) != nullptr;
    text += fmt::format(" {}: {}.", session.kind().name, solved ? "solved" : "not solved yet");
  }
  return text;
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

std::unique_ptr<Editor> Workspace::editor_of(const Record& record) const {
  for (const OpenDocument& opened : open_documents_) {
    if (opened.type().id != record.puzzle) continue;
    return opened.type().from_content(opened.context(), record.content, record.version);
  }
  return nullptr;
}

void Workspace::create(std::size_t puzzle) {
  show(puzzle, puzzle_types()[puzzle].blank(open_documents_[puzzle].context()));
}

void Workspace::open_document(const Library::Key& key) {
  if (show(saved(key))) return;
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
    if (opened.location().key != newest) continue;
    opened.resume({});
    at_home_ |= opened.holds_games() && &opened == &active_document();
  }
}

void Workspace::restore(const Library::Key& key) {
  save_documents();
  const Deleted* deleted = library_.find_deleted(key);
  if (deleted == nullptr) return;
  if (deleted->part.empty()) {
    library_.restore(key);
    for (OpenDocument& opened : open_documents_) opened.follow();
    return;
  }
  const auto removed = editor_of(deleted->record);
  const auto owner = library_.latest_with(deleted->record.id);
  if (removed && owner && show(*owner) && active().take_back(*removed)) {
    save_documents();
    return library_.discard(key);
  }
  open_document(library_.restore(key));
}

void Workspace::export_library() {
  save_documents();
  host_->download("library" + std::string(kFileEnding), library_.export_all());
}

}  // namespace sightline::web
