// A winner's initials as letters, over a box for typing them. What is typed goes in by the toy's own
// keys, so there is one draft, the firmware's, and the lights show each letter.

import { byId, make } from "../dom";
import { latinKey } from "../keyboard";
import type { Description } from "./description";
import type { Toy } from "./toy";

const NAME_LETTERS = 3;
/** More than enough to delete a name and to dial three letters. */
const MOST_PRESSES = 120;
/** Letters that follow the last so closely are the rest of a longer name, and not keys A to D. */
const OVERRUN_MS = 1000;

/** In capitals, without accents, dots or spaces. */
function plainLetters(text: string): string {
    return text
        .normalize("NFKD")
        .replace(/[\p{M}\s.]/gu, "")
        .toUpperCase();
}

/** The next key on the way to a draft of exactly these letters. */
function keyTowards(wanted: string, { scene, taken, inHand }: Description): string | undefined {
    const letter = wanted[taken.length];
    if (scene !== "initials") {
        return undefined;
    }
    // With no letter on the dial, a whole name is on offer or Morse code is half keyed.
    if (!wanted.startsWith(taken) || !/^[A-Z]$/.test(inHand)) {
        return "*";
    }
    return letter && (letter === inHand ? "5" : "6");
}

export class Initials {
    private readonly box = byId("initials-box", HTMLInputElement);
    private isSpelling = false;
    private typedMs = -Infinity;

    constructor(private readonly toy: Toy) {
        this.box.addEventListener("input", () => {
            this.spell();
        });
        // The caret cannot be seen, so it belongs at the end.
        this.box.addEventListener("click", () => {
            this.box.setSelectionRange(this.box.value.length, this.box.value.length);
        });
        addEventListener(
            "keydown",
            (event) => {
                this.handleKey(event);
            },
            { capture: true },
        );
    }

    show({ scene, taken, inHand, hasBegun }: Description): void {
        byId("letters", HTMLElement).replaceChildren(
            ...Array.from({ length: NAME_LETTERS }, (_, place) =>
                place === taken.length
                    ? make("span", inHand.length > 1 ? "in-hand code" : "in-hand", inHand)
                    : make("span", "", taken[place] ?? ""),
            ),
        );
        if (scene !== "initials" && document.activeElement === this.box) {
            byId("toy", HTMLElement).focus({ preventScroll: true });
        }
        // Typing replaces a name that is only on offer. A needless write would upset a phone's keyboard.
        const typed = hasBegun ? taken : "";
        if (!this.isSpelling && plainLetters(this.box.value) !== typed) {
            this.box.value = typed;
            this.box.setCustomValidity("");
        }
    }

    private spell(): void {
        const typed = plainLetters(this.box.value);
        const wanted = typed.replace(/[^A-Z]/g, "").slice(0, NAME_LETTERS);
        this.typedMs = performance.now();
        this.isSpelling = true;
        for (let presses = 0; presses < MOST_PRESSES; presses++) {
            const key = keyTowards(wanted, this.toy.description);
            if (key === undefined) {
                break;
            }
            this.toy.tap(key);
        }
        this.isSpelling = false;
        this.show(this.toy.description);
        this.box.setCustomValidity(/[^A-Z]/.test(typed) ? "The toy knows only A to Z." : "");
        this.box.reportValidity();
    }

    private handleKey(event: KeyboardEvent): void {
        const { target, ctrlKey, metaKey, isComposing } = event;
        if (
            ctrlKey ||
            metaKey ||
            (target instanceof Element && target.closest("#console, dialog"))
        ) {
            return;
        }
        const isLetter = /^[A-Z]$/.test(latinKey(event));
        if (this.toy.description.scene !== "initials") {
            if (isLetter && performance.now() - this.typedMs < OVERRUN_MS) {
                this.typedMs = performance.now();
                event.stopPropagation();
            }
        } else if (event.key === "Backspace" && !isComposing) {
            event.preventDefault();
            this.toy.tap("*");
        } else if (isLetter) {
            event.stopPropagation();
            this.box.focus();
        } else if (event.key === "Enter" && target === this.box && !isComposing) {
            this.toy.tap("#");
        }
    }
}
