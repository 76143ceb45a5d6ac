#include "shell/io/claims.hpp"

#include <algorithm>
#include <filesystem>
#include <mutex>
#include <optional>
#include <vector>

#include "shell/io/exit_status.hpp"
#include "shell/io/folders.hpp"

namespace sightline {
namespace {

namespace fs = std::filesystem;

struct Claim {
  std::string name;  ///< The path as the user wrote it, for messages.
  fs::path place;    ///< The path made absolute, with every link followed.
  /// When the file was last written, if it exists. Two names of one file have the same time, so
  /// only claims with equal times need the slower comparison by the file system.
  std::optional<fs::file_time_type> changed;
  bool is_file;  ///< It exists and is no folder, so nothing can lie in it.
};

struct Claims {
  std::mutex mutex;
  std::vector<Claim> inputs;
  std::vector<Claim> outputs;
};

Claims& all_claims() {
  static Claims claims;
  return claims;
}

/// Resolves `path`, which the user wrote as `name`. Returns nothing for a pipe or a device, which
/// may be used any number of times.
std::optional<Claim> claim_to(const std::string& name, const fs::path& path) {
  // Linux follows no more links than this, and the limit also ends a loop of links.
  constexpr int kMostLinks = 40;
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (fs::is_other(status)) return std::nullopt;
  // Links are followed by hand, since `weakly_canonical` stops at one whose target is not there
  // yet.
  fs::path place = fs::absolute(path, error);
  for (int links = 0; links < kMostLinks && fs::is_symlink(place, error); ++links) {
    place = place.parent_path() / fs::read_symlink(place, error);
  }
  place = fs::weakly_canonical(place, error);
  if (error) return std::nullopt;  // The error is reported later, when the file is opened.
  Claim claim{
      name, place.has_filename() ? place : place.parent_path(), {}, fs::is_regular_file(status)};
  if (fs::exists(status)) claim.changed = fs::last_write_time(path, error);
  return claim;
}

bool holds(const Claim& outer, const Claim& inner) {
  return !outer.is_file && is_within(inner.place, outer.place);
}

/// Throws `Refusal` if `output` is the same file as `other`, lies in it or holds it. `other_is`
/// goes into the message: "this command reads".
void refuse_overlap(const Claim& output, const Claim& other, const std::string& other_is) {
  std::error_code error;
  const bool same =
      output.place == other.place || (output.changed && output.changed == other.changed &&
                                      fs::equivalent(output.place, other.place, error));
  const bool is_inside = !same && holds(other, output);
  if (!same && !is_inside && !holds(output, other)) return;
  throw Refusal(output.name + (is_inside ? ": is inside " : ": would replace ") + other.name +
                ", which " + other_is + "; give the output another name");
}

constexpr const char* kIsAnInput = "this command reads";

}  // namespace

void claim_input(const std::string& path) {
  const auto claim = path == "-" ? claim_to("standard input", "/dev/stdin") : claim_to(path, path);
  if (!claim) return;
  Claims& claims = all_claims();
  const std::scoped_lock lock(claims.mutex);
  for (const Claim& output : claims.outputs) refuse_overlap(output, *claim, kIsAnInput);
  claims.inputs.push_back(*claim);
}

void claim_output(const std::string& path, std::span<const std::string> replaceable) {
  const auto claim = path == "-" ? std::nullopt : claim_to(path, path);
  if (!claim) return;
  Claims& claims = all_claims();
  const std::scoped_lock lock(claims.mutex);
  for (const Claim& input : claims.inputs) {
    if (std::ranges::count(replaceable, input.name) == 0) refuse_overlap(*claim, input, kIsAnInput);
  }
  for (const Claim& output : claims.outputs) {
    refuse_overlap(*claim, output, "this command also writes");
  }
  claims.outputs.push_back(*claim);
}

}  // namespace sightline
