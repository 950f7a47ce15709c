// Usage: node pack.mjs VERSION BOARDS.json AVR8JS_LICENSE >PAGE
// Runs in Node, from the top of the tree, and packs the emulator page into one file.

import { readFileSync } from "node:fs";
import { assemble, jsonElement } from "../assemble";

const FOLDER = "sim/web/emulator";
const [version = "", boardsPath = "", noticePath = ""] = process.argv.slice(2);

process.stdout.write(
    assemble(`${FOLDER}/page.html`, `${FOLDER}/main.ts`, `${FOLDER}/style.css`, {
        version,
        boards: jsonElement("boards", JSON.parse(readFileSync(boardsPath, "utf8"))),
        notice: readFileSync(noticePath, "utf8").replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    }),
);
