// What a piece of work on the port gets from whoever asked for it.

export interface Job {
    /** Aborted by Cancel. */
    signal: AbortSignal;
    /** Says what is happening. `share` runs from 0 to 1, and only once the board is being changed. */
    progress: Progress;
}

export type Progress = (step: string, share?: number) => void;
