#include "web/model/workspace.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/base/encoding.hpp"
#include "web/model/link.hpp"

namespace sightline::web {
namespace {

constexpr std::string_view kActiveTabKey = "tab";

/// The first few, one a line.
std::string join(const std::vector<std::string>& messages) {
  constexpr std::size_t kMost = 4;
  std::string text;
  for (std::size_t index = 0; index < std::min(messages.size(), kMost); ++index) {
    text += (index == 0 ? "" : "\n") + messages[index];
  }
  if (messages.size() > kMost) text += fmt::format("\nand {} more", messages.size() - kMost);
  return text;
}

}  // namespace

Workspace::Workspace(Host& host, std::vector<Document*> documents)
    : host_(&host), documents_(std::move(documents)) {
  const auto active_tab = host_->load(kActiveTabKey);
  for (std::size_t index = 0; index < documents_.size(); ++index) {
    if (active_tab == documents_[index]->id()) active_ = saved_active_ = index;
  }
  for (std::size_t index = 0; index < documents_.size(); ++index) {
    restore(index);
    saved_revisions_.push_back(documents_[index]->revision());
  }
}

void Workspace::restore(std::size_t index) {
  Document& document = *documents_[index];
  const auto text = host_->load(document.id());
  if (!text) return;
  const Parsed<Link> saved = read_link(*text);
  if (saved.value && document.restore(saved.value->state)) return;
  refuse(fmt::format("The work saved in the {} tab {}, so the tab starts afresh.", document.id(),
                     saved.value ? "is damaged" : saved.error.message));
}

void Workspace::activate(std::size_t index) {
  active_ = index;
  refusal_.clear();
}

std::size_t Workspace::owner_of(const File& file) const {
  std::size_t owner = active_;
  Likeness best = active().recognise(file);
  for (std::size_t index = 0; index < documents_.size() && best != Likeness::Certain; ++index) {
    if (index == active_) continue;
    if (const Likeness likeness = documents_[index]->recognise(file); likeness > best) {
      best = likeness;
      owner = index;
    }
  }
  return owner;
}

void Workspace::open(std::vector<File> files) {
  std::vector<std::vector<File>> shares(documents_.size());
  OpenReport report;
  for (File& file : files) {
    Parsed<std::string> decoded = decode_text(std::move(file.text), {}, kPageLimits);
    if (!report.note(file, decoded)) continue;
    file.text = std::move(*decoded.value);
    const std::size_t owner = owner_of(file);
    shares[owner].push_back(std::move(file));
  }
  for (std::size_t index = 0; index < shares.size(); ++index) {
    const std::size_t earlier_errors = report.errors.size();
    if (!shares[index].empty()) documents_[index]->open(shares[index], report);
    if (report.errors.size() - earlier_errors < shares[index].size()) activate(index);
  }
  if (!report.errors.empty()) {
    refuse(join(report.errors));
  } else if (!report.warnings.empty()) {
    host_->notify(Tone::Warning, join(report.warnings));
  }
}

void Workspace::follow(std::string_view fragment) {
  const Parsed<Link> link = read_link(fragment);
  for (std::size_t index = 0; link.value && index < documents_.size(); ++index) {
    if (documents_[index]->id() == link.value->tab &&
        documents_[index]->follow(link.value->state)) {
      activate(index);
      return;
    }
  }
  refuse(fmt::format("This link {}. The board is as you left it.",
                     link.value ? "is damaged" : link.error.message));
}

void Workspace::share() const {
  host_->share(write_link({std::string(active().id()), active().link()}));
}

void Workspace::save() {
  for (std::size_t index = 0; index < documents_.size(); ++index) {
    const Document& document = *documents_[index];
    if (std::exchange(saved_revisions_[index], document.revision()) != document.revision()) {
      host_->store(document.id(), write_link({std::string(document.id()), document.save()}));
    }
  }
  if (std::exchange(saved_active_, active_) != active_) host_->store(kActiveTabKey, active().id());
}

void Workspace::refuse(std::string message) {
  host_->notify(Tone::Bad, message);
  refusal_ = std::move(message);
  revision_at_refusal_ = active().revision();
  summary_at_refusal_ = active().summary();
}

std::string Workspace::summary() {
  std::string current = active().summary();
  if (active().revision() != revision_at_refusal_ || current != summary_at_refusal_) {
    refusal_.clear();
  }
  return refusal_.empty() ? current : refusal_;
}

}  // namespace sightline::web
