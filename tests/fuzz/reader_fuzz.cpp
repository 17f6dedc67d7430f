// libFuzzer target: any bytes give a game that survives its own record and file, or a printable refusal.
#include "base/strings.hpp"
#include "import/reader.hpp"
#include "notation/record.hpp"
#include "text/input.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace connectx;
    for (const bool zeroBased : {false, true}) {
        std::optional<Game> game;
        std::string file;
        try {
            const Reading reading = readText(std::string_view(bytes, size), {{}, {}, {}, zeroBased});
            game = reading.game;
            file = reading.header ? writeGameFile(reading.game, *reading.header) : "";
        } catch (const StarterOpen& open) {
            // Either answer to the question must settle it.
            for (const Side& side : open.sides) {
                try {
                    game = readGame(std::string_view(bytes, size), {{}, {}, {}, zeroBased, side.name});
                } catch (const InputError& error) {
                    if (error.fault != InputFault::ORDER_NOT_FOUND) {
                        std::abort();
                    }
                }
            }
        } catch (const InputError& error) {
            if (const std::string cause = text::describe(error); cause.empty() || printable(cause) != cause) {
                std::abort();
            }
        }
        if (game && (readGame(writeRecord(*game)) != *game || readRecord(writeRecord(*game)) != *game)) {
            std::abort();
        }
        if (!file.empty()) {
            const Reading again = readText(file);
            if (writeGameFile(again.game, again.header.value()) != file) {
                std::abort();
            }
        }
    }
    return 0;
}
