// The page's section for flashing: the choice of program, the button and the progress bar.

import { printable } from "../console/scrollback";
import { byId, make, onClick } from "../dom";
import { download, inBytes, onFilePicked, readPicked, Refusal } from "../files";
import { type Board, boards } from "./boards";
import { NANO_ROOM, type Program, whatIsLeftOut } from "./flasher";
import { NOT_A_HEX, readHex } from "./hex";
import { JobView } from "./job_view";
import type { PortOwner } from "./owner";

function makeChoice({ name, title, hint, picture }: Board): [HTMLLabelElement, HTMLInputElement] {
    const radio = Object.assign(make("input", ""), { type: "radio", name: "program", value: name });
    const drawing = byId(picture, HTMLTemplateElement).content.cloneNode(true);
    const words = make("span", "", make("b", "", title), " ", make("small", "", hint));
    return [make("label", "choice", radio, drawing, words), radio];
}

function readProgram(file: File): Promise<Program> {
    return readPicked(file, NOT_A_HEX, ({ lines }) => {
        if (/\.eep$/i.test(file.name)) {
            throw new Refusal("it is for the EEPROM. Pick the .hex beside it");
        }
        return { name: file.name, ...readHex(lines) };
    });
}

export function setUpFlashing(owner: PortOwner): void {
    const view = new JobView(
        "flash",
        owner,
        () => "The page was left while it was flashing, so the board needs flashing again.",
    );
    const bar = byId("flash-progress", HTMLProgressElement);
    const banner = byId("flash-banner", HTMLElement);
    const controls = byId("flash-controls", HTMLFieldSetElement);
    const ownChoice = byId("own-choice", HTMLElement);
    const ownRadio = byId("own-radio", HTMLInputElement);
    const programs = new Map<HTMLInputElement, () => Promise<Program>>();

    owner.watch(() => (controls.disabled = owner.isBusy));

    for (const board of boards) {
        const [label, radio] = makeChoice(board);
        ownChoice.before(label);
        radio.checked = programs.size === 0;
        programs.set(radio, () =>
            Promise.resolve({ name: board.fileName, ...readHex(board.hex.split("\n")) }),
        );
    }

    onClick("download-chosen", () => {
        const board = boards[[...programs.keys()].findIndex(({ checked }) => checked)];
        if (board) {
            download(board.fileName, board.hex);
        }
    });

    onFilePicked("own-hex", (file) => {
        // Whatever becomes of this file, the button must not flash something else in its place.
        for (const radio of programs.keys()) {
            radio.checked = false;
        }
        ownChoice.hidden = banner.hidden = true;
        void view.status.report(async () => {
            const program = await readProgram(file);
            const size = inBytes(program.bytes.length);
            // Each flash reads it afresh, so that a rebuilt file never gives its old bytes.
            programs.set(ownRadio, () => readProgram(file));
            ownRadio.checked = true;
            ownChoice.hidden = false;
            byId("own-name", HTMLElement).textContent = file.name;
            byId("own-size", HTMLElement).textContent = size;
            const warning = program.bytes.length > NANO_ROOM ? " It fits an Uno, but no Nano." : "";
            return `${file.name} is ready to flash: ${size}.${warning}${whatIsLeftOut(program)}`;
        });
    });

    const button = onClick("flash", () => {
        const program = [...programs].find(([radio]) => radio.checked)?.[1];
        if (!program) {
            view.status.say("First pick your LEDs, or a hex file.", "bad");
            return;
        }
        banner.hidden = true;
        void view.show(button, async (progress) => {
            const flashed = await owner
                .flash(program, (step, share) => {
                    bar.hidden = share === undefined;
                    bar.value = share ?? 0;
                    progress(step, share);
                })
                .finally(() => (bar.hidden = true));
            banner.textContent = printable(flashed.banner ?? "");
            banner.hidden = flashed.banner === undefined;
            return flashed.message;
        });
    });
}
