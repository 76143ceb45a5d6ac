#include "web/bindings/browser_host.hpp"

#include <algorithm>
#include <array>

#include "web/bindings/bytes.hpp"
#include "web/model/program/python.hpp"

namespace sightline::web {

using emscripten::val;
using std::string;

void BrowserHost::notify(Tone tone, std::string_view message) {
  constexpr std::array kTones{"neutral", "good", "warning", "bad"};
  page_.call<void>("notify", string(kTones.at(static_cast<std::size_t>(tone))), string(message));
}

void BrowserHost::dismiss_notice() {
  page_.call<void>("dismiss");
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

void BrowserHost::share(std::string_view fragment, std::string_view what) {
  page_.call<void>("share", string(fragment), string(what));
}

string BrowserHost::address_of(std::string_view fragment) {
  return page_.call<string>("addressOf", string(fragment));
}

bool BrowserHost::hidden() {
  return page_.call<bool>("hidden");
}

void BrowserHost::draw_after(int milliseconds) {
  page_.call<void>("drawAfter", milliseconds);
}

bool BrowserHost::prefers_stillness() {
  return page_.call<bool>("prefersStillness");
}

void BrowserHost::choose_files() {
  page_.call<void>("chooseFiles");
}

void BrowserHost::show_licences() {
  page_.call<void>("showLicences");
}

void BrowserHost::show_guide(std::string_view name) {
  page_.call<void>("showGuide", string(name));
}

void BrowserHost::print(std::string_view html) {
  page_.call<void>("print", string(html));
}

void BrowserHost::copy_embed(std::string_view fragment, std::string_view title) {
  page_.call<void>("copyEmbed", string(fragment), string(title));
}

bool BrowserHost::embedded() {
  return page_["embedded"].as<bool>();
}

void BrowserHost::open_in_new_tab(std::string_view fragment) {
  page_.call<void>("openInNewTab", string(fragment));
}

string BrowserHost::date_text(std::uint64_t milliseconds) {
  return page_.call<string>("dateText", static_cast<double>(milliseconds));
}

StoreChange BrowserHost::read_store() {
  const val news = page_.call<val>("readStore");
  StoreChange change{.removed = emscripten::vecFromJSArray<string>(news["removed"])};
  for (const val& record : emscripten::vecFromJSArray<val>(news["added"])) {
    change.added.emplace_back(record[0].as<string>(), record[1].as<string>());
  }
  return change;
}

void BrowserHost::write_store(const StoreChange& change) {
  for (const auto& [key, bytes] : change.added) {
    page_.call<void>("writeStore", key, to_uint8_array(bytes));
  }
  for (const string& key : change.removed) page_.call<void>("writeStore", key);
}

string BrowserHost::recall_place() {
  return page_.call<string>("recallPlace");
}

void BrowserHost::remember_place(std::string_view place) {
  page_.call<void>("rememberPlace", string(place));
}

bool BrowserHost::is_new_tab() {
  return page_.call<bool>("isNewTab");
}

void BrowserHost::add_to_history(std::string_view screen) {
  page_.call<void>("addToHistory", string(screen));
}

void BrowserHost::set_title(std::string_view title) {
  val::global("document").set("title", string(title));
}

string BrowserHost::first_release_text(std::string_view key) {
  return page_.call<string>("firstReleaseText", string(key));
}

std::uint64_t BrowserHost::now() {
  return static_cast<std::uint64_t>(val::global("Date").call<double>("now"));
}

int BrowserHost::minutes_ahead_of_utc() {
  return -val::global("Date").new_().call<int>("getTimezoneOffset");
}

string BrowserHost::fresh_key() {
  return page_.call<string>("freshKey");
}

std::size_t BrowserHost::cores() {
  const val count = val::global("navigator")["hardwareConcurrency"];
  return count.isNumber() && count.as<int>() > 1 ? count.as<std::size_t>() : 1;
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

void BrowserHost::prepare_python(PythonListener& listener) {
  if (python_listener_ != &listener) python_failed("");
  python_listener_ = &listener;
  page_.call<void>("preparePython");
}

void BrowserHost::run_python(const PythonRequest& request) {
  val files = val::array();
  for (const auto& [name, bytes] : request.source.files) {
    val file = val::object();
    file.set("name", name);
    file.set("bytes", to_uint8_array(bytes));
    files.call<void>("push", file);
  }
  page_.call<void>("runPython", files, request.source.main, request.typed, request.seconds);
}

void BrowserHost::stop_python(PythonListener& listener) {
  if (python_listener_ != &listener) return;
  python_listener_ = nullptr;
  page_.call<void>("stopPython");
}

void BrowserHost::python_progressed(int percent) {
  if (python_listener_ != nullptr) python_listener_->on_python_progress(percent);
}

void BrowserHost::python_ended(const val& result) {
  constexpr std::array kEndings{"succeeded", "failed", "timed out", "out of memory"};
  const auto ending = std::ranges::find(kEndings, result["ending"].as<string>()) - kEndings.begin();
  PythonResult ended{static_cast<PythonResult::Ending>(ending), result["status"].as<int>(),
                     result["seconds"].as<double>(), result["printed"].as<string>(),
                     result["errors"].as<string>()};
  for (const val& file : emscripten::vecFromJSArray<val>(result["written"])) {
    ended.written.push_back({file["name"].as<string>(), file["bytes"].as<string>()});
  }
  if (python_listener_ != nullptr) python_listener_->on_python_result(ended);
}

void BrowserHost::python_failed(std::string_view reason) {
  if (python_listener_ != nullptr) python_listener_->on_python_failure(reason);
}

}  // namespace sightline::web
