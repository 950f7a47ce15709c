// Saving the toy's scores as the file that `tictactoe-sim --eeprom` keeps, and loading a score file.

import { byId, onClick, Problem, Status } from "../dom";
import { download, onFilePicked } from "../files";
import { mayLose } from "../question";
import { caveats, loadInto, readScoreFile, type ScoreFile, tableIn } from "../scores/score_file";
import { counted, losses } from "../scores/table";
import type { Chip } from "./chip";
import type { Toy } from "./toy";

const FILE_NAME = "eeprom.bin";

/** A sentence for each setting that was changed since a load, and that `undone` has otherwise. */
function settingsUndone(loaded: Uint8Array, now: Uint8Array, undone: Uint8Array, chip: Chip) {
    const settingsIn = (eeprom: Uint8Array) => chip.rehearse(eeprom, ["set"]).replies.flat();
    const [first, last] = [settingsIn(loaded), settingsIn(undone)];
    return settingsIn(now).flatMap((setting, row) =>
        setting === first[row] || setting === last[row]
            ? []
            : `The setting "${setting}" would go back to "${last[row] ?? ""}".`,
    );
}

export function setUpEepromFile(toy: Toy, chip: Chip): void {
    const status = new Status("scores-status");
    /** The EEPROM before and after each load, the latest last. */
    const loads: { before: Uint8Array; after: Uint8Array; file: ScoreFile }[] = [];

    /** Restarts the toy with another EEPROM, if the user agrees to the cost. Returns the old one. */
    async function replaceEeprom(
        eeprom: Uint8Array,
        question: string,
        yes: string,
        cost: string[] = [],
    ) {
        const lost = [...losses(tableIn(toy.savedEeprom(), chip), tableIn(eeprom, chip)), ...cost];
        const isElsewhere = () => !byId("elsewhere", HTMLElement).hidden;
        const mayGo =
            !isElsewhere() && (await mayLose(question, [...lost, ...toy.description.losses], yes));
        if (isElsewhere()) {
            throw new Problem("The toy is in another tab now, so nothing was changed.");
        }
        if (!mayGo) {
            return undefined;
        }
        const old = toy.savedEeprom();
        toy.start({ kind: toy.kind, eeprom });
        return old;
    }

    onClick("save-scores", () => {
        download(FILE_NAME, toy.savedEeprom());
        const leftOut = toy.description.unsaved.map((wins) => wins && ` Not in it: ${wins}.`);
        status.say(`Saved as ${FILE_NAME}, among your downloads.${leftOut.join("")}`, "good");
    });

    const load = onFilePicked("load-scores", (picked) => {
        void status.report(async () => {
            const file = await readScoreFile(picked, chip);
            const eeprom = loadInto(toy.savedEeprom(), file);
            const old = await replaceEeprom(eeprom, `Load ${file.name}?`, "Load it");
            if (!old) {
                return "Nothing was loaded.";
            }
            loads.push({ before: old, after: eeprom, file });
            undo.hidden = false;
            const names = counted(tableIn(eeprom, chip).length, "name");
            const what = file.eeprom ? `${names} and the settings` : names;
            return `Loaded ${what} from ${file.name}.${caveats(file)}`;
        });
    });

    const undo = onClick("undo-load", () => {
        void status.report(async () => {
            const last = loads.at(-1);
            if (!last) {
                return "Nothing was undone.";
            }
            // Text brought only scores, so only scores go back.
            const { before, after, file } = last;
            const now = toy.savedEeprom();
            const eeprom = file.eeprom
                ? before
                : loadInto(now, { ...file, scores: tableIn(before, chip) });
            const cost = settingsUndone(after, now, eeprom, chip);
            if (!(await replaceEeprom(eeprom, "Undo the load?", "Undo it", cost))) {
                return "Nothing was undone.";
            }
            loads.pop();
            if (loads.length === 0) {
                undo.hidden = true;
                load.focus();
            }
            return `The scores${file.eeprom ? " and settings" : ""} from before ${file.name} are back.`;
        });
    });
}
