// The terminal game at a distance.
#pragma once

#include "net/client/destination.hpp"

namespace connectx {

/// Returns when the player quits, the input ends, or a rematch is declined. Throws NetError if the server
/// does not answer at the start, or refuses for good. `name` may be empty.
void playAtADistance(const net::Destination& destination, const std::string& name);

} // namespace connectx
