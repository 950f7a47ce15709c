// A winner's initials as letters, over a box for typing them. There is one draft, the firmware's.

import { byId, make } from "../dom";
import { latinKey } from "../keyboard";
import type { Description } from "./description";
import type { Toy } from "./toy";

const NAME_LETTERS = 3;
/** The console asks for `name ADA`, and that may be typed here. */
const COMMAND = /^\s*name\s+(\d\s*)?/i;
const COMMAND_SO_FAR = /^\s*name?$/i;

/** In capitals, without accents, dots or spaces. */
function plain(text: string): string {
    return text
        .replace(COMMAND, "")
        .normalize("NFKD")
        .replace(/[\p{M}\s.]/gu, "")
        .toUpperCase();
}

function initialsIn(text: string): string {
    return plain(text)
        .replace(/[^A-Z]/g, "")
        .slice(0, NAME_LETTERS);
}

export class Initials {
    private readonly box = byId("initials-box", HTMLInputElement);
    /** What follows a typed name is the rest of a longer one, and not keys A to D. */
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
        addEventListener("keydown", this.handleKey, { capture: true });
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
        if (scene !== "initials" || initialsIn(this.box.value) !== typed) {
            this.box.value = typed;
            this.box.setCustomValidity("");
        }
    }

    private spell(): void {
        const text = this.box.value;
        const name = initialsIn(text);
        const isRefused = /[^A-Z]/.test(plain(text)) || /^[\s.]+$/.test(text);
        this.wasTyping = true;
        this.box.setCustomValidity(isRefused ? "The toy knows only A to Z." : "");
        this.toy.typeName(name);
        if (name.length === NAME_LETTERS && !COMMAND_SO_FAR.test(text)) {
            this.toy.finishName();
        }
        this.box.reportValidity();
    }

    private readonly handleKey = (event: KeyboardEvent): void => {
        const { target, ctrlKey, metaKey, isComposing } = event;
        const isIn = (selector: string) => target instanceof Element && target.closest(selector);
        if (ctrlKey || metaKey || isIn("#console, dialog")) {
            return;
        }
        const key = latinKey(event);
        const isInBox = target === this.box;
        if (this.toy.description.scene !== "initials") {
            this.wasTyping &&= !/^([\d*#]|ENTER|ESCAPE|TAB)$/.test(key);
            if (this.wasTyping) {
                event.stopPropagation();
                event.preventDefault(); // a space would scroll
            }
        } else if (event.key === "Backspace" && !isComposing && !(isInBox && this.box.value)) {
            this.toy.tap("*");
        } else if (/^[A-Z]$/.test(key) || (isInBox && /^\d$/.test(key))) {
            event.stopPropagation();
            this.box.focus();
        } else if (event.key === "Enter" && !isIn("a, button, summary") && !isComposing) {
            this.wasTyping = false;
            this.toy.finishName();
        }
    };
}
