// The emulator page, as a student uses it.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { EMULATOR_PATH, EMULATOR_URL } from "./browser";
import { arrive, temporaryFolder, until, Visitor } from "./visitor";

const STUNTS = "build/tests/stunts.hex";
const hexOf = (board: string) => `build/${board}/tictactoe.hex`;

async function run(visitor: Visitor, hexPath: string, ms: number): Promise<void> {
    const status = visitor.page.locator("#hex-status");
    await status.evaluate((line) => {
        line.removeAttribute("data-tone");
    });
    await visitor.page.locator("#hex-file").setInputFiles(hexPath);
    await visitor.page.locator("#hex-status[data-tone]").waitFor();
    await visitor.wait(ms);
}

async function running(t: TestContext, hexPath: string, ms = 200): Promise<Visitor> {
    const visitor = await arrive(t, { url: EMULATOR_URL });
    await run(visitor, hexPath, ms);
    return visitor;
}

/** As from a file manager, so that the page gets what the browser gives for a real file. */
async function drop({ page }: Visitor, files: string[]): Promise<void> {
    const session = await page.context().newCDPSession(page);
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
        const data = { items: [], files, dragOperationsMask: 1 };
        await session.send("Input.dispatchDragEvent", { type, x: 20, y: 20, data });
    }
}

async function starts(visitor: Visitor): Promise<string[]> {
    await visitor.wait(200);
    return (await visitor.log()).filter((line) => line.startsWith("start "));
}

test("alone and offline it plays the toy's hex, with sound, and carries avr8js's notice", async (t) => {
    const copy = join(temporaryFolder(t), "my emulator.html");
    copyFileSync(EMULATOR_PATH, copy);
    const visitor = await arrive(t, { url: pathToFileURL(copy).href, offline: true });
    const { page } = visitor;
    const booked = await page.evaluateHandle(() => {
        const values: number[] = [];
        AudioParam.prototype.setValueAtTime = function (value) {
            values.push(value);
            return this;
        };
        return values;
    });
    const pitches = () => booked.evaluate((values) => values.splice(0).filter((one) => one > 20));

    await run(visitor, hexOf("uno"), 600);
    await visitor.button("Key 5").click();
    await visitor.wait(1200);
    assert.match(await visitor.board(), /^(?=.*O)....X....$/);
    assert.ok((await visitor.log()).includes("X plays 5 (1, 1)"));
    assert.ok((await pitches()).length >= 2);

    await visitor.button("Mute").click();
    await visitor.press("*", 600);
    assert.equal(await visitor.board(), ".........");
    assert.deepEqual(await pitches(), []);

    const licence = readFileSync("build/web/node_modules/avr8js/LICENSE", "utf8");
    assert.equal(await visitor.text("footer pre"), licence);
});

test("the arcade plays a game", async (t) => {
    const visitor = await running(t, "build/uno/arcade.hex", 600);
    await visitor.press("#29");
    await visitor.wait(1000);
    await visitor.press("1", 100);
    assert.equal(await visitor.board(), "X........");
});

for (const [board, title, option, look] of [
    ["uno-anode", "Common anode", "COMMON_CATHODE", "red cross"],
    ["uno-mono", "Plain", "COMMON_CATHODE", "lit"],
] as const) {
    test(`${board}'s hex says that it wants other LEDs, and plays on them`, async (t) => {
        const visitor = await running(t, hexOf(board));
        assert.match(
            await visitor.text("#wrong-leds"),
            new RegExp(`^Wrong kind of LED.* Pick ${title} .*MY_LEDS to ${option}`),
        );
        await visitor.page.getByLabel(title).check();
        await visitor.wait(1800);
        await visitor.light(5).click();
        await visitor.wait(200);
        assert.equal((await visitor.lights())[4], look);
        assert.equal(await visitor.text("#wrong-leds"), "");

        await visitor.page.reload();
        assert.ok(await visitor.page.getByLabel(title).isChecked());
    });
}

test("a long paste loses no line, and the web page's stored items are left alone", async (t) => {
    const visitor = await arrive(t, { url: EMULATOR_URL });
    const theirs = () =>
        visitor.page.evaluate(() =>
            Object.entries(localStorage).filter(([key]) => key.startsWith("tictactoe.")),
        );
    await visitor.page.evaluate(() => {
        localStorage.setItem("tictactoe.eeprom", "the page's own");
    });
    await run(visitor, hexOf("uno"), 100);
    const names = Array.from("ABCDEFGHIJKLMNOP", (letter) => letter.repeat(3));
    await visitor.page
        .getByLabel("Console command")
        .fill(names.map((name) => `help\nrestore ${name} 500 100\n`).join(""));
    await visitor.page.clock.runFor(5000);

    await visitor.button("Reset").click();
    await visitor.wait(100);
    assert.deepEqual((await visitor.scores()).join().match(/[A-P]{3}/g), names);
    assert.deepEqual(await theirs(), [["tictactoe.eeprom", "the page's own"]]);
});

test("the EEPROM lasts over Reset, Power, another hex and a reload", async (t) => {
    const visitor = await running(t, STUNTS);
    await visitor.button("Reset").click();
    await visitor.wait(100);
    await visitor.page.getByRole("switch").click();
    await visitor.enter("anybody?");
    assert.deepEqual(await starts(visitor), ["start 0", "start 1"]);
    assert.ok((await visitor.log()).includes("The toy is off."));

    await visitor.page.getByRole("switch").click();
    await visitor.wait(100);
    await run(visitor, hexOf("uno"), 100);
    await run(visitor, STUNTS, 0);
    assert.deepEqual((await starts(visitor)).slice(2), ["start 2", "start 3"]);

    await visitor.page.reload();
    await run(visitor, STUNTS, 0);
    assert.deepEqual(await starts(visitor), ["start 4"]);
});

test("a tab gives way to another that saves, and then has what that saved", async (t) => {
    const first = await running(t, STUNTS, 100);
    const second = await first.openAnotherTab();
    await run(second, STUNTS, 50);
    await first.page.locator('#toy[data-power="off"]').waitFor();
    assert.match((await first.log()).join(), /another tab/);

    await second.page.close();
    await first.page.getByRole("switch").click();
    assert.deepEqual(await starts(first), ["start 0", "start 2"]);
});

test("of the IDE's files that are dropped it runs the right one, and each new export", async (t) => {
    const folder = temporaryFolder(t);
    const files = ["a.ino.elf", "a.ino.with_bootloader.hex", "a.ino.hex"].map((name) => {
        copyFileSync(name === "a.ino.hex" ? STUNTS : "README.md", join(folder, name));
        return join(folder, name);
    });
    const visitor = await arrive(t, { url: EMULATOR_URL });
    await drop(visitor, files);
    await visitor.started(0);
    assert.match(await visitor.text("#hex-status"), /a\.ino\.hex.* runs here by itself/);
    assert.deepEqual(await starts(visitor), ["start 0"]);

    copyFileSync(hexOf("uno"), join(folder, "a.ino.hex"));
    await until("the new export to run", async () => {
        await visitor.wait(250);
        return (await visitor.log()).some((line) => line.startsWith("Tic-tac-toe"));
    });
});

for (const [browser, script] of Object.entries({
    "has no picker that gives a handle": "delete window.showOpenFilePicker",
    "forbids that picker": `window.showOpenFilePicker =
        () => Promise.reject(new DOMException("", "NotAllowedError"))`,
})) {
    test(`where the browser ${browser}, the button still picks a file`, async (t) => {
        const visitor = await arrive(t, {
            url: EMULATOR_URL,
            prepare: (context) => context.addInitScript(script),
        });
        const file: [string, Buffer] = ["<b>.hex", readFileSync(STUNTS)];
        for (const count of [1, 2]) {
            const status = await visitor.outcome("Pick a hex file", "#hex-status", file);
            assert.match(status, /^Loaded <b>\.hex.* drop it here again/);
            assert.equal((await starts(visitor)).length, count);
        }
    });
}

test("a file that is no hex for this chip is refused, and the program runs on", async (t) => {
    const visitor = await running(t, STUNTS, 50);
    for (const [path, reason] of [
        ["build/tests/stunts-atmega2560.hex", /another chip.*Arduino Uno under Tools/],
        ["build/uno/tictactoe.elf", /not an Intel hex/],
    ] as const) {
        await run(visitor, path, 0);
        assert.match(await visitor.text("#hex-status"), reason);
    }
    await visitor.enter("still here");
    await visitor.wait(200);
    assert.deepEqual((await visitor.log()).slice(1), ["start 0", "still here", ""]);
});

test("a watchdog reset is told and restarts it; a wild jump is told and stops it", async (t) => {
    const visitor = await running(t, STUNTS, 100);
    await visitor.enter("H");
    await visitor.wait(300);
    assert.deepEqual(await starts(visitor), ["start 0", "start 1"]);
    assert.match(await visitor.caption(), /^The watchdog reset it/);
    assert.match(await visitor.text("#fault"), /stuck.*loop/);

    await visitor.enter("J");
    await visitor.wait(100);
    assert.match(await visitor.text("#fault"), /wild jump.*array/);
    assert.ok(!(await visitor.page.getByRole("switch").isChecked()));

    await visitor.button("Reset").click();
    assert.equal((await starts(visitor)).at(-1), "start 2");
    assert.equal(await visitor.text("#fault"), "");
});

test("Blink blinks the Uno's own LED, and stands still in a hidden tab", async (t) => {
    const visitor = await running(t, STUNTS, 100);
    const isLit = () => visitor.page.getByRole("img", { name: "own LED: lit" }).isVisible();
    await visitor.enter("B");
    await visitor.wait(250);
    await visitor.setHidden(true);
    await visitor.wait(500);
    await visitor.setHidden(false);
    await visitor.wait(50);
    assert.ok(await isLit());
    await visitor.wait(400);
    assert.ok(!(await isLit()));
});

test("endless printing from a program that never sleeps leaves the page small and alive", async (t) => {
    const visitor = await arrive(t, { url: EMULATOR_URL, inRealTime: true });
    await run(visitor, STUNTS, 0);
    await until("it to listen", async () => (await visitor.log()).includes("start 0"));
    await visitor.enter("C");
    await until("the log to have turned over", async () => {
        const [oldest] = await visitor.log();
        return Number(oldest) > 0;
    });
    assert.ok((await visitor.log()).length <= 2002);
    await visitor.page.getByRole("switch").click();
    assert.match(await visitor.caption(), /^Switched off/);
});

test("on a computer that cannot keep up, the page has its turns, and says that the toy is slow", async (t) => {
    const visitor = await running(t, STUNTS, 0);
    // Here each look at the clock costs 6 ms, so 3 ms of the toy's time take longer than that.
    await visitor.page.evaluate(() => {
        let looks = 0;
        const now = performance.now.bind(performance);
        performance.now = () => now() + 6 * looks++;
    });
    await visitor.wait(100);
    assert.match(await visitor.caption(), /cannot keep up/);
});

for (const [size, viewport] of Object.entries({
    phone: { width: 320, height: 568 },
    desktop: { width: 1280, height: 800 },
})) {
    test(`on a ${size} it fits, and axe finds no barrier`, async (t) => {
        const colorScheme = size === "phone" ? "dark" : "light";
        const visitor = await arrive(t, { url: EMULATOR_URL, viewport, colorScheme });
        const { page } = visitor;
        await run(visitor, hexOf("uno-mono"), 600);
        await visitor.press("5", 200);
        await page.getByText("It contains avr8js").click();
        await page.screenshot({
            path: `build/web/screenshots/emulator-${size}.png`,
            fullPage: true,
        });
        assert.equal(
            await page.evaluate(() => document.documentElement.scrollWidth),
            viewport.width,
        );

        await page.getByRole("switch").click();
        await page.clock.resume();
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
        assert.deepEqual(
            violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
            [],
        );
    });
}
