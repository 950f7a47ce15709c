// Keyboards of any layout.

/**
 * What a key says, in capitals, or what it stands for where the layout has no such key: AZERTY's
 * digits need Shift, and a Cyrillic or Greek layout has no Latin letters.
 */
export function latinKey({ key, code, shiftKey, altKey }: KeyboardEvent): string {
    const said = key.replace("№", "#").normalize("NFKC").toUpperCase();
    const [, digit, letter] = /^Digit(\d)$|^Key(\w)$/.exec(code) ?? [];
    if (digit && !shiftKey && !altKey && !/^[\d*#]$/.test(said)) {
        return digit;
    }
    return letter && /^\P{Script=Latin}$/u.test(said) && /\p{L}/u.test(said) ? letter : said;
}
