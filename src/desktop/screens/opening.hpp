// The ways to a board from something that the user brings. Nothing is replaced unless it can be read, and
// otherwise a notice says why.
#pragma once

#include "desktop/stage/stage.hpp"
#include "import/reader.hpp"
#include "net/client/plan.hpp"

namespace connectx {

/// Opens a game or a drawn board. If a board leaves open who started, it asks.
void openText(Stage& stage, const std::string& bytes, const ReadOptions& options = {},
              const Lineup& lineup = {});

/// Invites or joins. The screens on show are left first, since one of them may hold the port.
void openDistant(Stage& stage, const net::Plan& plan);

/// Goes on with a stored game, at its server if it has one.
void resume(Stage& stage, const SavedMatch& saved);

/// A link, or else as openText().
void openClipboard(Stage& stage);
void openFile(Stage& stage, const std::filesystem::path& file);

} // namespace connectx
