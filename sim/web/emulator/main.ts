// The emulator page: connects the emulated Uno to the toy's case, the log and the hex file.

import { Terminal } from "../console/terminal";
import { byId, make, onClick, Status } from "../dom";
import { readPicked } from "../files";
import { Buzzer } from "../toy/buzzer";
import { LEGENDS } from "../toy/description";
import { Keypad } from "../toy/keypad";
import { Leds } from "../toy/leds";
import { NOT_A_HEX } from "../uno/hex";
import type { Fault } from "./atmega";
import type { Board } from "./board";
import { HexFile } from "./hex_file";
import { keep, KeptEeprom, recall } from "./kept";
import { Log } from "./log";
import { readProgram } from "./program";
import { Runner } from "./runner";
import { FAULTS, LEDS, wrongLeds } from "./words";

/** Below this share of real time, the toy is said to be slow. */
const SLOW = 0.8;

const boards = JSON.parse(byId("boards", HTMLScriptElement).text) as [Board, ...Board[]];
let board = boards.find(({ name }) => name === recall("board")) ?? boards[0];
let program: { name: string; bytes: Uint8Array } | undefined;
/** The last since she started it. */
let fault: Fault | undefined;
let isMuted = recall("muted") === "true";

const hexStatus = new Status("hex-status");
const log = new Log();
const buzzer = new Buzzer();
const keypad = new Keypad((key, isDown, sinceMs) => {
    runner.setKey(key, isDown, sinceMs);
});
const leds = new Leds(keypad);
const eeprom = new KeptEeprom(() => {
    if (runner.isOn) {
        runner.stop();
        log.note("Switched off, because the emulator in another tab has saved to the EEPROM.");
    }
});

const runner = new Runner(eeprom.bytes, {
    ran(uno, { text, notes, lights, ownLed }, speed) {
        leds.show(lights, board.leds === "plain" ? "plain" : "colour");
        showOwnLed(ownLed);
        byId("toy", HTMLElement).dataset.ms = String(uno.ms); // for scripts, such as the benchmark
        buzzer.play(isMuted ? [] : notes);
        log.write(text);
        eeprom.keepIfChanged();
        const driven = uno.drivesLedsAs ?? board.leds;
        show("wrong-leds", driven === board.leds ? "" : wrongLeds(board.leds, driven));
        show("slow", speed < SLOW ? "This computer cannot keep up, so the toy runs slowly." : "");
    },
    failed(latest) {
        if (latest !== fault) {
            log.note(`${FAULTS[latest].title}.`);
        }
        fault = latest;
        showState();
    },
    switched() {
        leds.switchOff();
        showOwnLed(0);
        buzzer.silence();
        show("wrong-leds", "");
        show("slow", "");
        showState();
    },
});

/** Only what has changed, since a screen reader says each change. */
function show(id: string, text: string): void {
    const element = byId(id, HTMLElement);
    if (element.textContent !== text) {
        element.textContent = text;
    }
}

function showOwnLed(brightness: number): void {
    const led = byId("own-led", HTMLElement);
    const label = `The Uno's own LED: ${brightness > 0.15 ? "lit" : "dark"}`;
    if (led.getAttribute("aria-label") !== label) {
        led.setAttribute("aria-label", label);
    }
}

function showState(): void {
    const { isOn } = runner;
    const toy = byId("toy", HTMLElement);
    toy.dataset.power = isOn ? "on" : "off";
    byId("power", HTMLElement).setAttribute("aria-checked", String(isOn));
    byId("mute", HTMLElement).setAttribute("aria-pressed", String(isMuted));
    const power = !program ? "No program yet" : isOn ? "Running" : "Switched off";
    show("state", fault ? FAULTS[fault].title : power);
    show("program", program?.name ?? "Drop a hex file on this page.");
    show("fault", fault ? FAULTS[fault].advice : "");
}

/** Power, Reset and a new hex all come to this, and the EEPROM lasts over each. */
function start(news: string): void {
    if (!program) {
        hexStatus.say("There is no program yet. Pick a hex file first.", "bad");
        return;
    }
    fault = undefined;
    log.note(news);
    runner.start(board, program.bytes);
}

function offerBoard(offered: Board): void {
    const radio = Object.assign(make("input", ""), {
        type: "radio",
        name: "board",
        value: offered.name,
        checked: offered === board,
    });
    radio.addEventListener("change", () => {
        board = offered;
        keep("board", board.name);
        if (runner.isOn) {
            start(`Restarted with ${LEDS[board.leds].kind}.`);
        }
    });
    const hasTwin = boards.some((other) => other !== offered && other.leds === offered.leds);
    const title = LEDS[offered.leds].title + (hasTwin ? ` (${offered.name})` : "");
    byId("board", HTMLElement).append(make("label", "", radio, title));
}

new HexFile((file, isWatched) => {
    void hexStatus.report(async () => {
        program = {
            name: file.name,
            bytes: await readPicked(file, NOT_A_HEX, ({ lines }) => readProgram(lines)),
        };
        const time = new Date(file.lastModified).toLocaleTimeString();
        start(`Started ${file.name}, made at ${time}.`);
        byId("toy", HTMLElement).focus({ preventScroll: true });
        return `Loaded ${file.name}, made at ${time}. ${
            isWatched
                ? "Export it again, and it runs here by itself."
                : "After you export it again, drop it here again."
        }`;
    });
});

onClick("power", () => {
    if (runner.isOn) {
        fault = undefined;
        runner.stop();
    } else {
        start("Switched on.");
    }
});
onClick("reset", () => {
    start("Reset.");
});
onClick("mute", () => {
    isMuted = !isMuted;
    keep("muted", String(isMuted));
    buzzer.silence();
    showState();
});

new Terminal().setHome({
    title: "Serial Monitor",
    scrollback: log.scrollback,
    send(lines) {
        if (runner.isListening) {
            runner.send(lines);
        } else {
            log.note(
                runner.isOn ? "This program does not read the serial port." : "The toy is off.",
            );
        }
    },
    interrupt() {
        runner.interrupt();
    },
});

// Only the program knows what its keys do.
keypad.describe(
    Array.from(LEGENDS, () => ({ press: "", hold: "", repeats: false, isUnknown: true })),
    false,
);
boards.forEach(offerBoard);
showState();
