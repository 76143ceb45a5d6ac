#pragma once

// Gathers the files and folders that a student handed in into one folder, and unpacks any archives.

#include <optional>

#include "shell/grader/intake/submissions.hpp"

namespace sightline::grader {

/// The student's original folder among the submissions, if their work can be graded there without a
/// copy.
std::optional<std::filesystem::path> usable_in_place(const Submission& submission,
                                                     const IntakeOptions& intake);

/// Copies the submission into `folder`, which must be empty, and unpacks its archives. Sets the
/// student's `folder`, which may be a subfolder, and their `notes` and `unreadable`. Throws
/// `Refusal` for trouble that is not the student's, such as a full disk.
void gather(const Submission& submission, const std::filesystem::path& folder,
            const IntakeOptions& intake, Student& student);

/// A digest of the submission's file names and contents. Downloading it again does not change it.
std::string digest_of(const Submission& submission);

}  // namespace sightline::grader
