// The linter's rules for the page and its tests.

import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML", "createContextualFragment", "setHTMLUnsafe"];

export default [
    js.configs.recommended,
    {
        languageOptions: { ecmaVersion: 2022, globals: globals.browser },
        rules: {
            camelcase: "error",
            curly: "error",
            eqeqeq: "error",
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
            "no-restricted-properties": [
                "error",
                ...MARKUP.map((property) => ({ property, message: "Names must stay text: use dom.js." })),
            ],
        },
    },
    { files: ["tests/web/**", "tools/site/**"], languageOptions: { globals: globals.node } },
];
