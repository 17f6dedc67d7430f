// The presenters for a browser: messages come in as JSON, and frames go out. It all runs in the page's
// worker, where there is no second thread, so the engine thinks in slices between the messages.
// src/web/app/views.d.ts lists the messages and the parts of a frame.
#pragma once

#include "bridge/browser_records.hpp"
#include "bridge/host.hpp"
#include "presenters/session.hpp"

namespace connectx::bridge {

class Bridge {
public:
    /// `start` is the page's first message, with its stored records and its language.
    Bridge(Host& page, const nlohmann::json& start);

    /// Carries a message out, and sends a frame.
    void receive(const nlohmann::json& message);

    /// Does what is due, and lets the engine think until it is done or the page has sent something. Returns
    /// the seconds until the next call has something to do; nothing if only a message can bring more.
    std::optional<double> think();

private:
    void obey(const nlohmann::json& message);
    void open(const nlohmann::json& request);
    void act(const std::string& id);
    void share();
    void advance();
    /// Returns whether the engine should stop for a message.
    bool keepUp();

    Host& host;
    bool isTitleTranslated;
    BrowserRecords records;
    /// Whether the engine has found something since the last frame.
    bool hasNews = false;
    Worker worker;
    Session session;
    /// What the open dialog asks.
    std::optional<Effect> question;
    /// The parts of the next frame that are the bridge's own.
    nlohmann::json frame = nlohmann::json::object();
    double lastLook = 0;
};

} // namespace connectx::bridge
