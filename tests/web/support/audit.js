// Checks the screen on show with axe. The visitor's clock must run.

import axe from "axe-core";
import assert from "node:assert/strict";

export async function audit({ page }) {
    await page.evaluate(axe.source);
    const { violations, passes } = await page.evaluate(() => window.axe.run({ preload: false }));
    assert.notEqual(passes.length, 0);
    assert.deepEqual(
        violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
        [],
    );
}
