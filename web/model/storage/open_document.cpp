#include "web/model/storage/open_document.hpp"

#include <algorithm>
#include <utility>

#include "core/text/safe_text.hpp"

namespace sightline::web {

OpenDocument::OpenDocument(Host& host, Library& library, const PuzzleType& type)
    : library_(&library),
      type_(&type),
      context_{&host, [this](Draft draft) { open(std::move(draft)); }, &library} {}

bool OpenDocument::return_to(const Location& location) {
  const auto successor = library_->latest_with(location.id);
  return open(location.key, location.mode) || (successor && open(*successor, location.mode));
}

bool OpenDocument::resume(const Location& location) {
  if (return_to(location)) return true;
  return std::ranges::any_of(library_->keys(), [this](const auto& key) { return open(key); });
}

void OpenDocument::start_afresh() {
  Draft draft = type_->starter(context_);
  key_.clear();
  id_ = draft.id;
  name_ = draft.name;
  show(std::move(draft.editor), draft.mode);
}

bool OpenDocument::open(const Library::Key& key) {
  const Record* record = library_->find(key);
  if (record == nullptr || record->puzzle != type_->id) return false;
  if (key == key_) return true;
  leave();
  return open(key, record->mode);
}

void OpenDocument::leave() {
  if (editor_ && library_->find(key_) != nullptr) editor_->mode().set_seen(false);
  save();
}

bool OpenDocument::open(const Library::Key& key, int mode) {
  const Record* record = library_->find(key);
  if (record == nullptr || record->puzzle != type_->id) return false;
  auto editor = type_->from_content(context_, record->content, record->version);
  if (!editor) return false;
  adopt_record(key);
  show(std::move(editor), mode);
  return true;
}

void OpenDocument::open(Draft draft) {
  leave();
  const auto earlier = library_->latest_with(draft.id);
  if (!earlier || !open(*earlier, draft.mode)) {
    adopt_record(add_to_library(draft));
    show(std::move(draft.editor), draft.mode);
    if (game::is_game_id(id_)) library_->forget_old_games();
  }
  if (draft.start) draft.start(*editor_);
}

Library::Key OpenDocument::add_to_library(const Draft& draft) {
  const std::string id = draft.id.empty() ? context_.host->fresh_key() : draft.id;
  Record record = record_of(*draft.editor, id, printable(draft.name), draft.mode);
  const auto same = library_->latest([&](const Record& each) {
    return each.name.starts_with(record.name) && holds(each, record.content);
  });
  if (same) return *same;
  record.name = library_->free_name(record.name);
  return library_->put(std::move(record));
}

void OpenDocument::show(std::unique_ptr<Editor> editor, int mode) {
  closed_.push_back(std::exchange(editor_, std::move(editor)));
  editor_->set_mode(mode);
  saved_revision_ = editor_->revision();
}

void OpenDocument::adopt_record(const Library::Key& key) {
  const Record& record = *library_->find(key);
  key_ = key;
  id_ = record.id;
  name_ = record.name;
}

Record OpenDocument::record_of(const Editor& editor, std::string id, std::string name,
                               int mode) const {
  return {std::move(id), std::string(type_->id), std::move(name), context_.host->now(),
          mode,          editor.preview(),       editor.content()};
}

bool OpenDocument::holds(const Record& record, const Bytes& content) const {
  if (record.version == kNewestVersion) return record.content == content;
  const auto editor = type_->from_content(context_, record.content, record.version);
  return editor && editor->content() == content;
}

void OpenDocument::save() {
  if (!editor_ || std::exchange(saved_revision_, editor_->revision()) == editor_->revision())
    return;
  if (game::is_game_id(id_) && editor_->game() == nullptr) {
    // The user has edited a daily, level or random puzzle into another. That becomes a new
    // document, and the saved game stays as it was.
    key_.clear();
    id_ = context_.host->fresh_key();
    name_ += ", edited";
  }
  const Record* before = library_->find(key_);
  if (before == nullptr) name_ = library_->free_name(name_);
  Record record = record_of(*editor_, id_, name_, editor_->mode_index());
  if (before == nullptr || !holds(*before, record.content)) {
    key_ = library_->put(std::move(record), key_);
  }
}

void OpenDocument::follow() {
  const auto newest = library_->latest_with(id_);
  const Record* own = library_->find(key_);
  if (own == nullptr) {
    // A document that another tab has deleted stays on screen, and the next change saves it again.
    if (!newest) return;
    // If another tab changed the content, the document is reopened with no undo history, since
    // undoing past that change would lose it.
    if (holds(*library_->find(*newest), editor_->content())) return adopt_record(*newest);
    open(*newest, editor_->mode_index());
    return;
  }
  const auto is_twin = [&](const Record& each) { return each.id == id_ && &each != own; };
  const auto twin = library_->latest(is_twin);
  if (newest != key_ || !twin) return;
  if (const Record& same = *library_->find(*twin);
      same.name == name_ && holds(same, editor_->content())) {
    library_->discard(key_);
    return adopt_record(*twin);
  }
  adopt_record(library_->put_as_new(*own, key_));
  context_.host->notify(Tone::Warning,
                        "Another tab changed this document at the same time. Both versions are in "
                        "the Library, and this one is now called “" +
                            name_ + "”.");
}

}  // namespace sightline::web
