// What the toy's window shows beside its lights: the caption, the tally and the highscores.

import { byId, make } from "../dom";
import type { Description, Line, Side } from "./description";

/** A screen reader speaks each line that is added, so one that still holds must be left alone. */
function showLines(lines: Line[]): void {
    const caption = byId("caption", HTMLElement);
    const wanted = lines.map(({ tone, text }) => make("span", tone, `${text} `));
    for (const old of [...caption.children]) {
        if (!wanted.some((line) => line.isEqualNode(old))) {
            old.remove();
        }
    }
    wanted.forEach((line, place) => {
        const present = caption.children.item(place);
        if (!line.isEqualNode(present)) {
            caption.insertBefore(line, present);
        }
    });
    caption.children.item(wanted.length)?.remove();
}

function sideOf({ name, look, note, wins, isPickedOut }: Side): HTMLElement {
    return make(
        "div",
        isPickedOut ? "side picked-out" : "side",
        make("i", ""),
        make("em", "", look),
        make("span", "", name),
        make("b", "", String(wins)),
        make("small", "", note),
    );
}

function showScores({ scores, marked }: Description): void {
    byId("score-rows", HTMLElement).replaceChildren(
        ...scores.map(({ name, points, wins }, place) => {
            const cells = [place + 1, name, points, wins].map((cell) => make("td", "", `${cell}`));
            return make("tr", place === marked ? "marked" : "", ...cells);
        }),
    );
}

export function showDescription(description: Description): void {
    const { scene, lines, sides, draws, level, rules } = description;
    byId("toy", HTMLElement).dataset.scene = scene;
    showLines(lines);
    byId("mode", HTMLElement).replaceChildren(make("div", "", level), make("div", "", rules));
    byId("sides", HTMLElement).replaceChildren(...sides.map(sideOf));
    byId("draws", HTMLElement).textContent = draws > 0 ? `draws ${draws}` : "";
    showScores(description);
}
