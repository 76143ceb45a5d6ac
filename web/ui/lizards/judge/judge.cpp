#include <algorithm>

#include "web/model/lizards/judge/judge.hpp"
#include "web/model/wording.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/table.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {
namespace {

constexpr std::size_t kMostFaultsListed = 40;

std::vector<TableCell> cells_of(const Judge::Entry& entry) {
  const lizards::Verdict verdict = entry.judgement.verdict;
  if (entry.waiting) return {{entry.name}, {std::string(entry.verdict()), Tone::Warning}};
  const Tone unless_right = verdict == lizards::Verdict::Wrong ? Tone::Bad : Tone::Warning;
  return {{entry.name},
          {std::string(entry.verdict()),
           verdict == lizards::Verdict::Right ? Tone::Good : unless_right}};
}

class JudgePanels : public PanelsOf<NurseryEditor, Judge> {
 public:
  ScreenHelp help() const override {
    return {
        "Open or drop output files. Each finds its input by its name or its trees, whichever is "
        "opened first, and gets a verdict. FAIL is right only if no placement exists, so the "
        "nursery is solved to judge it.",
        "student"};
  }

  void draw_actions() override {
    if (main_button(mode(), "Open answers", 'o')) host().choose_files();
  }

  void draw_tools() override {
    if (mode().entries().empty()) return;
    if (mode().chosen().waiting) {
      if (button("Judge against my nursery")) mode().judge_against_own_nursery();
    } else {
      draw_ways_to_play_on();
    }
    heading("Answers");
    if (button("Clear the answers")) mode().clear();
  }

  void draw_results() override {
    const auto& entries = mode().entries();
    // The table goes above the verdict's card, whose height varies, so that its rows stay put as
    // they are chosen.
    if (entries.size() > 1) {
      heading(mode().score());
      const TableInput used =
          table({.name = "Answers",
                 .columns = {{"Answer"}, {"Verdict", 90}},
                 .rows = entries.size(),
                 .cells = [&](std::size_t row) { return cells_of(entries[row]); },
                 .chosen = mode().chosen_index()});
      if (used.pressed) mode().choose(*used.pressed);
      if (used.pressed) reveal_board();
    }
    if (!on_phone()) draw_card(editor().view().card);
    if (entries.empty() || mode().chosen().waiting) return;
    if (mode().chosen_is_foreign()) {
      caption("Its trees are not those of the nursery that it was judged against.");
    }
    draw_faults(mode().chosen().judgement.faults);
    draw_proof(editor());
  }

  // On a phone, the verdict goes right under the board that it is about.
  float footer_height(float /*width*/) const override { return on_phone() ? kControlHeight : 0; }
  void draw_footer() override { draw_card(editor().view().card); }

 private:
  void draw_ways_to_play_on() const {
    heading("The board on screen");
    if (button("Play on from this answer")) mode().play_on();
    if (mode().chosen_is_foreign() && button("Use its own nursery")) mode().use_its_own_nursery();
    if (button("Hint") || typed('h')) mode().play_on(DocumentSolver::Aim::Hint);
    if (button("Can this be finished?") || typed('c')) mode().play_on(DocumentSolver::Aim::Check);
    if (button("Finish it for me") || typed('s')) mode().play_on(DocumentSolver::Aim::Finish);
    caption("Each opens it as a new document, so your own board stays as it is.");
  }

  static void draw_faults(std::span<const Fault> faults) {
    if (faults.size() < 2) return;
    heading("Faults");
    for (const Fault& fault : faults.first(std::min(faults.size(), kMostFaultsListed))) {
      paragraph(as_sentence(fault.message), Type::Small);
    }
    if (faults.size() > kMostFaultsListed) caption("The others are marked on the board.");
  }
};

}  // namespace

std::unique_ptr<ModePanels> judge_mode_panels() {
  return std::make_unique<JudgePanels>();
}

}  // namespace sightline::web::lizards_page
