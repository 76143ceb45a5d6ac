#include "web/bindings/browser_host.hpp"

#include <array>

#include "web/bindings/bytes.hpp"

namespace sightline::web {

using std::string;

void BrowserHost::notify(Tone tone, std::string_view message) {
  constexpr std::array kTones{"neutral", "good", "warning", "bad"};
  page_.call<void>("notify", string(kTones.at(static_cast<std::size_t>(tone))), string(message));
}

void BrowserHost::download(std::string_view file_name, std::string_view content) {
  page_.call<void>("download", string(file_name), to_uint8_array(content));
}

void BrowserHost::download_png(std::string_view file_name, const Grid<std::uint32_t>& pixels) {
  const std::string_view bytes(reinterpret_cast<const char*>(pixels.cells().data()),
                               pixels.cells().size_bytes());
  page_.call<void>("downloadPng", string(file_name), pixels.columns(), to_uint8_array(bytes));
}

void BrowserHost::copy(std::string_view text, std::string_view what) {
  page_.call<void>("copy", string(text), string(what));
}

void BrowserHost::share(std::string_view fragment) {
  page_.call<void>("share", string(fragment));
}

void BrowserHost::choose_files() {
  page_.call<void>("chooseFiles");
}

void BrowserHost::show_licences() {
  page_.call<void>("showLicences");
}

std::optional<string> BrowserHost::load(std::string_view key) {
  const auto text = page_.call<emscripten::val>("load", string(key));
  if (text.isNull()) return std::nullopt;
  return text.as<string>();
}

void BrowserHost::store(std::string_view key, std::string_view text) {
  page_.call<void>("store", string(key), string(text));
}

int BrowserHost::start_job(std::string_view kind, std::string_view request, JobListener& listener) {
  listeners_[++last_job_] = &listener;
  page_.call<void>("startJob", last_job_, string(kind), to_uint8_array(request));
  return last_job_;
}

void BrowserHost::tell_job(int job, std::string_view message) {
  page_.call<void>("tellJob", job, to_uint8_array(message));
}

void BrowserHost::cancel_job(int job) {
  listeners_.erase(job);
  page_.call<void>("cancelJob", job);
}

void BrowserHost::job_reported(int job, std::string_view report, bool last) {
  const auto found = listeners_.find(job);
  if (found == listeners_.end()) return;
  JobListener& listener = *found->second;
  if (last) listeners_.erase(found);
  listener.on_report(report, last);
}

void BrowserHost::job_failed(int job, std::string_view reason) {
  if (const auto found = listeners_.extract(job)) found.mapped()->on_failure(reason);
}

}  // namespace sightline::web
