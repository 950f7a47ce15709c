// Reading and changing a real toy's table of scores, over a wire that may garble any byte.

import { Problem } from "../dom";
import { caveats, type ScoreFile } from "../scores/score_file";
import {
    changes,
    counted,
    fromCommand,
    losses,
    merge,
    type Merger,
    namesOf,
    type Score,
    toCommand,
} from "../scores/table";
import type { Job } from "./job";
import { Cancelled, unlessAborted, withOutcome } from "./limits";
import { Garbled, type RealToy, refusalIn } from "./real_toy";

const READINGS = 5;
const WRITINGS = 4;

/** Resolves to whether the user accepts these losses. */
export type Consent = (losses: string[]) => Promise<boolean>;

/** `backup` has no checksum, so a table is believed only when it has arrived twice alike. */
export async function readTable(toy: RealToy, signal: AbortSignal): Promise<Score[]> {
    let last: string | undefined;
    for (let reading = 0; reading < READINGS; reading++) {
        const lines = await toy.ask("backup", signal);
        const table = lines.flatMap((line) => fromCommand(line) ?? []);
        if (table.length > 0 || lines.includes("no scores yet")) {
            const text = table.map(toCommand).join();
            if (text === last) {
                return table;
            }
            last = text;
        }
    }
    throw new Garbled();
}

/** The table as it is, and as the user agrees that it should become. */
async function agree(
    toy: RealToy,
    file: ScoreFile,
    consent: Consent,
    { signal, progress }: Job,
): Promise<[Score[], Merger]> {
    let accepted: string[] = [];
    // Somebody may win while the question is open, so the table is read again after it.
    for (;;) {
        progress("Reading the toy's scores.");
        const table = await readTable(toy, signal);
        const merger = merge(table, file);
        const harm = losses(table, merger.table, merger.crowdedOut);
        if (harm.every((loss) => accepted.includes(loss))) {
            return [table, merger];
        }
        if (!(await unlessAborted(consent(harm), signal))) {
            throw new Cancelled();
        }
        accepted = harm;
    }
}

/** Returns only once the table has read back as `wanted`. */
async function writeTable(
    toy: RealToy,
    before: Score[],
    wanted: Score[],
    fileName: string,
    { signal, progress }: Job,
): Promise<void> {
    const total = changes(before, wanted).length;
    let left = changes(before, wanted);
    /** A garbled line may have set another score, or another name. Reading back finds it. */
    let isInDoubt = false;
    const done = () => Math.max(0, total - left.length);
    try {
        for (let writing = 1; left.length > 0; writing++) {
            let reply: string[] | undefined;
            for (const command of left.map(toCommand)) {
                progress(`Restoring ${done() + 1} of ${total}.`, done() / total);
                reply = await toy.tryToAsk(command, signal);
                isInDoubt ||= !reply;
                if (!reply || refusalIn(reply)) {
                    break;
                }
                left = left.slice(1);
            }
            progress("Reading the scores back.", done() / total);
            const unsent = left.map(({ name }) => name);
            left = changes(await readTable(toy, signal), wanted);
            const surprises = left.filter(({ name }) => !unsent.includes(name));
            if (reply && surprises.length > 0) {
                // Every line arrived whole, so this may be a new win, and that must stay.
                throw new Problem(
                    `The table read back with another score for ${namesOf(surprises)}.`,
                );
            }
            if (left.length > 0 && writing === WRITINGS) {
                const refusal = reply && refusalIn(reply);
                throw refusal ? new Problem(`The toy answered "${refusal}".`) : new Garbled();
            }
        }
    } catch (error) {
        const howFar =
            left.length > 0
                ? `Only ${done()} of ${total} were restored for certain`
                : "The scores were sent but not read back";
        const doubt = isInDoubt
            ? " A line was garbled on the way: the console shows what the scores were before."
            : "";
        throw withOutcome(error, `${howFar}, so restore ${fileName} again.${doubt}`);
    }
}

/** Sets the file's scores in the toy's table, and returns what to tell the user. */
export async function restore(
    toy: RealToy,
    file: ScoreFile,
    consent: Consent,
    job: Job,
): Promise<string> {
    if (file.scores.length === 0) {
        throw new Problem(`${file.name} holds no scores. Nothing was changed.${caveats(file)}`);
    }
    const [table, merger] = await agree(toy, file, consent, job).catch((error: unknown) => {
        throw withOutcome(error, "Nothing was changed.");
    });
    const inFileOrder = [...merger.table].sort(
        (one, other) => file.scores.indexOf(one) - file.scores.indexOf(other),
    );
    await writeTable(toy, table, inFileOrder, file.name, job);

    const arrived = file.scores.filter((score) => merger.table.includes(score));
    const removed = table.filter((old) => !merger.table.some(({ name }) => name === old.name));
    return (
        `Restored ${counted(arrived.length, "name")} from ${file.name}.` +
        (removed.length > 0 ? ` Removed ${namesOf(removed)}.` : "") +
        (file.eeprom ? " The toy keeps its own settings." : "") +
        caveats(file, merger)
    );
}
