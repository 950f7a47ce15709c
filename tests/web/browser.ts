// Headless Chromium, opening the page as a file, as a double-click does.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";

export const PAGE_PATH = "build/web/index.html";
export const PAGE_URL = pathToFileURL(resolve(PAGE_PATH)).href;
export const EMULATOR_PATH = "build/tictactoe-emulator.html";
export const EMULATOR_URL = pathToFileURL(resolve(EMULATOR_PATH)).href;

/** For whatever must happen sooner or later, however busy the machine is. */
export const PATIENCE_MS = 180_000;

export function launch(): Promise<Browser> {
    const name = process.env.CHROMIUM ?? "chromium";
    const path = execFileSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" });
    return chromium.launch({
        executablePath: path.trim(),
        timeout: PATIENCE_MS,
        args: [
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
        ],
    });
}
