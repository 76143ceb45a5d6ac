#pragma once

#include "tests/fuzz/fuzz.hpp"
#include "tests/unit/model/fake_tab.hpp"

namespace sightline::fuzz {

/// Works out all that each mode would show, which is where a bad state does its harm, and checks
/// that the document can be stored and shared in turn.
inline void use_document(web::FakeTab& tab) {
  const web::OpenDocument& opened = tab.opened();
  web::Editor& editor = opened.editor();
  for (int mode = 0; mode < std::ssize(editor.mode_names()); ++mode) {
    editor.set_mode(mode);
    tab.summary();
    const auto link = web::read_link(tab.shared()).value;
    require(tab.host.link.empty() || tab.host.link.starts_with("lesson") ||
                opened.type().from_link(opened.context(), link.value()),
            "what is on screen can be shared");
  }
  require(opened.type().from_content(opened.context(), editor.content(), web::kNewestVersion) !=
              nullptr,
          "what is on screen survives a reload");
}

}  // namespace sightline::fuzz
