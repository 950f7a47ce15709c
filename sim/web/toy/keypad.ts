// Turns fingers, the mouse, the computer's keyboard and a screen reader's clicks into held keys.

import { byId, make } from "../dom";
import { latinKey } from "../keyboard";

/** Row by row: what is printed on each key, and its second meaning. */
const KEYS = [
    ["1", "new"],
    ["2", "players"],
    ["3", "level"],
    ["A", "players"],
    ["4", "rules"],
    ["5", "first"],
    ["6", "scores"],
    ["B", "level"],
    ["7", "sound"],
    ["8", "marks"],
    ["9", "demo"],
    ["C", "rules"],
    ["*", "undo"],
    ["0", "hold: hint"],
    ["#", "menu"],
    ["D", "scores"],
] as const;

function keyNumber(legend: string): number {
    return KEYS.findIndex(([printed]) => printed === legend);
}

/** The second meaning lies over the button and not in it, to describe it without renaming it. */
function addKey(legend: string, meaning: string, key: number): HTMLButtonElement {
    const isCell = /[1-9]/.test(legend);
    const button = make("button", "key", legend);
    const caption = make("small", "", meaning);
    caption.id = `meaning-${key}`;
    caption.setAttribute("aria-hidden", "true");
    button.setAttribute("aria-label", `Key ${legend}`);
    button.setAttribute("aria-describedby", isCell ? `in-menu ${caption.id}` : caption.id);
    byId("keypad", HTMLElement).append(make("div", isCell ? "" : "command", button, caption));
    return button;
}

function isInside(element: Element, { clientX, clientY }: PointerEvent): boolean {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

export class Keypad {
    private readonly buttons = KEYS.map(([legend, meaning], key) => addKey(legend, meaning, key));
    /** The key that each finger, or each key of the keyboard, is holding down. */
    private readonly holders = new Map<number | string, number>();

    constructor(private readonly setKey: (key: number, isDown: boolean) => void) {
        KEYS.forEach(([legend], key) => {
            this.attach(this.buttons[key] as HTMLElement, legend);
        });
        addEventListener("keydown", (event) => {
            this.type(event);
        });
        // By the key's place, since Shift may have come up first and changed its meaning.
        addEventListener("keyup", ({ code }) => {
            this.release(code);
        });
        addEventListener("blur", () => {
            this.releaseAll();
        });
        document.addEventListener("visibilitychange", () => {
            this.releaseAll();
        });
    }

    /** Makes a button work the key with this legend. */
    attach(button: HTMLElement, legend: string): void {
        const key = keyNumber(legend);
        let clickIsSpent = false;

        button.addEventListener("pointerdown", (event) => {
            if (event.button === 0) {
                clickIsSpent = true;
                this.hold(event.pointerId, key);
            }
        });
        // A finger stays tied to the button that it landed on, so it never "leaves".
        button.addEventListener("pointermove", (event) => {
            if (!isInside(button, event)) {
                this.release(event.pointerId);
            }
        });
        for (const ending of ["pointerup", "pointercancel", "pointerleave"] as const) {
            button.addEventListener(ending, ({ pointerId }) => {
                this.release(pointerId);
            });
        }
        button.addEventListener("keydown", (event) => {
            if (event.key === " " || event.key === "Enter") {
                event.preventDefault();
                this.hold(event.code, key);
            }
        });
        button.addEventListener("keyup", (event) => {
            if (event.key === " ") {
                event.preventDefault(); // Firefox would click
            }
        });
        // Screen readers and voice control may click with no press before it.
        button.addEventListener("click", ({ detail }) => {
            if (detail === 0 || !clickIsSpent) {
                this.hold("click", key);
                this.release("click");
            }
            clickIsSpent = false;
        });
        button.addEventListener("contextmenu", (event) => {
            event.preventDefault(); // a long press is a hold
        });
    }

    private type(event: KeyboardEvent): void {
        const key = keyNumber(latinKey(event));
        // Some keyboards type # with AltGr, which Windows reports as Ctrl and Alt, or with Option.
        const isShortcut = event.metaKey || (event.key !== "#" && (event.ctrlKey || event.altKey));
        if (key >= 0 && !isShortcut && !document.querySelector("dialog[open]")) {
            event.preventDefault();
            this.hold(event.code, key);
        }
    }

    private isHeld(key: number): boolean {
        return [...this.holders.values()].includes(key);
    }

    private hold(holder: number | string, key: number): void {
        if (this.holders.has(holder)) {
            return;
        }
        if (!this.isHeld(key)) {
            this.show(key, true);
        }
        this.holders.set(holder, key);
    }

    private release(holder: number | string): void {
        const key = this.holders.get(holder);
        this.holders.delete(holder);
        if (key !== undefined && !this.isHeld(key)) {
            this.show(key, false);
        }
    }

    private releaseAll(): void {
        for (const holder of this.holders.keys()) {
            this.release(holder);
        }
    }

    private show(key: number, isDown: boolean): void {
        this.buttons[key]?.classList.toggle("down", isDown);
        this.setKey(key, isDown);
    }
}
