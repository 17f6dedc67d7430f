// scripts/site puts Preact here, as preact.js.
export * from "preact";
