// Finds the `restore` lines in what `backup` printed, however much else a terminal logged with it.

import { Refusal } from "../files";
import { fromCommand, type Score } from "./table";

/** What a terminal may put before a line: [anything], or a date and a time. */
const TIME_STAMP = /^(\[[^\]]*\]|\d[\d:.,/TZ+ -]*:\d[\d:.,Z+-]*( [AP]M)?)( ?(->|[>:|-]))? ?/;
const PROMPT = /^(\S?> ?)+/;
// eslint-disable-next-line no-control-regex -- a log may hold a terminal's escape sequences
const INVISIBLE = /\x1b\[[\d;?]*[a-z]|[\0\x1a\p{Cf}]/giu;
/** Something that was meant as a score, and so must not be passed over as chatter. */
const NEARLY_A_SCORE =
    /^\W*restore\W+\S+\W+\d|^restore \S+$|[a-z]{4}\W+[a-z]{1,3}\W+\d+\W+\d+\W*$/i;
const REMARK = /^(#|\/\/|error: )/;

function withoutTimeStamp(line: string): string {
    const plain = line.normalize("NFKC").replace(INVISIBLE, "").replace(/\s+/g, " ").trim();
    return plain.replace(TIME_STAMP, "");
}

/**
 * Each name once, with its last score. Undefined if the text is no backup at all. Only scores come
 * out, so a file cannot give the toy any other command.
 */
export function readBackupText(rawLines: string[]): Score[] | undefined {
    const lines = rawLines.map(withoutTimeStamp);
    if (!lines.some((line) => /\brestore\W|^no scores yet$/i.test(line))) {
        return undefined;
    }
    const scores = new Map<string, Score>();
    for (const [index, whole] of lines.entries()) {
        if (PROMPT.test(whole) && lines[index + 1]?.startsWith("error: ")) {
            continue; // somebody typed it, and the toy refused
        }
        const line = whole.replace(PROMPT, "");
        const score = fromCommand(line.toUpperCase().replace("RESTORE", "restore"));
        if (score) {
            scores.delete(score.name); // among equals, the order of the lines is the rank
            scores.set(score.name, score);
        } else if (NEARLY_A_SCORE.test(line) && !REMARK.test(line)) {
            throw new Refusal(`line ${index + 1} is not like "restore ADA 7 3"`);
        }
    }
    return [...scores.values()];
}
