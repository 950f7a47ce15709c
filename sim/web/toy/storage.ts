// The browser's storage, which the browser may refuse at any time.

const PREFIX = "tictactoe.";

export type Item = "eeprom" | "snapshot" | "leds" | "sound" | "player" | "message";

export function load(item: Item): string | null {
    try {
        return localStorage.getItem(PREFIX + item);
    } catch {
        return null;
    }
}

/** null removes the item. Returns whether it worked. */
export function store(item: Item, value: string | null): boolean {
    try {
        if (value === null) {
            localStorage.removeItem(PREFIX + item);
        } else {
            localStorage.setItem(PREFIX + item, value);
        }
    } catch {
        return false;
    }
    return true;
}

/** Calls back when another tab changes the item. */
export function watch(item: Item, callback: (value: string | null) => void): void {
    addEventListener("storage", ({ key, newValue }) => {
        if (key === PREFIX + item) {
            callback(newValue);
        }
    });
}
