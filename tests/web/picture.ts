// Usage: node picture.mjs JPEG
// Plays a few moves on the page, and takes its picture for the manual.

import { launch, PAGE_URL } from "./browser";

const browser = await launch();
const page = await browser.newPage({
    viewport: { width: 1120, height: 864 },
    deviceScaleFactor: 1.25,
});
await page.clock.install({ time: 0 });
await page.clock.pauseAt(60_000);
await page.goto(PAGE_URL);
await page.locator('#toy[data-power="on"]').waitFor();
await page.getByLabel("Console command").fill("seed 1\nset level hard\n");
await page.clock.runFor(1000);
await page.locator("#toy").focus();
for (const key of "19") {
    await page.keyboard.press(key);
    await page.clock.runFor(1200);
}
await page.screenshot({ path: process.argv[2], quality: 88 });
await browser.close();
