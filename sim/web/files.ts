// Files that the user picks, and files that the page hands over.

import { byId, onClick, Problem } from "./dom";

/** Makes the button `id` open the hidden file input `id`-file. */
export function onFilePicked(id: string, take: (file: File) => void): HTMLButtonElement {
    const input = byId(`${id}-file`, HTMLInputElement);
    input.addEventListener("change", () => {
        const file = input.files?.[0];
        input.value = ""; // or picking the same file again would do nothing
        if (file) {
            take(file);
        }
    });
    return onClick(id, () => {
        input.click();
    });
}

/** Why a file is refused, such as "it is empty". */
export class Refusal extends Error {}

/** No score file, log or hex comes near this. The simulator has the same limit for a hex. */
const LARGEST_FILE = 16_000_000;

export interface Contents {
    bytes: Uint8Array;
    /** The same as text: UTF-8, or what a byte-order mark says. */
    lines: string[];
}

function textOf(file: Blob): Promise<string> {
    return new Promise((resolve, reject) => {
        const reader = new FileReader();
        reader.onload = () => {
            resolve(reader.result as string);
        };
        reader.onerror = reject;
        reader.readAsText(file);
    });
}

/**
 * Gives a file's contents to `read`, and turns a Refusal into a Problem that names the file.
 * `wrongKind` is the reason for refusing a file that is too big to be of the right kind.
 */
export async function readPicked<T>(
    file: File,
    wrongKind: string,
    read: (contents: Contents) => T,
): Promise<T> {
    try {
        if (file.size === 0) {
            throw new Refusal("it is empty");
        }
        if (file.size > LARGEST_FILE) {
            throw new Refusal(wrongKind);
        }
        const [buffer, text] = await Promise.all([file.arrayBuffer(), textOf(file)]).catch(() => {
            throw new Refusal(
                "it cannot be read, as happens once a file is rebuilt or moved. Pick it again",
            );
        });
        return read({ bytes: new Uint8Array(buffer), lines: text.split(/\r\n|\r|\n/) });
    } catch (error) {
        throw error instanceof Refusal
            ? new Problem(`${file.name} was refused: ${error.message}. Nothing was changed.`)
            : error;
    }
}

export function inBytes(count: number): string {
    return `${count.toLocaleString("en")} bytes`;
}

export function download(name: string, contents: string | Uint8Array): void {
    const part = typeof contents === "string" ? contents : new Uint8Array(contents);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
}

export function toBase64(bytes: Uint8Array): string {
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/** What `pack` in assemble.ts was given. */
export async function unpack(packed: string): Promise<Uint8Array<ArrayBuffer>> {
    const stream = new Response(fromBase64(packed)).body?.pipeThrough(
        new DecompressionStream("gzip"),
    );
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function unpackText(packed: string): Promise<string> {
    return new TextDecoder().decode(await unpack(packed));
}
