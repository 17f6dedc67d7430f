// Turns the buttons and the left stick of each pad into commands.
#include "desktop/platform/pads.hpp"

#include <algorithm>

namespace connectx {
namespace {

constexpr double REPEAT_DELAY = 0.4;
constexpr double REPEAT_INTERVAL = 0.12;
/// A stick has to return well towards the middle before it counts again, so that a tremor is one press.
constexpr int STICK_PRESS = 20'000;
constexpr int STICK_RELEASE = 10'000;

std::optional<Action> actionOf(int button) {
    static const std::map<int, Action> ACTIONS{{SDL_CONTROLLER_BUTTON_DPAD_LEFT, Action::LEFT},
                                               {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Action::RIGHT},
                                               {SDL_CONTROLLER_BUTTON_DPAD_UP, Action::UP},
                                               {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Action::DOWN},
                                               {SDL_CONTROLLER_BUTTON_A, Action::CONFIRM},
                                               {SDL_CONTROLLER_BUTTON_B, Action::CANCEL},
                                               {SDL_CONTROLLER_BUTTON_X, Action::UNDO},
                                               {SDL_CONTROLLER_BUTTON_Y, Action::HINT},
                                               {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Action::LOOK_BACK},
                                               {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Action::LOOK_FORWARD},
                                               {SDL_CONTROLLER_BUTTON_BACK, Action::TOGGLE_ANALYSIS},
                                               {SDL_CONTROLLER_BUTTON_START, Action::SHOW_MENU}};
    return ACTIONS.contains(button) ? std::optional(ACTIONS.at(button)) : std::nullopt;
}

} // namespace

void Pads::start() {
    if (!started) {
        started = true;
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // if it fails, there are simply no pads
    }
}

std::optional<PadPress> Pads::handle(const SDL_Event& event, double now) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        if (const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
            find(id) == pads.end() && SDL_GameControllerOpen(event.cdevice.which) != nullptr) {
            pads.push_back({id});
        }
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (const auto pad = find(event.cdevice.which); pad != pads.end()) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad->id));
            pads.erase(pad);
            held.reset();
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        if (const std::optional<Action> action = actionOf(event.cbutton.button)) {
            return press(event.cbutton.which, {*action}, now);
        }
        break;
    case SDL_CONTROLLERBUTTONUP:
        if (held && held->id == event.cbutton.which) {
            held.reset();
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        return moveStick(event.caxis, now);
    default:
        break;
    }
    return std::nullopt;
}

std::optional<PadPress> Pads::press(SDL_JoystickID id, const Command& command, double now) {
    held = command.action <= Action::DOWN ? std::optional(Held{id, command.action, now + REPEAT_DELAY})
                                          : std::nullopt;
    return PadPress{command, seatOf(id)};
}

std::optional<PadPress> Pads::moveStick(const SDL_ControllerAxisEvent& motion, double now) {
    const auto pad = find(motion.which);
    if (pad == pads.end() || motion.axis > SDL_CONTROLLER_AXIS_LEFTY) {
        return std::nullopt;
    }
    int& lean = pad->lean[motion.axis];
    if (lean != 0 && motion.value * lean < STICK_RELEASE) {
        lean = 0;
        held.reset();
    }
    if (lean != 0 || std::abs(motion.value) < STICK_PRESS) {
        return std::nullopt;
    }
    lean = motion.value < 0 ? -1 : 1;
    constexpr std::array DIRECTIONS{Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN};
    return press(pad->id, {DIRECTIONS[2 * motion.axis + (lean > 0 ? 1 : 0)]}, now);
}

std::optional<PadPress> Pads::repeat(double now) {
    if (!held || now < held->due) {
        return std::nullopt;
    }
    held->due = now + REPEAT_INTERVAL;
    return PadPress{{held->action}, seatOf(held->id), true};
}

std::optional<int> Pads::seatOf(SDL_JoystickID id) const {
    const auto index =
        std::find_if(pads.begin(), pads.end(), [id](const Pad& pad) { return pad.id == id; }) - pads.begin();
    return pads.size() > 1 ? std::optional(static_cast<int>(index) % SEAT_COUNT) : std::nullopt;
}

std::vector<Pads::Pad>::iterator Pads::find(SDL_JoystickID id) {
    return std::find_if(pads.begin(), pads.end(), [id](const Pad& pad) { return pad.id == id; });
}

} // namespace connectx
