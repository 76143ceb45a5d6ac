#include "shell/grader/report/autograder.hpp"

#if defined(__linux__) && defined(__x86_64__)
#include <link.h>
#include <sys/auxv.h>
#endif

#include <algorithm>
#include <utility>
#include <vector>

#include "shell/grader/intake/archive.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

constexpr std::string_view kSetup = R"sh(#!/usr/bin/env bash
# Gradescope runs this once, to build the image. If it fails, the build's log says why.
# It needs an x86-64 image of Ubuntu 22.04 or later, or of Debian 12 or later.
set -eu
command -v apt-get >/dev/null || {
  echo "This image has no apt-get. Choose Ubuntu 22.04 or later as the base image." >&2
  exit 1
}
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends python3 g++ make default-jdk-headless bubblewrap
apt-get install -y --no-install-recommends python2 || echo "This image has no Python 2."
# Install here whatever else the students may use, such as python3-numpy.

# A program in each language must be built, run and marked right, as a student's would be.
cd "${AUTOGRADER:-/autograder}/source"
for trial in trials/programs/*; do
  results=$(bash lizards gradescope trials/suite --submission "$trial" -o -) || true
  grep -q '"output": "right' <<<"$results" || {
    echo "$results"
    echo "The trial in ${trial##*/} failed. Choose Ubuntu 22.04 or later, for x86-64." >&2
    exit 1
  }
done
)sh";

/// A suite of one case, and a program in each language that solves it. setup.sh grades them, to
/// test the image.
std::vector<ZipEntry> trials() {
  const std::string in_c =
      "#include <stdio.h>\n"
      R"(int main(void) { return fputs("OK\n1\n", fopen("output.txt", "w")) < 0; })";
  return {
      {"trials/suite/input1.txt", "DFS\n1\n1\n0\n"},
      {"trials/programs/Python/homework.py", R"(open("output.txt", "w").write("OK\n1\n"))"},
      {"trials/programs/C/homework.c", in_c},
      {"trials/programs/C++/homework.cpp", "#include <span>\nstd::span<int> of_cpp20;\n" + in_c},
      {"trials/programs/Make/homework.c", in_c},
      {"trials/programs/Make/Makefile", "homework: homework.c\n"},
      {"trials/programs/Java/homework.java",
       R"(class homework { public static void main(String[] words) throws Exception {)"
       R"( try (java.io.Writer out = new java.io.FileWriter("output.txt")) { out.write("OK\n1\n"); } } })"}};
}

constexpr std::string_view kRunAutograder = R"sh(#!/usr/bin/env bash
# Gradescope runs this for each submission. To try it elsewhere, set AUTOGRADER to a folder that
# holds source (this zip, unpacked) and submission.
set -u
cd "${AUTOGRADER:-/autograder}" || exit
mkdir -p results
# Where the sandbox cannot start, the program runs as the user nobody, whom this shuts out. The
# metadata has the results of earlier submissions, with their hidden cases.
chmod go-rwx source results &&
  { [ ! -e submission_metadata.json ] || chmod go-rwx submission_metadata.json; } &&
  bash source/lizards gradescope source/suite --submission submission -o results/results.json \
    OPTIONS && exit
echo '{"score": 0, "output": "The autograder failed. This is no mark, and not your fault: please tell the course staff."}' \
  >results/results.json
exit 1
)sh";

/// Starts the zip's `lizards` with the libraries in the zip. The image's C library may be older
/// than the one that the program was built for.
constexpr std::string_view kLauncherScript = R"sh(#!/usr/bin/env bash
# Starts lizards with the loader and libraries that came with it, and none of this system's.
here=$(cd "$(dirname "$0")/program" && pwd) || exit
chmod +x "$here/loader"
exec "$here/loader" --library-path "$here" "$here/lizards" "$@"
)sh";

#if defined(__linux__) && defined(__x86_64__)

std::vector<ZipEntry> this_program() {
  std::vector<std::pair<std::string, std::string>> files{{"lizards", "/proc/self/exe"}};
  dl_iterate_phdr(
      [](dl_phdr_info* library, std::size_t, void* found) {
        const std::string path = library->dlpi_name;
        const bool is_loader = library->dlpi_addr == getauxval(AT_BASE);
        // A name with no slash is the program itself, or the kernel's vDSO: no library to copy.
        if (path.find('/') == std::string::npos) return 0;
        static_cast<decltype(files)*>(found)->emplace_back(is_loader ? "loader" : name_of(path),
                                                           path);
        return 0;
      },
      &files);
  if (getauxval(AT_BASE) == 0) {
    throw Refusal(
        "lizards gradescope: needs a lizards that is linked dynamically, and run directly");
  }
  std::vector<ZipEntry> entries;
  for (const auto& [name, path] : files)
    entries.push_back({"program/" + name, load_bytes(path), true});
  return entries;
}

#else

std::vector<ZipEntry> this_program() {
  throw Refusal(
      "lizards gradescope: the zip carries this program, and Gradescope runs x86-64 Linux; make it "
      "with a lizards for that system, in WSL or a container if need be");
}

#endif

}  // namespace

std::string autograder_zip(const Suite& suite, std::string options, const std::string& languages) {
  std::vector<ZipEntry> entries = this_program();
  std::ranges::move(trials(), std::back_inserter(entries));
  if (!languages.empty()) {
    entries.push_back({"languages.csv", languages});
    options += " --languages source/languages.csv";
  }
  std::string run(kRunAutograder);
  run.replace(run.find("OPTIONS"), std::string_view("OPTIONS").size(), options);
  entries.push_back({"setup.sh", std::string(kSetup), true});
  entries.push_back({"run_autograder", run, true});
  entries.push_back({"lizards", std::string(kLauncherScript), true});
  for (const SuiteCase& each : suite.cases) {
    // Each case gets a folder named after it, so that it keeps its name, whatever that is.
    const std::string folder = "suite/cases/" + each.name;
    entries.push_back({folder + "/input.txt", each.input});
    if (each.known_answer)
      entries.push_back({folder + "/output.txt", write_answer(*each.known_answer)});
    if (!each.proof_file.empty())
      entries.push_back({folder + "/output.proof", load_bytes(each.proof_file)});
  }
  if (suite.rubric) {
    entries.push_back({"suite/rubric.csv", write_rubric(*suite.rubric, suite.case_names())});
  }
  return zip(entries);
}

}  // namespace sightline::grader
