#pragma once

#include "tests/fuzz/fuzz.hpp"
#include "tests/unit/model/fake_tab.hpp"

namespace sightline::fuzz {

/// Works out all that each mode would show, which is where a bad state does its harm, and checks
/// that the document can be stored and shared in turn.
inline void use_document(web::FakeTab& tab) {
  const web::OpenDocument& opened = tab.opened();
  web::Editor& editor = opened.editor();
  for (const web::ModeChoice& mode : editor.modes()) {
    editor.set_mode(mode.index);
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
