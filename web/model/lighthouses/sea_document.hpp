#pragma once

#include <optional>

#include "web/model/document.hpp"
#include "web/model/lighthouses/judging.hpp"
#include "web/model/lighthouses/playing.hpp"
#include "web/model/lighthouses/setting.hpp"

namespace sightline::web::seas {

/// The lighthouse tab: one puzzle, seen through four modes.
class SeaDocument : public Document {
 public:
  explicit SeaDocument(Host& host);

  std::string_view id() const override { return "lighthouses"; }
  std::string summary() const override { return view().summary; }
  std::uint64_t revision() const override { return desk_.revision(); }

  Likeness recognise(const File& file) const override;
  void open(std::span<const File> files, OpenReport& report) override;

  Bytes save() const override;
  bool restore(std::string_view state) override;
  /// The puzzle and the player's marks, and never the entries.
  Bytes link() const override;
  bool follow(std::string_view state) override;

  bool can_undo() const override { return desk_.can_undo(); }
  bool can_redo() const override { return desk_.can_redo(); }
  void undo() override { desk_.undo(); }
  void redo() override { desk_.redo(); }

  Mode mode() const { return desk_.work().mode; }
  void set_mode(Mode mode);
  const Scene& scene() const { return view().scene; }

  /// A link with the bare puzzle, which turns off hints and the solver.
  void share_contest_link() const;
  void download_puzzle() const;
  /// The browser's storage is small, so a large contest is not kept over a reload.
  bool keeps_entries() const;

  Desk& desk() { return desk_; }
  const Desk& desk() const { return desk_; }
  Setting& setting() { return setting_; }
  Playing& playing() { return playing_; }
  Judging& judging() { return judging_; }

 private:
  struct View {
    std::uint64_t revision = 0;
    Scene scene;
    std::string summary;
  };

  const Activity& activity() const;
  const View& view() const;
  void refresh();

  Desk desk_;
  Setting setting_;
  Playing playing_;
  Judging judging_;
  mutable View view_;
};

}  // namespace sightline::web::seas
