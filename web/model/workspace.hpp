#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "web/model/document.hpp"
#include "web/model/host.hpp"

namespace sightline::web {

/// What the tabs share: which is on screen, where a file or a link belongs, and keeping work.
class Workspace {
 public:
  /// Restores each document's saved work.
  Workspace(Host& host, std::vector<Document*> documents);

  std::size_t active_index() const { return active_; }
  Document& active() const { return *documents_[active_]; }
  void activate(std::size_t index);

  /// Gives each file to the document that it most looks like, and shows that one.
  void open(std::vector<File> files);
  void follow(std::string_view fragment);
  void share() const;
  /// Stores whatever has changed since the last call.
  void save();

  /// Shows `message`, and makes it the summary until the work moves on.
  void refuse(std::string message);
  std::string summary();

 private:
  void restore(std::size_t index);
  std::size_t owner_of(const File& file) const;

  Host* host_;
  std::vector<Document*> documents_;
  std::vector<std::uint64_t> saved_revisions_;
  std::size_t active_ = 0;
  std::size_t saved_active_ = 0;
  std::string refusal_;
  std::uint64_t revision_at_refusal_ = 0;
  std::string summary_at_refusal_;
};

}  // namespace sightline::web
