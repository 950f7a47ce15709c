// Saving the toy's scores as the file that `tictactoe-sim --eeprom` keeps, and loading a score file.

import { byId, onClick, Problem, Status } from "../dom";
import { download, onFilePicked } from "../files";
import { mayLose } from "../question";
import { caveats, loadInto, readScoreFile, tableIn } from "../scores/score_file";
import { counted, losses } from "../scores/table";
import type { Chip } from "./chip";
import type { Toy } from "./toy";

const FILE_NAME = "eeprom.bin";

export function setUpEepromFile(toy: Toy, chip: Chip): void {
    const status = new Status("scores-status");
    /** What each load replaced, the latest last. */
    const replaced: { eeprom: Uint8Array; by: string }[] = [];

    /** Restarts the toy with another EEPROM, if the user agrees to the cost. Returns the old one. */
    async function replaceEeprom(eeprom: Uint8Array, question: string, yes: string) {
        const lost = losses(tableIn(toy.savedEeprom(), chip), tableIn(eeprom, chip));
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
        status.say(`Saved as ${FILE_NAME}, among your downloads.`, "good");
    });

    const load = onFilePicked("load-scores", (picked) => {
        void status.report(async () => {
            const file = await readScoreFile(picked, chip);
            const eeprom = loadInto(toy.savedEeprom(), file);
            const old = await replaceEeprom(eeprom, `Load ${file.name}?`, "Load it");
            if (!old) {
                return "Nothing was loaded.";
            }
            replaced.push({ eeprom: old, by: file.name });
            undo.hidden = false;
            const names = counted(tableIn(eeprom, chip).length, "name");
            const what = file.eeprom ? `${names} and the settings` : names;
            return `Loaded ${what} from ${file.name}.${caveats(file)}`;
        });
    });

    const undo = onClick("undo-load", () => {
        void status.report(async () => {
            const last = replaced.at(-1);
            if (!last || !(await replaceEeprom(last.eeprom, "Undo the load?", "Undo it"))) {
                return "Nothing was undone.";
            }
            replaced.pop();
            if (replaced.length === 0) {
                undo.hidden = true;
                load.focus();
            }
            return `The scores and settings from before ${last.by} are back.`;
        });
    });
}
