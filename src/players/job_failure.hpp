// Why a job of the engine gave no answer. Whoever asked shows the cause, and offers to try again.
#pragma once

namespace connectx {

enum class JobFailure { OUT_OF_MEMORY, UNEXPECTED };

} // namespace connectx
