// The functions that main.cpp imports, for Emscripten's linker. Module.host is in src/web/app/worker.js.
/* global mergeInto, LibraryManager, Module, HEAPU8, UTF8ToString */
mergeInto(LibraryManager.library, {
    hostSend: function (bytes, size) {
        Module["host"]["send"](HEAPU8.subarray(bytes, bytes + size));
    },
    hostHasInput: function () {
        return Module["host"]["hasInput"]();
    },
    hostDownload: function (path) {
        return Module["host"]["download"](UTF8ToString(path));
    },
    hostTake: function (bytes) {
        HEAPU8.set(Module["host"]["take"](), bytes);
    },
});
