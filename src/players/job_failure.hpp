// Why a job of the engine gave no answer. Whoever asked shows the cause, and offers to try again.
#pragma once

#include <exception>

namespace connectx {

enum class JobFailure { OUT_OF_MEMORY, NO_DOWNLOAD, UNEXPECTED };

/// Thrown in a job that needs a file which a browser cannot fetch.
struct DownloadError : std::exception {};

} // namespace connectx
