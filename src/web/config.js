// What this copy of the page can do. scripts/site writes its own.

/**
 * `hasApp`: the WebAssembly is there. `server`: where games with friends are played, if anywhere.
 * @type {{hasApp: boolean, server: string | null}}
 */
export const CONFIG = { hasApp: false, server: "./" };
