#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {

void draw_question(WatchedSearch& search) {
  if (!search.setup().watch.textbook) return;
  const bool open = search.awaits_answer();
  if (search.moment().ended() && !search.question()) return;
  if (button("What happens next?",
             {.look = open ? Look::Chosen : Look::Plain, .enabled = search.can_ask()}) ||
      typed('q')) {
    if (open) {
      search.pause();
    } else {
      search.ask();
    }
  }
  mirror::last_control().set_flag("aria-expanded", open);
  const std::optional<Question>& question = search.question();
  if (!question) return;
  const mirror::Group group("group", "Question");
  if (!open) {
    return paragraph(question->reply, Type::Strong,
                     palette().of(question->right ? Tone::Good : Tone::Bad));
  }
  paragraph(question->prompt);
  for (std::size_t option = 0; option < question->options.size(); ++option) {
    if (button(question->options[option])) search.answer(option);
  }
}

}  // namespace sightline::web::lizards_page
