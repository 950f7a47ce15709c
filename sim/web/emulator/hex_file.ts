// The hex file that was picked or dropped, and each later export of it.

import { byId } from "../dom";
import { onFilePicked } from "../files";

const LOOK_EVERY_MS = 1000;

/** Chrome and Edge have these. Other browsers hand over a file only as it was at that moment. */
declare global {
    interface Window {
        showOpenFilePicker?(options: object): Promise<FileSystemFileHandle[]>;
    }
    interface DataTransferItem {
        getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
    }
}

/** The IDE exports several files, and she may well take them all. */
function rank({ name }: { name: string }): number {
    return !/\.hex$/i.test(name) ? 2 : name.includes("with_bootloader") ? 1 : 0;
}

export class HexFile {
    private timer: number | undefined;

    /** `isWatched` says that the next export will be taken with no click. */
    constructor(private readonly take: (file: File, isWatched: boolean) => void) {
        const input = byId("hex-file", HTMLInputElement);
        onFilePicked("hex", (file) => {
            this.use(file);
        });
        input.addEventListener("click", (event) => {
            this.pickWithHandle(event);
        });

        // Anywhere on the page, since a near miss would make the browser leave it for the file.
        addEventListener("dragover", (event) => {
            if (event.dataTransfer?.types.includes("Files")) {
                event.preventDefault();
            }
        });
        addEventListener("drop", (event) => {
            void this.drop(event);
        });
    }

    private pickWithHandle(event: Event): void {
        if (!window.showOpenFilePicker) {
            return;
        }
        event.preventDefault();
        window
            .showOpenFilePicker({ id: "hex" })
            .then(async ([handle]) => {
                if (handle) {
                    this.use(await handle.getFile(), handle);
                }
            })
            .catch((error: unknown) => {
                // She has not cancelled: a school's settings can forbid this picker.
                if (!(error instanceof DOMException && error.name === "AbortError")) {
                    byId("hex-file", HTMLInputElement).showPicker();
                }
            });
    }

    private async drop(event: DragEvent): Promise<void> {
        const [best] = Array.from(event.dataTransfer?.items ?? [])
            .flatMap((item) => {
                const file = item.getAsFile();
                return file ? [{ item, file }] : [];
            })
            .sort((one, other) => rank(one.file) - rank(other.file));
        if (best) {
            event.preventDefault();
            const handle = await best.item.getAsFileSystemHandle?.().catch(() => null);
            this.use(best.file, handle?.kind === "file" ? (handle as FileSystemFileHandle) : null);
        }
    }

    private use(file: File, handle: FileSystemFileHandle | null = null): void {
        clearInterval(this.timer);
        this.take(file, handle !== null);
        if (!handle) {
            return;
        }
        const timer = window.setInterval(() => {
            handle.getFile().then(
                (latest) => {
                    const isNew =
                        latest.lastModified !== file.lastModified || latest.size !== file.size;
                    if (isNew && timer === this.timer) {
                        this.use(latest, handle);
                    }
                },
                () => undefined, // the IDE may be about to write it again
            );
        }, LOOK_EVERY_MS);
        this.timer = timer;
    }
}
