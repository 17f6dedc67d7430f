// Passes commands to the session, and its effects to the window.
#include "desktop/stage/stage.hpp"

#include "system/languages.hpp"

namespace connectx {

Stage::Stage(Records& records, Host system, std::uint64_t seed)
    : host(std::move(system)), worker(host.books, host.wake),
      session(records, worker, Preferences::from(records.settings()), std::mt19937_64(seed)) {
    fullscreen = preferences().fullscreen;
    setLanguage(preferences().language);
}

void Stage::apply(const Command& command) {
    session.apply(command);
    catchUp();
}

void Stage::change(const Preferences& changed) {
    session.change(changed);
    catchUp();
}

void Stage::advance(double time) {
    session.setClock(time);
    for (const auto& [postedAt, action] : std::exchange(posted, {})) {
        if (postedAt == changeCounts) {
            action();
        }
    }
    closed.clear();
    session.advance(time);
    catchUp();
    if (notice && time >= notice->until) {
        notice.reset();
    }
}

void Stage::catchUp() {
    for (const Effect& effect : session.takeEffects()) {
        carryOut(effect);
    }
    shown = session.view();
}

void Stage::carryOut(const Effect& effect) {
    if (const auto* sound = std::get_if<Sound>(&effect)) {
        if (host.play && !preferences().muted && preferences().volume > 0) {
            host.play(*sound, preferences().volume);
        }
    } else if (std::holds_alternative<effect::Switched>(effect)) {
        closeDialog();
        ++changeCounts.screen;
    } else if (std::holds_alternative<effect::Refocus>(effect)) {
        ++changeCounts.screen;
    } else if (const auto* told = std::get_if<effect::Notice>(&effect)) {
        showNotice(*told);
    } else if (const auto* news = std::get_if<effect::Announce>(&effect)) {
        announce(news->text);
    } else if (std::holds_alternative<effect::Quit>(effect)) {
        quitting = true;
    } else {
        open(effect);
    }
}

std::optional<double> Stage::nextChange() const {
    return earlier(session.top().nextChange(), notice ? std::optional(notice->until) : std::nullopt);
}

Handler Stage::posts(Handler action) {
    return [this, action = std::move(action)] { posted.emplace_back(changeCounts, action); };
}

Handler Stage::sends(const Command& command) {
    return posts([this, command] { apply(command); });
}

Handler Stage::presses(Key key) {
    return posts([this, key] { press(key); });
}

Button Stage::buttonFor(const Action& action) {
    return {action.id,   action.label,   sends(action.command),
            action.look, action.enabled, spriteOf(action.icon)};
}

ButtonRow Stage::buttonsFor(const Actions& actions) {
    ButtonRow row;
    for (const Action& action : actions) {
        row.push_back(buttonFor(action));
    }
    return row;
}

void Stage::setDialog(std::unique_ptr<Dialog> next) {
    changeCounts.dialog += openDialog || next ? 1 : 0;
    closed.push_back(std::exchange(openDialog, std::move(next)));
    session.isCovered = openDialog != nullptr;
}

void Stage::showNotice(const effect::Notice& told) {
    notice.reset();
    if (!told.text.empty()) {
        notice = Notice::of(told.text, now(), told.isWarning);
        announce(told.text);
    }
}

void Stage::announce(const std::string& sentence) {
    if (preferences().speaks) {
        announcements.push_back(sentence);
    }
}

void Stage::setLanguage(const std::string& code) {
    const std::optional<std::string> shipped = languageFor(code);
    hasChosenLanguage = shipped.has_value();
    languageInUse = shipped ? *shipped : systemLanguage();
    useLanguage(languageInUse);
}

} // namespace connectx
