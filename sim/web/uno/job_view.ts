// What both panels show of a job on the port: its steps, its end and a Cancel button.

import { onClick, Status } from "../dom";
import type { Progress } from "./job";
import type { PortOwner } from "./owner";

/** Does nothing where the browser refuses storage. */
function withTabStorage(use: (storage: Storage) => void): void {
    try {
        use(sessionStorage);
    } catch {
        // The browser's own question before leaving must do.
    }
}

export class JobView {
    private static readonly all: JobView[] = [];

    readonly status: Status;
    /** For whatever else was shown with the status. */
    onCleared: () => void = () => undefined;
    private readonly cancel: HTMLButtonElement;
    private readonly noteKey: string;
    private jobs = 0;

    /**
     * Looks after `name`-status and `name`-cancel. `cutShort` is what to say after a reload that
     * came while the board was being changed.
     */
    constructor(name: string, owner: PortOwner, cutShort: (note: string) => string) {
        JobView.all.push(this);
        this.status = new Status(`${name}-status`);
        this.cancel = onClick(`${name}-cancel`, () => {
            owner.cancel();
        });
        addEventListener("beforeunload", (event) => {
            if (this.jobs > 0) {
                event.preventDefault();
            }
        });
        this.noteKey = `tictactoe.unfinished-${name}`;
        withTabStorage((storage) => {
            const note = storage.getItem(this.noteKey);
            storage.removeItem(this.noteKey);
            if (note !== null) {
                this.status.say(cutShort(note), "bad");
            }
        });
    }

    /** Takes away the last job's outcome, which is no longer the state of things. */
    clear(): void {
        if (this.jobs === 0) {
            this.status.say("");
            this.onCleared();
        }
    }

    /** `button` gets the focus back afterwards, since it is disabled meanwhile. */
    async show(button: HTMLElement, job: (progress: Progress) => Promise<string>): Promise<void> {
        let lastStep = "";
        const progress: Progress = (step, share) => {
            if (step !== lastStep) {
                this.status.say((lastStep = step));
                this.noteUnfinished(share === undefined ? undefined : step);
            }
        };
        // Both panels speak of one board, so a job of either outdates what both have said.
        for (const view of JobView.all) {
            view.clear();
        }
        this.jobs++;
        this.cancel.hidden = false;
        await this.status.report(() => job(progress));
        this.noteUnfinished(undefined);

        const { activeElement, body } = document;
        this.cancel.hidden = --this.jobs === 0;
        if (activeElement === body || activeElement === this.cancel) {
            button.focus({ preventScroll: true });
        }
    }

    private noteUnfinished(step: string | undefined): void {
        withTabStorage((storage) => {
            if (step === undefined) {
                storage.removeItem(this.noteKey);
            } else {
                storage.setItem(this.noteKey, step);
            }
        });
    }
}
