#pragma once

// The parts of the nursery tab.

#include "web/model/nursery/nursery_document.hpp"
#include "web/model/nursery/racing.hpp"
#include "web/model/nursery/watching.hpp"

namespace sightline::web::nursery {

void draw_action_buttons(NurseryDocument& document);
void draw_settings(NurseryDocument& document);
void draw_findings(NurseryDocument& document);

inline constexpr const char* kGalleryTitle = "Gallery";
/// Shows once ImGui::OpenPopup(kGalleryTitle) has been called.
void draw_gallery(NurseryDocument& document);

void draw_search_state(const Watching& watching, const Setup& setup);
void draw_race(Racing& racing);

/// Play, pause, step, scrub and speed, with the step's sentence. `speed` is an index of kSpeeds.
void draw_transport(Watching& watching, const Setup& setup, std::uint64_t& speed);
float transport_height(float width);

}  // namespace sightline::web::nursery
