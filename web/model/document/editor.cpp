#include "web/model/document/editor.hpp"

namespace sightline::web {

Place Editor::place() const {
  const std::vector<ModeChoice> all = modes();
  return std::ranges::find(all, mode_index_, &ModeChoice::index)->place;
}

void Editor::publish(std::function<void()> act) {
  question_ = warning_before_publishing();
  on_yes_ = [this, act = std::move(act)] {
    mark_as_published();
    act();
  };
  if (!question_) on_yes_();
}

void Editor::answer(bool yes) {
  if (std::exchange(question_, std::nullopt) && yes) on_yes_();
}

void Editor::share(const Link& link, std::string_view what) const {
  constexpr std::size_t kLongestLink = 1'000'000;  // Firefox takes an address of up to 1 MB.
  const std::string text = write_link(link);
  if (text.size() <= kLongestLink) return host().share(text, what);
  const std::string name = link.kind + std::string(kFileEnding);
  host().download(name, text + '\n');
  host().notify(Tone::Warning, "This is too large for a link, so it was saved as a file, " + name +
                                   ". Send that instead: Open takes it.");
}

}  // namespace sightline::web
