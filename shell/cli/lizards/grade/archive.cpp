#include "shell/cli/lizards/grade/archive.hpp"

#ifdef SIGHTLINE_LIBARCHIVE
#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>
#endif

#include <algorithm>
#include <array>
#include <clocale>
#include <fstream>
#include <memory>
#include <stdexcept>

#include "shell/cli/common/exit_status.hpp"
#include "shell/cli/common/interrupt.hpp"
#include "shell/cli/lizards/grade/folders.hpp"

namespace sightline::cli {

namespace fs = std::filesystem;

std::string archive_stem(const fs::path& path) {
  std::string name = name_of(path);
  for (const std::string_view ending :
       {".zip", ".7z", ".rar", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst"}) {
    if (lower_case(name).ends_with(ending)) return name.substr(0, name.size() - ending.size());
  }
  return name;
}

bool is_archive(const fs::path& path) {
  std::error_code absent;
  return archive_stem(path) != name_of(path) && fs::is_regular_file(path, absent);
}

void require_unpacking(const std::string& path) {
  if (load_libarchive()) return;
  throw Refusal(path + ": an archive cannot be read without libarchive; unpack it first");
}

#ifndef SIGHTLINE_LIBARCHIVE

bool load_libarchive() {
  return false;
}

Unpacked unpack(const fs::path& file, const fs::path& /*folder*/, Allowance& /*allowance*/) {
  require_unpacking(file.string());
  return {};
}

std::string zip(const std::vector<ZipEntry>& /*entries*/) {
  throw Refusal("this lizards was built without libarchive, and cannot write a zip");
}

#else

namespace {

/// Loaded when it is first needed. It can bring 40 MB of XML and Unicode libraries with it, which
/// solving a nursery should neither wait for nor need installed.
void* library() {
#ifdef __APPLE__
  static void* const handle = dlopen("libarchive.dylib", RTLD_LAZY);
#else
  static void* const handle = dlopen("libarchive.so.13", RTLD_LAZY);
#endif
  return handle;
}

#define LIBARCHIVE(name) \
  reinterpret_cast<decltype(&archive_##name)>(dlsym(library(), "archive_" #name))

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

constexpr std::size_t kBlockBytes = 1 << 16;

class BadArchive : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// libarchive gives names in the locale's encoding, and the default one has no accents.
void use_utf8_names() {
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) {
    static_cast<void>(std::setlocale(LC_CTYPE, "en_US.UTF-8"));
  }
}

std::string error_of(const Archive& source) {
  const char* message = LIBARCHIVE(error_string)(source.get());
  return message == nullptr ? "it is damaged" : message;
}

void spend(std::int64_t& left, std::int64_t amount, const std::string& what) {
  left -= amount;
  if (left < 0) throw BadArchive("it is refused as an archive bomb, having too many " + what);
}

/// Empty if the entry may be unpacked.
std::string objection_to(archive_entry* entry, const fs::path& path) {
  if (path.has_root_path() || std::find(path.begin(), path.end(), "..") != path.end()) {
    return "its path escapes from the archive";
  }
  const auto type = LIBARCHIVE(entry_filetype)(entry);
  if (type == AE_IFLNK || LIBARCHIVE(entry_hardlink)(entry) != nullptr) return "it is a link";
  return type == AE_IFREG || type == AE_IFDIR ? "" : "it is neither a file nor a folder";
}

void extract(const Archive& source, archive_entry* entry, const fs::path& to,
             Allowance& allowance) {
  fs::create_directories(to.parent_path());
  std::ofstream file(to, std::ios::binary);
  if (!file) throw BadArchive("no file can have the name " + name_of(to));
  std::array<char, kBlockBytes> block{};
  // Counted as it comes, since the size in a header may be a lie.
  while (const auto size = LIBARCHIVE(read_data)(source.get(), block.data(), block.size())) {
    if (size < 0) throw BadArchive(error_of(source));
    spend(allowance.bytes, size, "bytes");
    file.write(block.data(), size);
  }
  file.close();
  if (!file) throw Refusal(to.string() + ": cannot be written; set TMPDIR to a folder with room");
  if ((LIBARCHIVE(entry_perm)(entry) & static_cast<unsigned>(fs::perms::owner_exec)) != 0) {
    fs::permissions(to, fs::perms::owner_exec, fs::perm_options::add);
  }
}

void extract_all(const Archive& source, const fs::path& folder, Allowance& allowance,
                 Unpacked& unpacked) {
  archive_entry* entry = nullptr;
  for (int status = 0;
       (status = LIBARCHIVE(read_next_header)(source.get(), &entry)) != ARCHIVE_EOF;) {
    stop_if_interrupted();
    if (status < ARCHIVE_WARN || LIBARCHIVE(entry_pathname)(entry) == nullptr) {
      throw BadArchive(error_of(source));
    }
    if (LIBARCHIVE(entry_is_encrypted)(entry) != 0) throw BadArchive("it needs a password");
    spend(allowance.entries, 1, "files");
    std::string name = LIBARCHIVE(entry_pathname)(entry);
    std::ranges::replace(name, '\\', '/');
    if (const std::string objection = objection_to(entry, name); !objection.empty()) {
      spend(allowance.bytes, std::max<std::int64_t>(0, LIBARCHIVE(entry_size)(entry)), "bytes");
      unpacked.refusals.push_back(name + " was refused: " + objection);
    } else if (LIBARCHIVE(entry_filetype)(entry) == AE_IFDIR || name.ends_with('/')) {
      fs::create_directories(folder / name);
    } else {
      extract(source, entry, folder / name, allowance);
    }
  }
}

}  // namespace

bool load_libarchive() {
  return library() != nullptr;
}

Unpacked unpack(const fs::path& file, const fs::path& folder, Allowance& allowance) {
  require_unpacking(file.string());
  use_utf8_names();
  const Archive source(LIBARCHIVE(read_new)(), LIBARCHIVE(read_free));
  // Only what people hand in: some of the other formats name files to be read from the disk.
  for (const auto support :
       {LIBARCHIVE(read_support_format_zip), LIBARCHIVE(read_support_format_tar),
        LIBARCHIVE(read_support_format_7zip), LIBARCHIVE(read_support_format_rar),
        LIBARCHIVE(read_support_format_rar5), LIBARCHIVE(read_support_filter_gzip),
        LIBARCHIVE(read_support_filter_bzip2), LIBARCHIVE(read_support_filter_xz),
        LIBARCHIVE(read_support_filter_zstd)}) {
    support(source.get());
  }
  Unpacked unpacked;
  fs::create_directories(folder);
  try {
    unpacked.recognised = LIBARCHIVE(read_open_filename)(source.get(), file.string().c_str(),
                                                         kBlockBytes) == ARCHIVE_OK;
    if (!unpacked.recognised) throw BadArchive(error_of(source));
    extract_all(source, folder, allowance, unpacked);
    return unpacked;
  } catch (const BadArchive& bad) {
    unpacked.failure = bad.what();
  } catch (const fs::filesystem_error& error) {
    unpacked.failure = error.code().message();
  }
  fs::remove_all(folder);
  fs::create_directory(folder);
  return unpacked;
}

std::string zip(const std::vector<ZipEntry>& entries) {
  if (!load_libarchive()) throw Refusal("cannot write a zip, since libarchive is not installed");
  use_utf8_names();
  std::string bytes;
  const auto append = [](archive*, void* text, const void* block, std::size_t size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(block), size);
    return static_cast<la_ssize_t>(size);
  };
  const Archive sink(LIBARCHIVE(write_new)(), LIBARCHIVE(write_free));
  const auto check = [&](la_ssize_t status) {
    if (status < 0) throw Refusal("cannot make the zip: " + error_of(sink));
  };
  check(LIBARCHIVE(write_set_format_zip)(sink.get()));
  check(LIBARCHIVE(write_set_bytes_in_last_block)(sink.get(), 1));
  check(LIBARCHIVE(write_open)(sink.get(), &bytes, nullptr, append, nullptr));
  for (const ZipEntry& each : entries) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(LIBARCHIVE(entry_new)(),
                                                                         LIBARCHIVE(entry_free));
    LIBARCHIVE(entry_set_pathname)(entry.get(), each.name.c_str());
    LIBARCHIVE(entry_set_filetype)(entry.get(), AE_IFREG);
    LIBARCHIVE(entry_set_perm)(entry.get(), each.executable ? 0755 : 0644);
    LIBARCHIVE(entry_set_size)(entry.get(), static_cast<la_int64_t>(each.bytes.size()));
    check(LIBARCHIVE(write_header)(sink.get(), entry.get()));
    check(LIBARCHIVE(write_data)(sink.get(), each.bytes.data(), each.bytes.size()));
  }
  check(LIBARCHIVE(write_close)(sink.get()));
  return bytes;
}

#endif

}  // namespace sightline::cli
