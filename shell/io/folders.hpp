#pragma once

// Listing, sorting and copying the folders that people hand in, and comparing paths.

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sightline {

/// Whether `text` is one or more decimal digits, and nothing else.
bool is_number(std::string_view text);

/// The last part of `path`: "b.txt" for "a/b.txt".
std::string name_of(const std::filesystem::path& path);

/// A key by which names sort as people expect: input2 before input10, whatever their letter case.
std::string natural_key(const std::string& name);

/// Whether a file or folder of this name is hidden, or is one that file managers and archivers
/// leave behind, such as __MACOSX.
bool is_junk_file(const std::string& name);

/// Whether `path` is a file whose ending is that of an archive to unpack. A jar or a Word file is a
/// zip too, but does not count.
bool is_archive(const std::filesystem::path& path);

/// The file's name without an archive's ending: "ada" for ada.tar.gz.
std::string archive_stem(const std::filesystem::path& path);

/// A folder's entries without the junk files, in no set order. Throws `Refusal`.
std::vector<std::filesystem::directory_entry> list(const std::filesystem::path& folder);
/// As `list`, sorted by `natural_key`.
std::vector<std::filesystem::directory_entry> list_in_order(const std::filesystem::path& folder);

/// The regular files at any depth, relative to `folder` and sorted by `natural_key`. Links and junk
/// files are left out.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder);

/// Copies a file or a folder, over whatever is at `to`. A link is copied as a link and never
/// followed, since a student could point one at the answers.
void copy_tree(const std::filesystem::path& from, const std::filesystem::path& to);

/// Whether `path` is `folder` or lies under it, by their spelling alone.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);
/// Whether `is_within` holds for any of `folders`.
bool is_within_any(const std::filesystem::path& path,
                   const std::vector<std::filesystem::path>& folders);

/// A `path` that is relative to the folder `from`, made relative to the folder `to`. An absolute
/// path stays as it is.
std::filesystem::path rebased(const std::filesystem::path& path, const std::filesystem::path& from,
                              const std::filesystem::path& to);

/// Splits a list of folders as PATH has them: with colons between, or on Windows semicolons.
std::vector<std::filesystem::path> split_folders(std::string_view folders);

/// How many more bytes can be written to the disk that holds `path`.
std::uintmax_t free_bytes(const std::filesystem::path& path);

/// Makes the folder, and any above it that are missing. Throws `Refusal`.
void make_folder(const std::string& path);

}  // namespace sightline
