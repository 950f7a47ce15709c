// A winner's initials as letters, over a box for typing them. What is typed goes in by the toy's own
// keys, so there is one draft, the firmware's, and the lights show each letter.

import { byId, make } from "../dom";
import { latinKey } from "../keyboard";
import type { Description } from "./description";
import type { Toy } from "./toy";

const NAME_LETTERS = 3;
/** More than enough to delete a name and to dial three letters. */
const MOST_PRESSES = 120;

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
    /** Letters that follow a typed name are the rest of a longer one, and not keys A to D. */
    private wasTyping = false;

    constructor(private readonly toy: Toy) {
        this.box.addEventListener("input", () => {
            this.spell();
        });
        this.box.addEventListener("focus", () => {
            toy.awaitTyping();
        });
        addEventListener("pointerdown", () => (this.wasTyping = false));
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
        this.wasTyping = true;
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
        const isOnControl = target instanceof Element && target.closest("a, button, summary");
        if (this.toy.description.scene !== "initials") {
            this.wasTyping &&= isLetter || event.key === "Shift";
            if (this.wasTyping) {
                event.stopPropagation();
            }
        } else if (event.key === "Backspace" && !isComposing) {
            event.preventDefault();
            this.toy.tap("*");
        } else if (isLetter) {
            event.stopPropagation();
            this.box.focus();
        } else if (event.key === "Enter" && !isOnControl && !isComposing) {
            this.wasTyping = false;
            this.toy.tap("#");
        }
    }
}
