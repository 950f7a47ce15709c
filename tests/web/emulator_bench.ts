// Usage: node emulator_bench.mjs TOY.hex
// Measures the emulator page in headless Chromium, in real time, and fails if the budget is missed.

import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { EMULATOR_URL, launch } from "./browser";

const WARM_UP_MS = 5000;
const MEASURE_MS = 10_000;
/** Of one core, while the toy waits. */
const BUDGET_PERCENT = 10;

const browser = await launch();

/** Prints a row of the table, and returns the share of a core that real time takes. */
async function measure(what: string, hexPath: string, line: string): Promise<number> {
    const page = await browser.newPage();
    await page.goto(EMULATOR_URL);
    await page.locator("#hex-file").setInputFiles(hexPath);
    await sleep(1000);
    await page.locator("#command").fill(`${line}\n`);
    await page.locator("#toy").focus();
    await sleep(WARM_UP_MS);

    // The time for which the page's thread had a core, which other programs do not lengthen.
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const read = async () => {
        const { metrics } = await session.send("Performance.getMetrics");
        const ms = (name: string) =>
            1000 * (metrics.find((one) => one.name === name)?.value ?? NaN);
        const toy = Number(await page.locator("#toy").getAttribute("data-ms"));
        return { toy, real: ms("Timestamp"), work: ms("ThreadTime") };
    };
    const before = await read();
    await sleep(MEASURE_MS);
    const after = await read();
    await page.close();

    const spent = (time: keyof typeof after) => after[time] - before[time];
    const ratio = spent("toy") / spent("work");
    const cells = [
        ratio.toFixed(1),
        (spent("toy") / spent("real")).toFixed(2),
        ((100 * spent("work")) / spent("real")).toFixed(1),
    ];
    console.log(`| ${what} | ${cells.join(" | ")} |`);
    return 100 / ratio;
}

console.log(`Chromium ${browser.version()}, on ${cpus()[0]?.model ?? "an unknown processor"}\n`);
console.log("| Program | Its seconds for a second of a core | Speed | Share of a core, % |");
console.log("|---|---|---|---|");
const waiting = await measure("the toy, waiting for a move", process.argv[2] ?? "", "5");
await measure("blinking, and never asleep", "build/tests/stunts.hex", "B");
await measure("printing without end, at 2 Mbaud", "build/tests/stunts.hex", "C");
await browser.close();

if (!(waiting <= BUDGET_PERCENT)) {
    console.error(
        `Waiting takes ${waiting.toFixed(1)} % of a core; the budget is ${BUDGET_PERCENT}.`,
    );
    process.exitCode = 1;
}
