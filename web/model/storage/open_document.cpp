#include "web/model/storage/open_document.hpp"

#include <algorithm>
#include <utility>

#include "core/text/safe_text.hpp"

namespace sightline::web {

OpenDocument::OpenDocument(Editor::Context context, const PuzzleType& type, bool holds_games)
    : library_(context.library),
      type_(&type),
      holds_games_(holds_games),
      context_(std::move(context)) {}

Draft OpenDocument::starter() const {
  return holds_games_ ? type_->tutorial(context_) : type_->example(context_);
}

bool OpenDocument::return_to(const Location& location) {
  if (editor_ && location.id == id_) {
    if (editor_->mode_index() != location.mode) editor_->set_mode(location.mode);
    return true;
  }
  const auto successor = library_->latest_with(location.id);
  if (open(location.key, location.mode) || (successor && open(*successor, location.mode))) {
    return true;
  }
  Draft draft = starter();
  if (draft.id != location.id) return false;
  draft.mode = location.mode;
  show_unsaved(std::move(draft));
  return true;
}

void OpenDocument::resume(const Location& location) {
  if (return_to(location)) return;
  if (std::ranges::any_of(library_->keys(), [this](const auto& key) { return open(key); })) return;
  show_unsaved(starter());
}

void OpenDocument::show_unsaved(Draft draft) {
  leave();
  key_.clear();
  id_ = draft.id;
  name_ = draft.name;
  show(std::move(draft.editor), draft.mode);
}

bool OpenDocument::open(const Library::Key& key) {
  const Record* record = library_->find(key);
  return record != nullptr && (key == key_ || open(key, record->mode));
}

void OpenDocument::leave() {
  if (!editor_) return;
  // A document that has been deleted must not be saved again just because its clock stops.
  if (library_->find(key_) != nullptr) editor_->mode().leave();
  save();
}

bool OpenDocument::open(const Library::Key& key, int mode) {
  const Record* record = library_->find(key);
  if (record == nullptr || record->puzzle != type_->id) return false;
  auto editor = type_->from_content(context_, record->content, record->version);
  if (!editor || (editor->game() != nullptr) != holds_games_) return false;
  leave();
  adopt_record(key);
  show(std::move(editor), mode);
  return true;
}

void OpenDocument::open(Draft draft) {
  if (draft.id.empty() || !return_to({"", draft.id, draft.mode})) {
    leave();
    adopt_record(add_to_library(draft));
    show(std::move(draft.editor), draft.mode);
    if (holds_games_) library_->forget_old_games();
  }
  if (draft.start) draft.start(*editor_);
}

void OpenDocument::keep_removed(const Editor& removed, std::string_view part) {
  library_->keep_deleted(record_of(removed, id_, name_, editor_->mode_index()), std::string(part));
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
  editor_->set_id(id_);
  editor_->set_mode(mode);
  saved_revision_ = editor_->revision();
  saved_title_ = editor_->title();
}

void OpenDocument::adopt_record(const Library::Key& key) {
  const Record& record = *library_->find(key);
  key_ = key;
  id_ = record.id;
  name_ = record.name;
  if (editor_) editor_->set_id(id_);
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
  const Record* before = library_->find(key_);
  const std::string title = editor_->title();
  const bool retitled =
      std::exchange(saved_title_, title) != title && !title.empty() && title != name_;
  if (before == nullptr || retitled)
    name_ = library_->free_name(retitled ? printable(title) : name_);
  Record record = record_of(*editor_, id_, name_, editor_->mode_index());
  if (before == nullptr || !holds(*before, record.content)) {
    key_ = library_->put(std::move(record), key_);
  }
}

void OpenDocument::follow() {
  const auto newest = library_->latest_with(id_);
  const Record* own = library_->find(key_);
  if (own == nullptr) {
    if (!newest) {
      if (std::exchange(key_, "").empty() || holds_games_) return;
      return context_.host->notify(
          Tone::Warning,
          "“" + name_ + "” was deleted in another tab. If you change it here, it is kept again.");
    }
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
