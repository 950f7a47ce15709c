// The serial log. A program can print far faster than a page can lay text out.

import { Scrollback } from "../console/scrollback";

/** The pause after showing some text, which grows with the work that it made. */
const MS_PER_LINE = 1;
const MS_PER_CHARACTER = 0.02;
const LEAST_PAUSE_MS = 80;
/** Of what is printed during one pause, no more than this is shown. */
const MOST_LINES = 500;
const MOST_CHARACTERS = 20_000;

export class Log {
    readonly scrollback = new Scrollback("toy-log");
    private waiting = "";
    private pause: number | undefined;

    write(text: string): void {
        this.waiting += text;
        if (this.pause === undefined) {
            this.flush();
        }
    }

    /** A line from the page itself, below all that has been printed. */
    note(text: string): void {
        this.flush();
        this.scrollback.endLine();
        this.scrollback.note(text);
    }

    private flush(): void {
        clearTimeout(this.pause);
        this.pause = undefined;
        if (this.waiting === "") {
            return;
        }
        const lines = this.waiting.slice(-MOST_CHARACTERS).split("\n").slice(-MOST_LINES);
        const text = lines.join("\n");
        const leftOut = this.waiting.length - text.length;
        this.waiting = "";
        this.scrollback.write(
            leftOut > 0 ? `\n[${leftOut} characters came too fast to show]\n${text}` : text,
        );
        this.pause = window.setTimeout(
            () => {
                this.flush();
            },
            LEAST_PAUSE_MS + lines.length * MS_PER_LINE + text.length * MS_PER_CHARACTER,
        );
    }
}
