// Either kind of score file: the EEPROM's bytes, or the text that `backup` prints. The firmware is
// the judge of both, in a rehearsal.

import { type Contents, inBytes, readPicked, Refusal } from "../files";
import { blankEeprom, EEPROM_SIZE, ERASED } from "../toy/chip";
import type { Rehearse } from "../toy/rehearsal";
import { readBackupText } from "./backup_text";
import { counted, fromCommand, merge, namesOf, type Score, toCommand } from "./table";

const WRONG_KIND =
    "it is not a score file. Pick the eeprom.bin from Save scores, or a text file with lines " +
    'like "restore ADA 7 3"';
/** A long log may name more than one table holds, but not this many. */
const MOST_NAMES = 200;

/** The journal's format, from docs/design.md: a ring of slots, each led by its save's number. */
const SLOT_COUNT = 7;
const SLOT_SIZE = Math.floor(EEPROM_SIZE / SLOT_COUNT);

export interface ScoreFile {
    name: string;
    /** Each name once. Text may also ask for removals. */
    scores: Score[];
    /** Only an EEPROM file has this, and with it the settings. */
    eeprom?: Uint8Array;
    /** Whether the newest save was unreadable, so that these are an earlier one's scores. */
    isDamaged: boolean;
}

/** The scores of a toy that starts with this EEPROM, best first. */
export function tableIn(eeprom: Uint8Array, rehearse: Rehearse): Score[] {
    const [reply = []] = rehearse(eeprom, ["backup"]).replies;
    return reply.flatMap((line) => fromCommand(line) ?? []);
}

/**
 * The firmware passes over what it cannot read without a word, but its next save gives it away.
 * That goes into the slot after the one that it loaded, which should be unused or the oldest.
 */
function readEeprom(eeprom: Uint8Array, rehearse: Rehearse): Omit<ScoreFile, "name"> {
    const scores = tableIn(eeprom, rehearse);
    const change = [scores.length > 0 ? "scores clear yes" : "restore ADA 1 1"];
    const saved = rehearse(eeprom, change).eeprom;

    const firstSave = rehearse(blankEeprom(), ["restore ADA 1 1"]).eeprom;
    const isTakenForBlank = firstSave.every((byte, at) => byte === ERASED || byte === saved[at]);
    if (scores.length === 0 && isTakenForBlank && eeprom.some((byte) => byte !== ERASED)) {
        throw new Refusal("it holds no scores or settings of this toy, or is damaged");
    }

    const slot = Math.floor(saved.findIndex((byte, at) => byte !== eeprom[at]) / SLOT_SIZE);
    const [found, next = 0] = [eeprom[slot * SLOT_SIZE], saved[slot * SLOT_SIZE]];
    const expected = next === slot && found === ERASED ? ERASED : (next - SLOT_COUNT) & 0xff;
    return { scores, eeprom, isDamaged: found !== expected };
}

function checkWithFirmware(scores: Score[], rehearse: Rehearse): void {
    if (scores.length === 0) {
        throw new Refusal("it holds no scores");
    }
    if (scores.length > MOST_NAMES) {
        throw new Refusal(`it has ${scores.length} names, far more than a toy keeps`);
    }
    for (const command of scores.map(toCommand)) {
        const reply = rehearse(blankEeprom(), [command]).replies[0]?.[0];
        if (reply?.startsWith("error: ")) {
            throw new Refusal(`to "${command}" the toy would say "${reply}"`);
        }
    }
}

/** Throws a Refusal unless the contents are a score file. */
export function readScores(
    name: string,
    { bytes, lines }: Contents,
    rehearse: Rehearse,
): ScoreFile {
    const scores = readBackupText(lines);
    if (scores) {
        checkWithFirmware(scores, rehearse);
        return { name, scores, isDamaged: false };
    }
    if (bytes.length === EEPROM_SIZE) {
        return { name, ...readEeprom(bytes, rehearse) };
    }
    throw new Refusal(
        /\.bin$/i.test(name)
            ? `it has ${inBytes(bytes.length)}, and a file from Save scores has ${inBytes(EEPROM_SIZE)}`
            : WRONG_KIND,
    );
}

/** Throws a Problem that names the file, unless it is a score file. */
export function readScoreFile(file: File, rehearse: Rehearse): Promise<ScoreFile> {
    return readPicked(file, WRONG_KIND, (contents) => readScores(file.name, contents, rehearse));
}

/** The EEPROM that has the file's table in place of its own. Text leaves the settings alone. */
export function loadInto(eeprom: Uint8Array, file: ScoreFile, rehearse: Rehearse): Uint8Array {
    const commands = merge([], file.scores).table.map(toCommand);
    return file.eeprom ?? rehearse(eeprom, ["scores clear yes", ...commands]).eeprom;
}

/** Sentences, each after a space, on what of a file does not arrive. Mostly there are none. */
export function caveats(file: ScoreFile, { crowdedOut } = merge([], file.scores)): string {
    const leftOut = crowdedOut.filter((score) => file.scores.includes(score));
    const damage =
        ` The newest save in ${file.name} is damaged, so this is an earlier one, with ` +
        `${counted(file.scores.length, "name")}. The latest wins or settings may be missing.`;
    return (
        (file.isDamaged ? damage : "") +
        (leftOut.length > 0 ? ` The table has no room for ${namesOf(leftOut)}.` : "")
    );
}
